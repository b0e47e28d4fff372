// How a farm stands at one moment, as values that another thread can show.
#pragma once

#include "core/farm/play/game.h"
#include "core/farm/state.h"

namespace warren {

/// A chore as the keeper could take it up now.
struct Offer {
    Chore chore = Chore::Harvest;
    SpeciesId object = kNoSpecies;
    std::int64_t price = 0;
    std::string refusal; // Empty if it can be done.
};

struct GoalLine {
    std::string text;
    bool met = false;
    double progress = 0; // From 0 to 1.
};

/// One of the things that the farm has harvested or has in stock.
struct Good {
    SpeciesId species = kNoSpecies;
    std::int64_t stock = 0;
    std::int64_t yield = 0;
};

/// What the keeper or a farmhand carries.
struct Load {
    CreatureId carrier = 0;
    SpeciesId cargo = kNoSpecies;
};

constexpr int kDangerShownWithin = 6; // Cells of the keeper.

struct FarmReport {
    DesignPtr design;
    Tick tick = 0;
    GameOutcome outcome = GameOutcome::Open;
    std::optional<Point> keeper;
    int keeperFloor = 0;
    bool keeperDied = false;
    SpeciesId threat = kNoSpecies;

    std::int64_t stock = 0;
    std::int64_t yield = 0;
    std::vector<Good> goods;
    std::int64_t hands = 0;
    std::vector<GoalLine> goal;  // Or those of the next milestone.
    std::vector<Tick> reachedAt; // By milestone.
    Score score;
    std::vector<Offer> offers; // Those that this farm has at all.
    std::vector<Deed> deeds;
    std::vector<Zone> allZones; // By name alone.

    int floor = 0; // The one in view, which the rest are of.
    std::vector<Zone> zones;
    std::vector<Load> loads;
    std::vector<Point> barred; // In the area that was asked about.
    std::vector<Point> danger;
};

FarmReport reportOn(const Simulation& simulation, Rect inView = {});

/// Those of all floors, with only their names.
std::vector<Zone> zoneNamesOn(const Simulation& simulation);

/// The chores that could be done on one cell of the keeper's floor, were the keeper beside it.
std::vector<Offer> offersAt(const Simulation& simulation, Point cell);

} // namespace warren
