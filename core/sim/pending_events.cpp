#include "core/sim/pending_events.h"

#include "core/engine/engine.h"

#include <fmt/format.h>

namespace warren {

bool hasEventsToCome(const Simulation& simulation)
{
    const std::vector<Event>& events = simulation.design()->scenario.events;
    for (std::size_t index = 0; index < events.size(); ++index)
        if (const Tick state = simulation.engine().world.events[index];
            events[index].every == 0 &&
            (state >= 0 || (state == kEventWaiting && events[index].at > simulation.tick())))
            return true;
    return false;
}

Warnings unreachedEvents(const Simulation& simulation)
{
    Warnings warnings;
    for (std::size_t index = 0; const Event& event : simulation.design()->scenario.events) {
        const Tick state = simulation.engine().world.events[index++];
        if (state == kEventDone || (event.every > 0 && state >= 0))
            continue;
        const Tick due = state == kEventWaiting ? event.at : state;
        warnings.push_back(
            {event.place,
             fmt::format("{} has not happened by tick {}: it waits for {}",
                         event.name.empty() ? "this event" : fmt::format("the event '{}'", event.name),
                         simulation.tick(),
                         due > simulation.tick() ? fmt::format("tick {}", due)
                                                 : fmt::format("{} open cells, and there are {}",
                                                               event.openCells, simulation.openCells()))});
    }
    return warnings;
}

} // namespace warren
