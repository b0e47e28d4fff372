// What a design's rules allow a species to do. Rules that are turned off, or have no chance, do not count.
#pragma once

#include "core/language/design.h"

#include <optional>

namespace warren {

/// Whether a species is meant to pass. It is not there at the start and does not breed, and it turns into
/// another, lives only briefly, or does nothing but age.
bool isFleeting(const Design& design, SpeciesId species);

bool canDo(const Species& species, std::string_view action);
/// Whether it can take the place of another.
bool canReplace(const Species& species, SpeciesId other);

/// What it can become.
std::vector<SpeciesId> successorsOf(const Species& species);
/// Those that can become it.
std::vector<SpeciesId> predecessorsOf(const Design& design, SpeciesId species);
/// Those that can breed it, put it or become it.
std::vector<SpeciesId> makersOf(const Design& design, SpeciesId species);

/// What its diet and its rules name as food, even if that is left out of the run.
std::vector<SpeciesId> foodsOf(const Design& design, const Species& species);
/// The most ticks of upkeep that a meal pays for. None if that varies, or if it has other ways to get energy.
std::optional<double> ticksPerMeal(const Species& species);
/// Whether any meal costs more upkeep while it is eaten than it gives.
bool eatsAtALoss(const Species& species);

/// Such as "by the rule 'old'" if only that rule gives this cause, or else "of 'plague'".
std::string wordsForOwnDeath(const Design& design, const Species& species, std::size_t cause);

/// The species that its habitat asks about.
std::vector<SpeciesId> habitatSpeciesOf(const Design& design, const Species& species);
/// Whether its habitat asks about terrain and nothing else.
bool needsOnlyTerrain(const Species& species);

/// Of all floors.
std::vector<const Event*> eventsOf(const Scenario& scenario);
bool releases(std::span<const Change> changes, SpeciesId species);
bool startsWith(const Scenario& scenario, SpeciesId species);

} // namespace warren
