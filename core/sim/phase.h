// One species' part of a tick.
#pragma once

#include "core/sim/engine.h"

namespace warren {

/// About how much work its next phase is, in turns that are taken together. It is 0 only if there is none.
std::int64_t workOf(const Engine& engine, const Population& population);

/// Gives a turn to each that is due: odd bands after even ones, in a random order within a band.
void takeTurns(Engine& engine, Population& population);

/// The turns of one band. `key` is the phase's, from which all of its random numbers follow.
void creaturesAct(Batch& batch, std::vector<std::uint32_t>& queue, std::uint64_t key);
void plantsAct(Batch& batch, std::vector<std::uint32_t>& queue, std::uint64_t key);

inline void shuffleTurns(std::span<std::uint32_t> due, std::uint64_t key, int band)
{
    Random(keyed(~key, band)).shuffle(due);
}

/// After this, so many turns can make creatures without moving the others in memory.
void makeRoomForNewcomers(Batch& batch, std::size_t turns);

} // namespace warren
