#include "core/world/encoding.h"

#include "core/io/input_error.h"

#include <fmt/format.h>

#include <stdexcept>

namespace warren {
namespace {

using Length = std::uint32_t;

template <std::size_t Width>
void copyEach(void* to, std::size_t toStride, const void* from, std::size_t fromStride, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i)
        std::memcpy(static_cast<char*>(to) + i * toStride, static_cast<const char*>(from) + i * fromStride,
                    Width);
}

/// A width known when compiling makes each copy one instruction.
auto copierFor(std::size_t width)
{
    constexpr std::array kCopiers{copyEach<1>, copyEach<2>, copyEach<4>, copyEach<8>};
    return kCopiers.at(std::countr_zero(width));
}

} // namespace

void refuseAsDamaged(std::string_view what)
{
    throw InputError(fmt::format("the snapshot is damaged: {}", what));
}

void Encoder::put(const RepeatedText& repeated)
{
    // A file that the decoder would refuse must not replace a good one.
    textBytes_ += repeated.text.size();
    if (textBytes_ > RepeatedText::kMaxBytes)
        throw std::length_error("the run has too many revisions for one snapshot; save this moment only");
    const auto [entry, fresh] = texts_.emplace(repeated.text, texts_.size());
    if (fresh)
        (*this)(2, repeated.text);
    else
        (*this)(1, entry->second);
}

void Encoder::put(const SpeciesSet& set)
{
    for (std::size_t species = 0; species < set.size(); ++species)
        if (set[species])
            bytes_ += static_cast<char>(species);
}

void Encoder::putWord(std::uint64_t word)
{
    bytes_.append(reinterpret_cast<const char*>(&word), sizeof word);
}

void Encoder::putColumns(std::span<const StoredColumn> columns, std::span<const std::byte> rows,
                         std::size_t stride)
{
    const std::size_t count = rows.size() / stride;
    if (count == 0)
        return;
    for (const StoredColumn& column : columns) {
        bytes_ += static_cast<char>(column.tag);
        const std::size_t start = startSized();
        bytes_.resize(start + count * column.width);
        copierFor(column.width)(&bytes_[start], column.width, &rows[column.offset], stride, count);
        finishSized(start);
    }
}

std::size_t Encoder::startSized()
{
    bytes_.append(sizeof(Length), '\0');
    return bytes_.size();
}

void Encoder::finishSized(std::size_t start)
{
    if (!std::in_range<Length>(bytes_.size() - start))
        throw std::length_error("a part of the run is too large to store");
    const auto length = static_cast<Length>(bytes_.size() - start);
    std::memcpy(&bytes_[start - sizeof length], &length, sizeof length);
}

void Decoder::get(std::string& text)
{
    allocate(rest_.size(), 1);
    text = rest_;
}

void Decoder::get(RepeatedText& repeated)
{
    std::size_t number = texts_.size();
    if (!(*this)(1, number) && skipTo(2))
        texts_.push_back(takeSized());
    if (number >= texts_.size())
        refuseAsDamaged("it refers to a text that it does not hold");
    const std::string_view text = texts_[number];
    if (text.size() > textAllowance_)
        refuseAsDamaged("its designs repeat more text than the limit");
    textAllowance_ -= text.size();
    repeated.text = text;
}

void Decoder::get(SpeciesSet& set)
{
    for (const unsigned char species : rest_)
        set.set(species);
}

bool Decoder::skipTo(Tag tag)
{
    while (!rest_.empty() && static_cast<Tag>(rest_.front()) <= tag) {
        const auto next = static_cast<Tag>(takeBytes(1).front());
        if (next == tag)
            return true;
        if (next == 0)
            refuseAsDamaged("a field has no tag");
        takeSized();
    }
    return false;
}

std::string_view Decoder::takeBytes(std::size_t count)
{
    if (count > rest_.size())
        refuseAsDamaged("a field is cut short");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

std::string_view Decoder::takeSized()
{
    Length length = 0;
    std::memcpy(&length, takeBytes(sizeof length).data(), sizeof length);
    return takeBytes(length);
}

std::uint64_t Decoder::takeWord()
{
    std::uint64_t word = 0;
    std::memcpy(&word, takeBytes(sizeof word).data(), sizeof word);
    return word;
}

Size Decoder::takeGridSize(std::size_t cellBytes)
{
    Size size;
    (*this)(1, size.width);
    (*this)(2, size.height);
    constexpr Range kSide{kMinSide, kMaxSide};
    if (size != Size{} && !(kSide.contains(size.width) && kSide.contains(size.height)))
        refuseAsDamaged(fmt::format("a level of {}x{} is not between {}x{} and {}x{}", size.width,
                                    size.height, kMinSide, kMinSide, kMaxSide, kMaxSide));
    allocate(size.area(), cellBytes);
    return size;
}

void Decoder::getColumns(std::span<const StoredColumn> columns, std::span<std::byte> rows, std::size_t stride)
{
    const std::size_t count = rows.size() / stride;
    for (const StoredColumn& column : columns) {
        if (count == 0 || !skipTo(column.tag))
            continue;
        const std::string_view values = takeSized();
        if (values.size() != count * column.width)
            refuseAsDamaged("a column has the wrong length");
        copierFor(column.width)(&rows[column.offset], stride, values.data(), column.width, count);
    }
}

void Decoder::allocate(std::uint64_t count, std::size_t itemBytes)
{
    if (count > allowance_ / itemBytes)
        refuseAsDamaged("it declares more than it holds");
    allowance_ -= count * itemBytes;
}

std::shared_ptr<const void> Decoder::sharedNumber(std::size_t number, std::type_index type) const
{
    if (number >= shared_.size() || shared_[number].second != type)
        refuseAsDamaged("it refers to a part that it does not hold");
    return shared_[number].first;
}

} // namespace warren
