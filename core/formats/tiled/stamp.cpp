#include "core/formats/tiled/stamp.h"

#include "core/io/text.h"
#include "core/language/mapping.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace warren {
namespace {

template <class Number>
Number numberAtStart(std::string_view text, int base = 10)
{
    Number number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number, base);
    return number;
}

std::uint64_t hashOfText(std::string_view text, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

} // namespace

Stamp Stamp::read(std::string_view text)
{
    const std::vector<std::string_view> words = split(text, ' ');
    if (words.size() < 2)
        return Stamp(0);
    Stamp stamp(numberAtStart<int>(words[0]));
    stamp.sum_ = numberAtStart<std::uint64_t>(words[1], 16);
    for (std::size_t run = 2; run < words.size(); ++run)
        stamp.ids_.emplace_back(numberAtStart<int>(words[run]),
                                numberAtStart<int>(words[run].substr(words[run].find('-') + 1)));
    std::ranges::sort(stamp.ids_);
    return stamp;
}

void Stamp::addTile(Point cell, std::uint32_t gid)
{
    if (gid == 0)
        return;
    firstTile_ = firstTile_ == 0 ? gid : firstTile_;
    const std::array tile{cell.x, cell.y, static_cast<int>(gid - firstTile_)};
    sum_ += XXH3_64bits(tile.data(), sizeof tile);
}

void Stamp::addObject(int id, std::string_view type, Rect pixels)
{
    const std::array numbers{id, pixels.x, pixels.y, pixels.width, pixels.height};
    sum_ += hashOfText(type, XXH3_64bits(numbers.data(), sizeof numbers));
    if (!ids_.empty() && ids_.back().second + std::int64_t{1} == id)
        ids_.back().second = id;
    else
        ids_.emplace_back(id, id);
}

void Stamp::addProperty(int id, std::string_view name, std::string_view value)
{
    // Tiled spells some numbers in its own way.
    const std::optional<double> number = parseNumber(value);
    sum_ += hashOfText(number ? fmt::format("{:.6g}", *number) : std::string(value), hashOfText(name, id));
}

bool Stamp::hasObject(int id) const
{
    const auto after = std::ranges::upper_bound(ids_, id, {}, &std::pair<int, int>::first);
    return after != ids_.begin() && id <= std::prev(after)->second;
}

std::string Stamp::text() const
{
    std::string text = fmt::format("{} {:016x}", layer_, sum_);
    for (const auto& [first, last] : ids_)
        text += first == last ? fmt::format(" {}", first) : fmt::format(" {}-{}", first, last);
    return text;
}

} // namespace warren
