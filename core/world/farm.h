// The part of a world that is not local: a farm's stock, zones and distance fields, and a keeper's moves.
#pragma once

#include "core/world/grid.h"
#include "core/world/units.h"

#include <string>
#include <vector>

namespace warren {

/// The work of a farm. Snapshots store these numbers. The last two are for farmhands only.
enum class Chore : std::uint8_t { Harvest, Sow, Bait, Fetch, Drop, Bar, Unbar, Light, Hire, Feed, GoTo };
constexpr int kKeepersChores = static_cast<int>(Chore::Hire) + 1;

/// A heading of the ledger. All but the first are spending.
enum class Account : std::uint8_t { Harvested, Sown, Baited, Hired, Fed };
constexpr int kAccounts = static_cast<int>(Account::Fed) + 1;

constexpr std::uint8_t kBarred = 2; // In a world's locks: a door that is as good as rock.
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
struct DistanceField {
    std::string errand;        // What it is for. It tells fields apart across revisions of the design.
    Grid<std::uint16_t> steps; // 1 at the work, and 0 where there is no way. Empty until first surveyed.
    std::int32_t sources = 0;

    bool operator==(const DistanceField&) const = default;
};

/// The next state of one field, which is worked out a little in each tick and then takes its place.
struct FieldSurvey {
    std::int32_t field = 0;
    std::int32_t rows = 0; // How many have been searched for work.
    std::int32_t sources = 0;
    Grid<std::uint16_t> steps;
    std::vector<std::int32_t> frontier; // Cells by their index, nearest first.

    bool operator==(const FieldSurvey&) const = default;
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
    std::vector<DistanceField> fields;
    FieldSurvey survey;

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

} // namespace warren
