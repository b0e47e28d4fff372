#include "core/farm/state.h"

#include "core/farm/client.h"
#include "core/farm/plan.h"

#include <algorithm>

namespace warren {

bool farmIsSound(const World& world, const Design& design)
{
    const Farm& farm = world[kFarm];
    const Size size = world.size();
    if (!farm.founded)
        return false;
    const auto all = [](const auto& items, auto holds) { return std::ranges::all_of(items, holds); };
    const auto fits = [&](const Grid<std::uint16_t>& steps) { return steps.empty() || steps.size() == size; };
    const auto isArea = [&](const Rect& area) {
        constexpr Range kSpan{0, kMaxSide};
        return kSpan.contains(area.x) && kSpan.contains(area.y) && kSpan.contains(area.width) &&
               kSpan.contains(area.height);
    };
    const Range past{-1, world.tick};
    const auto isRecent = [&](const Recent& recent) {
        return std::ssize(recent.entries) <= 2 * kYieldTicks * kMaxSpecies &&
               all(recent.entries, [&](const Recent::Entry& entry) {
                   return past.contains(entry.tick) && entry.count >= 0 && entry.count <= INT32_MAX / 2 &&
                          entry.amount >= 0 && entry.amount < std::int64_t{1} << 42 &&
                          (entry.species == kNoSpecies || entry.species < design.species.size());
               });
    };
    const auto isZone = [&](const Zone& zone) {
        return !zone.name.empty() && zone.areas.size() <= kMaxZoneAreas && all(zone.areas, isArea) &&
               isRecent(zone.picked) && isRecent(zone.lost);
    };
    const auto isDeed = [&](const Deed& deed) {
        return isLearntByHand(deed.chore) && size.contains(deed.cell) &&
               Range{0, design.scenario.floorCount() - 1}.contains(deed.floor) &&
               (deed.species == kNoSpecies ? deed.chore == Chore::Bar || deed.chore == Chore::Unbar
                                           : deed.species < design.species.size());
    };
    const MapSearch& search = farm.search;
    const bool stock =
        farm.stock.size() <= design.species.size() &&
        all(farm.stock, [](std::int64_t pile) { return pile >= 0 && pile < INT64_MAX / 1024; }) &&
        (farm.yieldRing.empty() || std::ssize(farm.yieldRing) == kYieldTicks) &&
        all(farm.yieldRing, [](std::int32_t yield) { return yield >= 0; }) && isRecent(farm.yields) &&
        isRecent(farm.picked);
    const bool maps =
        std::ssize(farm.maps) <= kMaxMaps &&
        all(farm.maps, [&](const DistanceMap& map) { return fits(map.steps); }) && fits(search.steps) &&
        Range{0, std::max(0, static_cast<int>(farm.maps.size()) - 1)}.contains(search.map) &&
        Range{0, size.height}.contains(search.rows) && Range{0, size.area()}.contains(search.sources) &&
        all(search.frontier,
            [&](std::int32_t cell) { return cell >= 0 && cell < search.steps.size().area(); }) &&
        all(farm.maps, [&](const DistanceMap& map) { return Range{0, size.area()}.contains(map.sources); });
    return stock && maps && farm.zones.size() <= kMaxZones && all(farm.zones, isZone) &&
           all(farm.deeds, isDeed) && past.contains(farm.touchedAt) && past.contains(farm.metSince) &&
           past.contains(farm.wonAt) && past.contains(farm.nextMetSince) &&
           all(farm.reachedAt, [&](Tick tick) { return past.contains(tick); }) &&
           all(farm.mishaps, [&](const Mishap& mishap) {
               return past.contains(mishap.tick) && size.contains(mishap.cell);
           });
}

void touchFarm(World& world, const Design& /*design*/)
{
    world.make(kFarm).touchedAt = world.tick;
}

ClientMove clientMoveOf(const KeeperMove& move)
{
    Encoder encoder;
    encoder.put(move);
    return {encoder.take(), kFarmClient};
}

KeeperMove keeperMoveOf(std::string_view stored)
{
    KeeperMove move;
    Decoder(stored).get(move);
    return move;
}

} // namespace warren
