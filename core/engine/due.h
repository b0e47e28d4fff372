// Who has a turn in the tick that is in progress.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Writes those of a band into the queue from `count` on, and returns the new count. The queue is not cut
/// down.
std::size_t queueDue(const Engine& engine, Population& population, int band, Queue& queue, std::size_t count);

constexpr Point cellOfPlant(std::uint32_t id)
{
    return {static_cast<int>(id % kMaxSide), static_cast<int>(id / kMaxSide)};
}

} // namespace warren
