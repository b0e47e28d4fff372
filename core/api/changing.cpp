// The functions that change a world.
#include "core/api/session.h"
#include "core/engine/relocation.h"
#include "core/engine/senses.h"
#include "core/engine/settle.h"
#include <fmt/format.h>

using namespace warren;

namespace {

Point cellOn(const Engine& engine, int x, int y)
{
    const Size size = engine.world.size();
    if (!size.contains({x, y}))
        throw InputError(
            fmt::format("the cell {},{} is outside the level of {}x{}", x, y, size.width, size.height));
    return {x, y};
}

void moveBetweenFloors(Engine& from, CreatureRef who, Engine& to, Point cell)
{
    transfer(from, who, to, cell);
    for (Engine* engine : {&from, &to}) {
        settle(*engine, engine->populations[who.species]);
        engine->addUp();
    }
}

} // namespace

int warren_step(warren_world* world, int64_t ticks)
{
    return guarded([&] {
        sessionOf(world).step(ticks);
        return 0;
    });
}

int warren_apply(warren_world* world, const char* changes)
{
    return guarded([&] {
        sessionOf(world).apply(given(changes, "changes"));
        return 0;
    });
}

int64_t warren_release(warren_world* world, const char* species, int floor, int x, int y)
{
    return guarded([&] {
        Session& session = sessionOf(world);
        const Engine& engine = session.engine(floor);
        const SpeciesId released = session.design().speciesNamed(given(species, "species"));
        if (engine.populations[released].isPlant())
            throw InputError(
                fmt::format("'{}' is a plant, which has no id; release it with warren_apply", species));
        const Release release{.species = released, .count = 1, .at = cellOn(engine, x, y), .floor = floor};
        const CreatureId id = engine.world.nextId;
        const auto make = [&](Simulation& simulation) {
            simulation.apply(release);
            return engine.world.nextId != id;
        };
        if (!session.change(make))
            throw InputError(session.design().species[released].absent
                                 ? fmt::format("'{}' has been left out of this world", species)
                                 : fmt::format("floor {} has no room for one {}", floor, species));
        return static_cast<int64_t>(id);
    });
}

int warren_move(warren_world* world, int64_t id, int floor, int x, int y)
{
    return guarded([&] {
        Session& session = sessionOf(world);
        Engine& to = session.engine(floor);
        const Point cell = cellOn(to, x, y);
        const Whereabouts from = session.find(id);
        if (!from.engine)
            return failure(kNoSuchCreature);
        if (from.engine == &to && Point(to.creatureAt(from.who).cell) == cell)
            return 0;
        if (!hasRoomFor(to, from.who.species, cell))
            return failure((to.cells[cell] & to.populations[from.who.species].room.room) == 0
                               ? "it cannot stand on that terrain"
                               : "another creature is in the way");
        session.change([&](Simulation&) {
            if (from.engine == &to)
                relocate(to, from.who, cell);
            else
                moveBetweenFloors(*from.engine, from.who, to, cell);
            return true;
        });
        return 0;
    });
}

int warren_remove(warren_world* world, int64_t id)
{
    return guarded([&] {
        Session& session = sessionOf(world);
        const Whereabouts found = session.find(id);
        if (!found.engine)
            return failure(kNoSuchCreature);
        session.change([&](Simulation& simulation) {
            simulation.remove(found.engine->world.floor, found.who);
            return true;
        });
        return 0;
    });
}
