// The part of a world that is not local: a farm's stock, zones and distance maps, and a keeper's moves.
#pragma once

#include "core/engine/layers.h"
#include "core/farm/recent.h"
#include "core/sim/simulation.h"
#include "core/world/grid.h"
#include "core/world/units.h"
#include "core/world/world_format.h"

#include <string>
#include <vector>

namespace warren {

/// The work of a farm. Snapshots store these numbers.
enum class Chore : std::uint8_t {
    Harvest,
    Sow,
    Bait,
    Fetch,
    Drop,
    Bar,
    Unbar,
    Light,
    Hire,
    Feed,
    GoTo,
    Haul,
    GoUp,
    GoDown
};
constexpr int kChores = static_cast<int>(Chore::GoDown) + 1;

/// A bit for each Chore.
using Chores = std::uint32_t;

constexpr Chores bitOf(Chore chore)
{
    return Chores{1} << static_cast<int>(chore);
}

/// An order may use one of these only after the keeper has done it.
constexpr bool isLearntByHand(Chore chore)
{
    return chore <= Chore::Hire;
}

constexpr bool climbs(Chore chore)
{
    return chore == Chore::GoUp || chore == Chore::GoDown;
}

constexpr bool isKeepers(Chore chore)
{
    return isLearntByHand(chore) || climbs(chore);
}

/// A heading of the ledger. All but the first are spending.
enum class Account : std::uint8_t { Harvested, Sown, Baited, Hired, Fed };
constexpr int kAccounts = static_cast<int>(Account::Fed) + 1;

constexpr std::size_t kMaxZones = 64;
constexpr std::size_t kMaxZoneAreas = 4096;

struct Zone {
    std::string name;
    std::vector<Rect> areas;
    Recent picked;
    Recent lost; // The plants of crops that have died there.

    bool contains(Point cell) const
    {
        return std::ranges::any_of(areas, [&](const Rect& area) { return area.contains(cell); });
    }
    bool operator==(const Zone&) const = default;
};

constexpr std::int32_t kNoCutoff = INT32_MIN;

/// The way to one kind of work in one zone, which all who do that work share.
struct DistanceMap {
    std::string errand;        // What it is for. It tells maps apart across revisions of the design.
    Grid<std::uint16_t> steps; // 1 at the work, and 0 where there is no way. Empty until first searched.
    std::int32_t sources = 0;
    std::int32_t cutoff =
        kNoCutoff; // If it takes the smallest or the biggest, the last rankOf() that it does.

    bool operator==(const DistanceMap&) const = default;
};

/// The next state of one map, which is worked out a little in each tick and then takes its place.
struct MapSearch {
    std::int32_t map = 0;
    std::int32_t rows = 0; // How many have been searched for work.
    std::int32_t sources = 0;
    Grid<std::uint16_t> steps;
    std::vector<std::int32_t> frontier; // Cells by their index, nearest first.
    std::uint32_t firstRow = 0; // Drawn: rows are searched in a ring from half of this, upwards if it is odd.
    std::int32_t cutoff = kNoCutoff;

    bool operator==(const MapSearch&) const = default;
};

/// A chore that the keeper has done.
struct Deed {
    Chore chore = Chore::Harvest;
    SpeciesId species = kNoSpecies;
    Point cell;
    std::int32_t floor = 0;

    bool operator==(const Deed&) const = default;
};

/// Farmhands that died on a floor in one tick, and where one of them stood.
struct Mishap {
    Tick tick = 0;
    Point cell;
    std::int32_t eaten = 0;
    std::int32_t starved = 0;

    bool operator==(const Mishap&) const = default;
};

/// Less is better.
struct Score {
    Tick ticks = 0;
    std::int32_t farmhands = 0; // These two are the most that there have been at once.
    std::int32_t orders = 0;

    bool operator==(const Score&) const = default;
};

struct Farm {
    bool founded = false; // Until then, all the rest is empty.
    std::vector<Zone> zones;
    std::vector<DistanceMap> maps;
    MapSearch search;
    std::vector<Mishap> mishaps; // Of the last kYieldTicks ticks.

    // The rest are the books, which the first floor keeps for all.

    std::vector<std::int64_t> stock; // By species.
    Recent yields;                   // What has reached the stock,
    Recent picked;                   // and what has been harvested, though it may still be on its way.
    Chores known = 0;                // Those that orders may use.
    std::vector<Deed> deeds;         // The last few different ones, newest last.
    bool keeperCame = false;
    Tick touchedAt = 0;     // When the player last worked, or changed a zone or the design.
    Tick metSince = -1;     // Since when the goal's tests have held,
    Tick nextMetSince = -1; // and those of the next milestone.
    Tick wonAt = -1;
    std::vector<Tick> reachedAt; // By milestone.
    Score score;                 // It stands still after a win.

    /// Only as `.warren` version 1 is read: the yield of each of the last kYieldTicks ticks, as a ring.
    std::vector<std::int32_t> yieldRing;

    bool knows(Chore chore) const { return (known & bitOf(chore)) != 0; }
    bool operator==(const Farm&) const = default;
};

/// Takes no time itself. One that is refused changes nothing.
struct KeeperMove {
    /// Snapshots store these numbers.
    enum class Kind : std::uint8_t { Wait, Enter, Step, Work, PaintZone, EraseZone };

    Kind kind = Kind::Wait;
    Point cell;
    Chore chore = Chore::Harvest;
    SpeciesId species = kNoSpecies; // What to harvest, sow or fetch.
    std::string zone;               // Erasing with no name erases from every zone.
    Rect area;
    std::int32_t floor = 0; // For entering and zones. The rest happen where the keeper is.
};

template <class Io>
void describe(Io& io, Zone& zone)
{
    io(1, zone.name);
    io(2, zone.areas);
    io(3, zone.picked);
    io(4, zone.lost);
}

template <class Io>
void describe(Io& io, DistanceMap& map)
{
    io(1, map.errand);
    io(2, map.steps);
    io(3, map.sources);
    io(4, map.cutoff);
}

template <class Io>
void describe(Io& io, MapSearch& search)
{
    io(1, search.map);
    io(2, search.rows);
    io(3, search.sources);
    io(4, search.steps);
    io(5, search.frontier);
    io(6, search.firstRow);
    io(7, search.cutoff);
}

template <class Io>
void describe(Io& io, Deed& deed)
{
    io(1, deed.chore);
    io(2, deed.species);
    io(3, deed.cell);
    io(4, deed.floor);
}

template <class Io>
void describe(Io& io, Mishap& mishap)
{
    io(1, mishap.tick);
    io(2, mishap.cell);
    io(3, mishap.eaten);
    io(4, mishap.starved);
}

template <class Io>
void describe(Io& io, Score& score)
{
    io(1, score.ticks);
    io(2, score.farmhands);
    io(3, score.orders);
}

template <class Io>
void describe(Io& io, Farm& farm)
{
    io(1, farm.founded);
    io(2, farm.stock);
    io(3, farm.yieldRing);
    io(4, farm.zones);
    io(5, farm.maps);
    io(6, farm.search);
    io(7, farm.known);
    io(8, farm.deeds);
    io(9, farm.keeperCame);
    io(10, farm.touchedAt);
    io(11, farm.metSince);
    io(12, farm.wonAt);
    io(13, farm.yields);
    io(14, farm.picked);
    io(15, farm.mishaps);
    io(16, farm.nextMetSince);
    io(17, farm.reachedAt);
    io(18, farm.score);
}

template <class Io>
void describe(Io& io, KeeperMove& move)
{
    io(1, move.kind);
    io(2, move.cell);
    io(3, move.chore);
    io(4, move.species);
    io(5, move.zone);
    io(6, move.area);
    io(7, move.floor);
}

bool farmIsSound(const World& world, const Design& design);

/// An edit of the design counts as touching it.
void touchFarm(World& world, const Design& design);

inline constexpr State<Farm>
    kFarm({.name = "stock, zones or paths", .tag = 16, .isSound = farmIsSound, .carryOver = touchFarm});

/// A move as a history logs it, and back. Decoding throws InputError.
ClientMove clientMoveOf(const KeeperMove& move);
KeeperMove keeperMoveOf(std::string_view stored);

} // namespace warren
