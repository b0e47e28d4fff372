// Values as tagged fields, so that stored bytes outlive changes to a struct. One `describe(io, value)` for
// each type lists its fields, for writing and for reading. docs/snapshots.md gives the bytes.
#pragma once

#include "core/world/extras.h"
#include "core/world/grid.h"
#include "core/world/units.h"

#include <bit>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <typeindex>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

namespace warren {

static_assert(std::endian::native == std::endian::little, "arrays are stored as they lie in memory");

/// Rises within a type, and is never reused. A field that the bytes lack keeps its default.
using Tag = std::uint8_t;

template <class T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;

/// Set for a struct of whole numbers whose arrays are long: they are stored field by field, which packs
/// better.
template <class T>
constexpr bool kStoredInColumns = false;

/// A text that many values may hold, and that is stored once.
struct RepeatedText {
    static constexpr std::size_t kMaxBytes = std::size_t{1} << 30; // Of all copies together.
    std::string& text;
};

struct StoredColumn {
    Tag tag = 0;
    std::size_t offset = 0;
    std::size_t width = 0;
};

/// Learns where a struct's fields lie from its `describe`.
struct ColumnSurvey {
    const void* row = nullptr;
    std::vector<StoredColumn> columns;

    void operator()(Tag tag, const Whole auto& field)
    {
        const auto offset = reinterpret_cast<const char*>(&field) - static_cast<const char*>(row);
        columns.push_back({tag, static_cast<std::size_t>(offset), sizeof(field)});
    }
};

template <class Row>
const std::vector<StoredColumn>& columnsOf()
{
    static const std::vector<StoredColumn> columns = [] {
        Row row{};
        ColumnSurvey survey{&row};
        describe(survey, row);
        return survey.columns;
    }();
    return columns;
}

/// Throws the InputError for bytes that no encoder wrote.
[[noreturn]] void refuseAsDamaged(std::string_view what);

class Encoder {
public:
    explicit Encoder(std::size_t expectedBytes = 0) { bytes_.reserve(expectedBytes); }

    template <class T>
    void operator()(Tag tag, const T& value)
    {
        bytes_ += static_cast<char>(tag);
        putSized(value);
    }

    /// `describe` also serves the decoder, so it takes what it does not change here.
    template <class T>
    void put(const T& value)
    {
        if constexpr (Whole<T>)
            putWord(static_cast<std::uint64_t>(value));
        else
            describe(*this, const_cast<T&>(value));
    }

    /// Fields that are encoded already.
    void rest(const std::string& fields) { bytes_ += fields; }

    std::string take() { return std::move(bytes_); }

private:
    void put(double value) { putWord(std::bit_cast<std::uint64_t>(value)); }
    void put(const std::string& text) { bytes_ += text; }
    void put(const RepeatedText& repeated);
    void put(const SpeciesSet& set);

    template <class T>
    void put(const std::optional<T>& value)
    {
        if (value)
            (*this)(1, *value);
    }

    template <class... Ts>
    void put(const std::variant<Ts...>& value)
    {
        std::visit([&](const auto& held) { (*this)(static_cast<Tag>(value.index() + 1), held); }, value);
    }

    /// Stored where it first appears, and by its number after that.
    template <class T>
    void put(const std::shared_ptr<const T>& value)
    {
        if (!value)
            return;
        if (const auto known = shared_.find(value.get()); known != shared_.end())
            return (*this)(1, known->second);
        (*this)(2, *value);
        shared_.emplace(value.get(), shared_.size());
    }

    template <class T>
    void put(std::span<const T> items)
    {
        putWord(items.size());
        if constexpr (Whole<T>) {
            bytes_.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
        } else if constexpr (kStoredInColumns<T>) {
            putColumns(columnsOf<T>(), std::as_bytes(items), sizeof(T));
        } else {
            for (const T& item : items)
                putSized(item);
        }
    }

    template <class T>
    void put(const std::vector<T>& items)
    {
        put(std::span(items));
    }

    template <class T>
    void put(const Grid<T>& grid)
    {
        (*this)(1, grid.width());
        (*this)(2, grid.height());
        (*this)(3, grid.cells());
    }

    template <class Key, class Value>
    void put(const std::map<Key, Value>& map)
    {
        put(std::vector<std::pair<Key, Value>>(map.begin(), map.end()));
    }

    template <class T>
    void putSized(const T& value)
    {
        const std::size_t start = startSized();
        put(value);
        finishSized(start);
    }

    void putWord(std::uint64_t word);
    void putColumns(std::span<const StoredColumn> columns, std::span<const std::byte> rows,
                    std::size_t stride);
    std::size_t startSized();
    void finishSized(std::size_t start);

    std::string bytes_;
    std::unordered_map<const void*, std::size_t> shared_;
    std::unordered_map<std::string_view, std::size_t> texts_;
    std::size_t textBytes_ = 0;
};

/// Checks the form of the bytes, and allocates little more than their size. What the values mean is for the
/// caller to check. Throws InputError.
class Decoder {
public:
    explicit Decoder(std::string_view bytes) : rest_(bytes), allowance_(2 * bytes.size() + (16 << 20)) {}

    void rest(std::string& fields) { get(fields); }

    Extras context; // What one `describe` leaves for the next.

    /// Returns whether the bytes have the field.
    template <class T>
    bool operator()(Tag tag, T&& value)
    {
        if (!skipTo(tag))
            return false;
        getSized(value);
        return true;
    }

    template <class T>
    void get(T& value)
    {
        if constexpr (Whole<T>) {
            const std::uint64_t word = takeWord();
            value = static_cast<T>(word);
            if (static_cast<std::uint64_t>(value) != word)
                refuseAsDamaged("a number is out of range");
        } else {
            describe(*this, value);
        }
    }

private:
    void get(double& value) { value = std::bit_cast<double>(takeWord()); }
    void get(std::string& text);
    void get(RepeatedText& repeated);
    void get(SpeciesSet& set);

    template <class T>
    void get(std::optional<T>& value)
    {
        if (skipTo(1))
            getSized(value.emplace());
    }

    template <std::size_t Index = 0, class... Ts>
    void get(std::variant<Ts...>& value)
    {
        if constexpr (Index == sizeof...(Ts))
            refuseAsDamaged("it holds an unknown kind of edit");
        else if (skipTo(Index + 1))
            getSized(value.template emplace<Index>());
        else
            get<Index + 1>(value);
    }

    template <class T>
    void get(std::shared_ptr<const T>& value)
    {
        if (std::size_t number = 0; (*this)(1, number)) {
            value = std::static_pointer_cast<const T>(sharedNumber(number, typeid(T)));
        } else if (skipTo(2)) {
            allocate(1, sizeof(T));
            auto fresh = std::make_shared<T>();
            getSized(*fresh);
            shared_.emplace_back(fresh, typeid(T));
            value = std::move(fresh);
        }
    }

    /// Fills items that are already there.
    template <class T>
    void get(std::span<T>& items)
    {
        if (takeWord() != items.size())
            refuseAsDamaged("a layer does not fit its size");
        if constexpr (Whole<T>) {
            std::ranges::copy(takeBytes(items.size_bytes()), reinterpret_cast<char*>(items.data()));
        } else if constexpr (kStoredInColumns<T>) {
            getColumns(columnsOf<T>(), std::as_writable_bytes(items), sizeof(T));
        } else {
            for (T& item : items)
                getSized(item);
        }
    }

    template <class T>
    void get(std::vector<T>& items)
    {
        const std::uint64_t count = Decoder(rest_).takeWord();
        allocate(count, sizeof(T));
        items.assign(count, T{});
        std::span all(items);
        get(all);
    }

    template <class T>
    void get(Grid<T>& grid)
    {
        grid = Grid<T>(takeGridSize(sizeof(T)));
        if (!(*this)(3, grid.cells()))
            refuseAsDamaged("a layer has no cells");
    }

    template <class Key, class Value>
    void get(std::map<Key, Value>& map)
    {
        std::vector<std::pair<Key, Value>> entries;
        get(entries);
        allocate(entries.size(), 4 * sizeof(void*));
        map = {entries.begin(), entries.end()};
    }

    template <class T>
    void getSized(T& value)
    {
        const std::string_view inner = takeSized();
        const std::string_view after = std::exchange(rest_, inner);
        get(value);
        rest_ = after;
    }

    /// Passes over lower tags, and over this one if it is next.
    bool skipTo(Tag tag);
    std::string_view takeBytes(std::size_t count);
    std::string_view takeSized();
    std::uint64_t takeWord();
    Size takeGridSize(std::size_t cellBytes);
    void getColumns(std::span<const StoredColumn> columns, std::span<std::byte> rows, std::size_t stride);
    void allocate(std::uint64_t count, std::size_t itemBytes);
    std::shared_ptr<const void> sharedNumber(std::size_t number, std::type_index type) const;

    std::string_view rest_; // Of the value being read.
    std::size_t allowance_;
    std::size_t textAllowance_ = RepeatedText::kMaxBytes;
    std::vector<std::pair<std::shared_ptr<const void>, std::type_index>> shared_;
    std::vector<std::string_view> texts_;
};

template <class Io, class First, class Second>
void describe(Io& io, std::pair<First, Second>& pair)
{
    io(1, pair.first);
    io(2, pair.second);
}

} // namespace warren
