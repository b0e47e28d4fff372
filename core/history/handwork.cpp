#include "core/history/handwork.h"

#include <algorithm>
#include <ranges>

namespace warren {

bool isHandMade(std::span<const LoggedEditPtr> edits, std::size_t index)
{
    const LoggedEdit& logged = *edits[index];
    const auto* change = std::get_if<Change>(&logged.edit);
    const auto* release = std::get_if<Release>(change);
    if (!release)
        return change != nullptr;
    const auto releasesIt = [&](const Change& written) {
        const auto* other = std::get_if<Release>(&written);
        return other && other->species == release->species;
    };
    for (const LoggedEditPtr& earlier : std::views::reverse(edits.first(index))) {
        if (earlier->tick != logged.tick || earlier->label != logged.label)
            break;
        if (const auto* design = std::get_if<DesignPtr>(&earlier->edit))
            return std::ranges::none_of((*design)->scenario.floor(std::max(release->floor - 1, 0)).setUp,
                                        releasesIt);
    }
    return true;
}

} // namespace warren
