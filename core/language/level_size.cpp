#include "core/language/level_size.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace warren {

Size checkedLevelSize(std::int64_t width, std::int64_t height, const Place& place)
{
    if (std::min(width, height) < kMinSide || std::max(width, height) > kMaxSide)
        throw InputError(place, fmt::format("the level is {}x{} cells, and each side must be from {} to {}",
                                            width, height, kMinSide, kMaxSide));
    return {static_cast<int>(width), static_cast<int>(height)};
}

Size parseLevelSize(std::string text, const Place& place)
{
    std::erase(text, ' ');
    const auto side = [&](std::string_view digits) {
        std::int64_t cells = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), cells);
        if (error != std::errc() || end != digits.data() + digits.size())
            throw InputError(place, fmt::format("'{:.40}' is not a size, such as 128x96", text));
        return cells;
    };
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    return checkedLevelSize(side(text.substr(0, cross)), side(text.substr(std::min(cross + 1, text.size()))),
                            place);
}

} // namespace warren
