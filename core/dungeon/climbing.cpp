#include "core/dungeon/climbing.h"

#include "core/engine/life.h"
#include "core/engine/relocation.h"
#include "core/engine/senses.h"
#include "core/engine/settle.h"
#include <set>

namespace warren {

namespace {

struct Climber {
    std::uint64_t lot = 0;
    Engine* from = nullptr;
    Engine* to = nullptr;
    CreatureRef who;
};

std::uint64_t standingOf(const Creature& creature)
{
    return keyed(creature.id, plantId(creature.cell));
}

void findClimbers(Engine& engine, std::vector<Climber>& climbers)
{
    const World& world = engine.world;
    std::vector<std::uint64_t> standing;
    for (const Population& population : engine.populations) {
        if (population.species->climbs == 0 || engine.living[population.id] == 0)
            continue;
        for (const Point stairs : engine.stairs) {
            for (Handle handle = population.occupancy.first(engine.cells.cellOf(stairs));
                 handle != Handle::None; handle = population.occupancy.next(handle)) {
                const CreatureRef who{population.id, handle};
                standing.push_back(standingOf(engine.creatureAt(who)));
                Random random(keyed(keyed(keyed(10, world.randomKey()), engine.now), standing.back()));
                if (!std::ranges::binary_search(world[kOnStairs], standing.back()) &&
                    random.happens(population.species->climbs))
                    if (Engine* to = floorBeyond(engine, stairs))
                        climbers.push_back({random.next(), &engine, to, who});
            }
        }
    }
    std::ranges::sort(standing);
    if (standing != world[kOnStairs])
        engine.world.make(kOnStairs) = std::move(standing);
}

void takeStairs(const Climber& climber)
{
    const auto& [lot, from, to, who] = climber;
    const Creature creature = from->creatureAt(who);
    if (!hasRoomFor(*to, who.species, creature.cell))
        return;
    transfer(*from, who, *to, creature.cell);
    std::vector<std::uint64_t>& standing = to->world.make(kOnStairs);
    standing.insert(std::ranges::lower_bound(standing, standingOf(creature)), standingOf(creature));
}

} // namespace

Engine* floorBeyond(const Engine& engine, Point cell)
{
    const KindId kind = surfaceAt(engine.world, cell).kind;
    const int next = engine.world.floor + (kind == kStairsDown ? 1 : -1);
    const bool isPaired =
        isStairs(kind) && next >= 0 && next < std::ssize(engine.floors) &&
        surfaceAt(engine.floors[next]->world, cell).kind == (kind == kStairsDown ? kStairsUp : kStairsDown);
    return isPaired ? engine.floors[next].get() : nullptr;
}

void climb(Engine& from, CreatureRef who, Engine& to)
{
    takeStairs({0, &from, &to, who});
    for (Engine* engine : {&from, &to}) {
        settle(*engine, engine->populations[who.species]);
        engine->addUp();
    }
}

void climb(Engines floors)
{
    if (floors.size() < 2)
        return;
    std::vector<Climber> climbers;
    for (const std::unique_ptr<Engine>& engine : floors)
        if (!engine->stairs.empty())
            findClimbers(*engine, climbers);
    std::ranges::sort(climbers, {}, &Climber::lot);
    std::set<std::pair<int, SpeciesId>> unsettled;
    for (const Climber& climber : climbers) {
        takeStairs(climber);
        unsettled.emplace(climber.from->world.floor, climber.who.species);
        unsettled.emplace(climber.to->world.floor, climber.who.species);
    }
    for (const auto& [floor, species] : unsettled) {
        settle(*floors[floor], floors[floor]->populations[species]);
        floors[floor]->addUp();
    }
}

} // namespace warren
