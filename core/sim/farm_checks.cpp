// Checks a farm that came from a file before the engine indexes anything with it.
#include "core/rules/farm_plan.h"
#include "core/sim/farm.h"

#include <algorithm>

namespace warren {

bool isSoundFarm(const Farm& farm, Size size, Tick tick, const Design& design)
{
    if (!farm.founded)
        return farm == Farm{};
    const auto all = [](const auto& items, auto holds) { return std::ranges::all_of(items, holds); };
    const auto fits = [&](const Grid<std::uint16_t>& steps) { return steps.empty() || steps.size() == size; };
    const auto isArea = [&](const Rect& area) {
        constexpr Range kSpan{0, kMaxSide};
        return kSpan.contains(area.x) && kSpan.contains(area.y) && kSpan.contains(area.width) &&
               kSpan.contains(area.height);
    };
    const auto isZone = [&](const Zone& zone) {
        return !zone.name.empty() && zone.areas.size() <= kMaxZoneAreas && all(zone.areas, isArea);
    };
    const auto isDeed = [&](const Deed& deed) {
        return deed.chore <= Chore::Hire && size.contains(deed.cell) &&
               (deed.species == kNoSpecies ? deed.chore == Chore::Bar || deed.chore == Chore::Unbar
                                           : deed.species < design.species.size());
    };
    const FieldSurvey& survey = farm.survey;
    const Range past{-1, tick};
    const bool stock =
        farm.stock.size() <= design.species.size() &&
        all(farm.stock, [](std::int64_t pile) { return pile >= 0 && pile < INT64_MAX / 1024; }) &&
        std::ssize(farm.recentYields) == kYieldTicks &&
        all(farm.recentYields, [](std::int32_t yield) { return yield >= 0; });
    const bool fields =
        std::ssize(farm.fields) <= kMaxChores &&
        all(farm.fields, [&](const DistanceField& field) { return fits(field.steps); }) &&
        fits(survey.steps) &&
        Range{0, std::max(0, static_cast<int>(farm.fields.size()) - 1)}.contains(survey.field) &&
        Range{0, size.height}.contains(survey.rows) && Range{0, size.area()}.contains(survey.sources) &&
        all(survey.frontier,
            [&](std::int32_t cell) { return cell >= 0 && cell < survey.steps.size().area(); }) &&
        all(farm.fields,
            [&](const DistanceField& field) { return Range{0, size.area()}.contains(field.sources); });
    return stock && fields && farm.zones.size() <= kMaxZones && all(farm.zones, isZone) &&
           all(farm.deeds, isDeed) && past.contains(farm.touchedAt) && past.contains(farm.metSince) &&
           past.contains(farm.wonAt);
}

} // namespace warren
