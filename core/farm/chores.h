// What each chore needs and does, for the keeper and for farmhands alike.
#pragma once

#include "core/farm/refusal.h"
#include "core/farm/work.h"

namespace warren {

Things thingsOf(const Design& design, SpeciesId species);
bool isBarred(const World& world, Point cell);

constexpr bool takes(Chore chore)
{
    return chore == Chore::Harvest || chore == Chore::Fetch;
}

/// It takes the farm's `labour`.
constexpr bool toils(Chore chore)
{
    return chore == Chore::Harvest || chore == Chore::Sow;
}

/// It is done on stairs or at a store, standing there.
constexpr bool needsLandmark(Chore chore)
{
    return chore == Chore::Haul || climbs(chore);
}

/// The cells of a floor that may be such.
std::vector<Point> landmarksFor(const Engine& engine, Chore chore);

/// What the plant on a cell, or a creature, would add to the stock.
std::int32_t harvestOf(const Engine& engine, Point plant);
std::int32_t harvestOf(const Engine& engine, CreatureRef creature);

// Below, `cargo` is what the worker carries. It puts down that, and while it hauls it harvests no other.

/// What a chore puts on the level.
SpeciesId productOf(const FarmPlan& plan, const Task& task, SpeciesId cargo = kNoSpecies);
std::int64_t priceOf(const Engine& engine, const Task& task);
Refusal refusalFor(const Engine& engine, const Task& task, const Labourer& worker);
Refusal refusalAt(const Engine& engine, const Task& task, Point cell, SpeciesId cargo = kNoSpecies);

/// These two are for a cell where a task is not refused: what it would work on, and what that would give.
SpeciesId objectOf(const Engine& engine, const Task& task, Point cell, SpeciesId cargo = kNoSpecies);
std::int32_t harvestAt(const Engine& engine, const Task& task, Point cell, SpeciesId cargo = kNoSpecies);

/// What a chore has to mind of a worker's.
inline SpeciesId cargoOf(const Labourer& worker, Chore chore)
{
    return chore == Chore::Drop || worker.load > 0 ? worker.self.carried : kNoSpecies;
}

/// Between phases, and only if neither refusal applies. It may move every creature in memory.
void doChore(Engine& engine, const Task& task, CreatureRef who, Point cell);

} // namespace warren
