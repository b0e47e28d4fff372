// Declared state: the layers of cells, and whatever else a world holds only if its design has a use for it.
// One declaration is enough for it to be copied, hashed, sized, saved, checked and carried over an edit.
#pragma once

#include "core/world/encoding.h"

#include <any>
#include <functional>
#include <string_view>

namespace warren {

struct Design;
struct World;

/// Gives the bytes that a value holds, by its `describe`, for hashing and for sizing.
class ByteScanner {
public:
    using Take = std::function<void(std::span<const std::byte>)>;

    explicit ByteScanner(Take take) : take_(std::move(take)) {}

    template <class T>
    void operator()(Tag /*tag*/, const T& value)
    {
        scan(value);
    }

    template <class T>
    void scan(const T& value)
    {
        if constexpr (Whole<T>)
            take_(std::as_bytes(std::span(&value, 1)));
        else if constexpr (requires { value.cells(); })
            scan(value.cells());
        else if constexpr (std::ranges::contiguous_range<T>)
            scanItems(std::span(std::data(value), std::size(value)));
        else
            describe(*this, const_cast<T&>(value));
    }

private:
    template <class T>
    void scanItems(std::span<T> items)
    {
        scan(items.size());
        if constexpr (std::has_unique_object_representations_v<T>)
            take_(std::as_bytes(items));
        else
            for (const T& item : items)
                scan(item);
    }

    Take take_;
};

struct StateOptions {
    std::string_view name; // For messages.
    Tag tag = 0;           // Its id in worlds and snapshots. No two share one, and none is reused.
    bool isRecord = false; // It is for onlookers: no rule reads it, and the hash leaves it out.
    /// Whether its values are safe to run, in a world from a file. Every layer has the level's size by then.
    bool (*isSound)(const World&, const Design&) = nullptr;
    /// Fits its values to a later revision of the design.
    void (*carryOver)(World&, const Design&) = nullptr;
};

/// What a State is to code that does not know its type.
class Declaration : public StateOptions {
public:
    virtual std::any fresh(Size level) const = 0;
    /// Such a value is as good as none, and is not read back.
    virtual bool isEmpty(const std::any& value) const = 0;
    virtual bool fits(const std::any& value, Size level) const = 0;
    virtual void scan(ByteScanner& scanner, const std::any& value) const = 0;
    virtual void save(Encoder& encoder, const std::any& value) const = 0;
    /// Nothing if the bytes hold none, or an empty one.
    virtual std::any load(Decoder& decoder) const = 0;

protected:
    constexpr explicit Declaration(const StateOptions& options) : StateOptions(options) {}
    ~Declaration() = default;
};

/// A value of any type that has a `describe`.
template <class T>
class State : public Declaration {
public:
    constexpr explicit State(const StateOptions& options) : Declaration(options) {}

    std::any fresh(Size /*level*/) const override { return T{}; }
    bool isEmpty(const std::any& value) const override { return in(value) == T{}; }
    bool fits(const std::any& /*value*/, Size /*level*/) const override { return true; }
    void scan(ByteScanner& scanner, const std::any& value) const override { scanner.scan(in(value)); }
    void save(Encoder& encoder, const std::any& value) const override { encoder(tag, in(value)); }

    std::any load(Decoder& decoder) const override
    {
        T value{};
        decoder(tag, value);
        return value == T{} ? std::any() : std::any(std::move(value));
    }

protected:
    static const T& in(const std::any& value) { return std::any_cast<const T&>(value); }
};

/// A value for each cell.
template <class T>
class Layer final : public State<Grid<T>> {
public:
    constexpr explicit Layer(const StateOptions& options, T initial = {})
        : State<Grid<T>>(options), initial_(initial)
    {
    }

    std::any fresh(Size level) const override { return Grid<T>(level, initial_); }
    bool fits(const std::any& value, Size level) const override { return this->in(value).size() == level; }

private:
    T initial_;
};

} // namespace warren
