// The part of a world that is not local: a farm's stock, zones and distance maps, and a keeper's moves.
#pragma once

#include "core/engine/layers.h"
#include "core/sim/simulation.h"
#include "core/world/grid.h"
#include "core/world/units.h"
#include "core/world/world_format.h"

#include <string>
#include <vector>

namespace warren {

/// The work of a farm. Snapshots store these numbers. The last two are for farmhands only.
enum class Chore : std::uint8_t { Harvest, Sow, Bait, Fetch, Drop, Bar, Unbar, Light, Hire, Feed, GoTo };
constexpr int kKeepersChores = static_cast<int>(Chore::Hire) + 1;

/// A heading of the ledger. All but the first are spending.
enum class Account : std::uint8_t { Harvested, Sown, Baited, Hired, Fed };
constexpr int kAccounts = static_cast<int>(Account::Fed) + 1;

constexpr Tick kYieldTicks = 1000;
constexpr std::size_t kMaxZones = 64;
constexpr std::size_t kMaxZoneAreas = 4096;

struct Zone {
    std::string name;
    std::vector<Rect> areas;

    bool contains(Point cell) const
    {
        return std::ranges::any_of(areas, [&](const Rect& area) { return area.contains(cell); });
    }
    bool operator==(const Zone&) const = default;
};

/// The way to one kind of work in one zone, which all who do that work share.
struct DistanceMap {
    std::string errand;        // What it is for. It tells maps apart across revisions of the design.
    Grid<std::uint16_t> steps; // 1 at the work, and 0 where there is no way. Empty until first searched.
    std::int32_t sources = 0;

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

    bool operator==(const MapSearch&) const = default;
};

/// A chore that the keeper has done.
struct Deed {
    Chore chore = Chore::Harvest;
    SpeciesId species = kNoSpecies;
    Point cell;

    bool operator==(const Deed&) const = default;
};

struct Farm {
    bool founded = false;                   // Until then, all the rest is empty.
    std::vector<std::int64_t> stock;        // By species.
    std::vector<std::int32_t> recentYields; // For each of the last kYieldTicks ticks, as a ring.
    std::vector<Zone> zones;
    std::vector<DistanceMap> maps;
    MapSearch search;

    std::uint32_t known = 0; // A bit for each Chore that orders may use.
    std::vector<Deed> deeds; // The last few different ones, newest last.
    bool keeperCame = false;
    Tick touchedAt = 0; // When the player last worked, or changed a zone or the design.
    Tick metSince = -1; // Since when the goal's tests have held.
    Tick wonAt = -1;

    bool knows(Chore chore) const { return ((known >> static_cast<int>(chore)) & 1) != 0; }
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
};

template <class Io>
void describe(Io& io, Zone& zone)
{
    io(1, zone.name);
    io(2, zone.areas);
}

template <class Io>
void describe(Io& io, DistanceMap& map)
{
    io(1, map.errand);
    io(2, map.steps);
    io(3, map.sources);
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
}

template <class Io>
void describe(Io& io, Deed& deed)
{
    io(1, deed.chore);
    io(2, deed.species);
    io(3, deed.cell);
}

template <class Io>
void describe(Io& io, Farm& farm)
{
    io(1, farm.founded);
    io(2, farm.stock);
    io(3, farm.recentYields);
    io(4, farm.zones);
    io(5, farm.maps);
    io(6, farm.search);
    io(7, farm.known);
    io(8, farm.deeds);
    io(9, farm.keeperCame);
    io(10, farm.touchedAt);
    io(11, farm.metSince);
    io(12, farm.wonAt);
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
