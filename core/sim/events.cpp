#include "core/sim/events.h"

#include "core/sim/changes.h"

#include <fmt/format.h>

namespace warren {
namespace {

/// What an event sees of the floors that it waits for.
struct Digging {
    std::int64_t openCells = INT64_MAX;
    Tick stillFor = kMaxTick;
};

Digging diggingFor(const Event& event, const Engine& own, Engines floors)
{
    Digging digging;
    for (const std::unique_ptr<Engine>& engine : event.isJoint ? floors : floors.subspan(own.world.floor, 1))
        digging = {std::min(digging.openCells, engine->openCells),
                   std::min(digging.stillFor, engine->now - engine->world.terrainChangedAt)};
    return digging;
}

/// Calls `visit(engine, event, state)` for each floor's own, and then for the joint ones.
template <class Visit>
void forEachEvent(Engines floors, Visit visit)
{
    for (const bool joint : {false, true})
        for (const std::unique_ptr<Engine>& engine : floors.first(joint ? 1 : floors.size()))
            for (Tick* state = engine->world.events.data(); const Event& event : engine->script().events)
                if (Tick& its = *state++; event.isJoint == joint)
                    visit(*engine, event, its);
}

bool isAllInLevel(const Event& event)
{
    return !event.inLevel.empty() && std::ranges::all_of(event.inLevel, std::identity());
}

} // namespace

std::vector<const Event*> fireEvents(Engines floors)
{
    std::vector<const Event*> fired;
    forEachEvent(floors, [&](Engine& engine, const Event& event, Tick& state) {
        if ((state == kEventWaiting || (state == kEventDone && event.every > 0)) && engine.now >= event.at)
            if (const auto [open, still] = diggingFor(event, engine, floors);
                open >= event.openCells && still >= event.stalled)
                state = engine.now + event.delay;
        if (state < 0 || state > engine.now)
            return;
        state = event.every > 0 ? engine.now + event.every : kEventDone;
        if (event.every == 0 && !isAllInLevel(event) &&
            std::ranges::count(fired, event.place, &Event::place) == 0)
            fired.push_back(&event);
        for (std::size_t index = 0; index < event.changes.size(); ++index)
            if (index >= event.inLevel.size() || !event.inLevel[index])
                applyChange(floors, event.changes[index], event.isJoint ? nullptr : &engine);
    });
    return fired;
}

bool hasEventsToCome(const Simulation& simulation)
{
    bool found = false;
    forEachEvent(simulation.engines(), [&](const Engine& engine, const Event& event, Tick state) {
        const bool waitsForTime =
            event.at > engine.now ||
            diggingFor(event, engine, simulation.engines()).openCells >= event.openCells;
        found |= event.every == 0 && !isAllInLevel(event) &&
                 (state >= 0 || (state == kEventWaiting && waitsForTime));
    });
    return found;
}

Warnings unreachedEvents(const Simulation& simulation)
{
    Warnings warnings;
    forEachEvent(simulation.engines(), [&](const Engine& engine, const Event& event, Tick state) {
        if (state == kEventDone || isAllInLevel(event) || (event.every > 0 && state >= 0) ||
            std::ranges::count(warnings, event.place, &Warning::place) > 0)
            return;
        const Tick due = state == kEventWaiting ? event.at : state;
        const auto [open, still] = diggingFor(event, engine, simulation.engines());
        warnings.push_back(
            {event.place,
             fmt::format("{} has not happened by tick {}: it waits for {}",
                         event.name.empty() ? "this event" : fmt::format("the event '{}'", event.name),
                         engine.now,
                         due > engine.now ? fmt::format("tick {}", due)
                         : open < event.openCells
                             ? fmt::format("{} open cells, and there are {}", event.openCells, open)
                             : fmt::format("{} ticks in which no terrain changes, and some did {} ago",
                                           event.stalled, still))});
    });
    return warnings;
}

} // namespace warren
