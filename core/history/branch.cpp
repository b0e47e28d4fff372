#include "core/history/branch.h"

#include <algorithm>

namespace warren {

Moment Branch::endOf(Tick tick) const
{
    const auto after = std::ranges::upper_bound(edits, tick, {}, [](const auto& edit) { return edit->tick; });
    return {tick, static_cast<std::int32_t>(after - edits.begin())};
}

const DesignPtr& Branch::designAt(Moment moment) const
{
    for (std::int32_t index = moment.edits - 1; index >= 0; --index)
        if (const auto* design = std::get_if<DesignPtr>(&edits[index]->edit))
            return *design;
    return firstDesign;
}

bool Branch::strayed(Moment moment) const
{
    return foreignUntil >= 0 ||
           std::ranges::any_of(std::span(edits).first(moment.edits), [&](const auto& logged) {
               const auto* design = std::get_if<DesignPtr>(&logged->edit);
               return !design || (*design)->fingerprint != firstDesign->fingerprint;
           });
}

const std::pair<const Moment, Keyframe>& Branch::keyframeFor(Moment moment) const
{
    return *std::prev(keyframes.upper_bound(moment));
}

bool Branch::needsKeyframe(Moment moment) const
{
    return moment == keyframes.begin()->first || moment == end() || moment.tick <= foreignUntil;
}

void Branch::endAt(Moment moment, Simulation& simulation)
{
    edits.resize(moment.edits);
    keyframes.erase(keyframes.upper_bound(moment), keyframes.end());
    cutBack(record, simulation);
    fork = std::min(fork, moment);
    foreignUntil = std::min(foreignUntil, moment.tick);
}

} // namespace warren
