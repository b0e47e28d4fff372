#include "core/sim/revision.h"

#include "core/engine/indexes/bitboard.h"
#include "core/engine/layers.h"
#include "core/engine/schema.h"
#include "core/language/word.h"
#include "core/world/outwards.h"

#include <algorithm>
#include <utility>

namespace warren {
namespace {

constexpr int kFarthestNudge = 16;

bool stepAside(Creature& creature, const Species& species, const World& world, const Design& design,
               Bitboard& taken)
{
    bool placed = false;
    forEachCellOutwards(
        creature.cell, world.size(), Random(keyed(world.randomKey(), creature.id)),
        [&](Point cell) {
            placed = !taken[cell] &&
                     (cell == Point(creature.cell) || (groundsAt(world, design, cell) & species.passes) != 0);
            if (placed) {
                creature.cell = cell;
                taken.set(cell, true);
            }
            return !placed;
        },
        kFarthestNudge);
    return placed;
}

void carryCreatures(World& world, const Design& design)
{
    Bitboard taken(world.size());
    for (std::size_t id = 0; id < world.herds.size(); ++id) {
        const Species& species = design.species[id];
        for (Band& band : world.herds[id]) {
            for (Creature& creature : band) {
                if (creature.has(Creature::Gone))
                    continue;
                creature.recentRules = 0;
                if (!species.absent && species.kind == Kind::Creature &&
                    (!species.solid || stepAside(creature, species, world, design, taken)))
                    continue;
                creature.set(Creature::Gone, true);
                ++world.census[{Figure::Deaths, static_cast<SpeciesId>(id),
                                static_cast<std::uint8_t>(Cause::Removed)}];
            }
        }
    }
}

std::vector<std::string> eventNames(const FloorScript& floor)
{
    std::vector<std::string> names(floor.events.size());
    std::ranges::transform(floor.events, names.begin(), &Event::name);
    return names;
}

void carryEvents(World& world, const FloorScript& from, const FloorScript& to)
{
    const std::vector<Tick> states = std::exchange(world.events, {});
    for (const int old : matchNames(eventNames(from), eventNames(to))) {
        const Event& event = to.events[world.events.size()];
        const Tick latest =
            event.every > 0 ? world.tick + std::max(event.every, event.delay) : kMaxTick + kMaxDuration;
        const bool isDone = event.name == kHandworkEvent && event.at <= world.tick;
        world.events.push_back(old < 0 ? (isDone ? kEventDone : kEventWaiting)
                                       : std::min(states[old], latest));
    }
}

/// Whether two rules are for the same work of a client's in the same place, whatever their numbers.
bool isSameWork(const Rule& one, const Rule& other)
{
    const auto work = [](const Clause& action) {
        return std::tuple(action.word, action.name, action.species, action.things.meant,
                          action.clauses.empty() ? std::string() : action.clauses.front().name);
    };
    return (writesOf(one) & Access::Shared) != 0 &&
           std::ranges::equal(one.actions, other.actions, {}, work, work);
}

/// An edit may change when any rule fires, so their counts start again. Those of a client's work are a
/// player's record, and follow their rules.
void carryRuleCounts(Census& census, const Design& from, const Design& to)
{
    const Census before = census;
    std::erase_if(census, [](const auto& entry) {
        return entry.first.figure == Figure::RuleFired || entry.first.figure == Figure::RuleWasted;
    });
    for (const auto& [key, count] : before) {
        if (key.figure != Figure::RuleFired)
            continue;
        const std::vector<Rule>& old = from.species[key.species].rules;
        const auto isLikeIt = [&, &rule = old[key.detail]](const Rule& other) {
            return isSameWork(rule, other);
        };
        auto rank = std::count_if(old.begin(), old.begin() + key.detail, isLikeIt);
        for (std::uint8_t index = 0; const Rule& rule : to.species[key.species].rules) {
            if (isLikeIt(rule) && rank-- == 0)
                census[{key.figure, key.species, index}] = count;
            ++index;
        }
    }
}

} // namespace

void carryOver(World& world, const Design& from, const Design& to)
{
    carryKindsOver(world, to);
    carryCreatures(world, to);
    for (const World::Held& held : world.declared)
        if (held.declaration && held.declaration->carryOver)
            held.declaration->carryOver(world, to);
    carryEvents(world, from.scenario.floor(world.floor), to.scenario.floor(world.floor));
    carryRuleCounts(world.census, from, to);
}

} // namespace warren
