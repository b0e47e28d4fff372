// The turns of some creatures or plants, one after another, with what comes before and after their rules.
#pragma once

#include "core/engine/turn.h"

namespace warren {

/// `due` is as a Queue has them, and `key` the phase's.
void act(Turn& turn, std::span<const std::uint32_t> due, std::uint64_t key);

/// Before the turns of a species whose lifespan can change between them: those that are now too old die.
void endDriftingLives(Engine& engine, Population& population);

} // namespace warren
