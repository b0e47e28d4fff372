// What words are built from: common keys, and the templates that turn plain functions into a descriptor's.
#pragma once

#include "core/engine/choices.h"
#include "core/engine/compiler.h"
#include "core/engine/life.h"
#include "core/engine/offspring.h"
#include "core/engine/senses.h"
#include "core/words/words.h"

namespace warren {

inline Key cellKey(std::string_view name = "at",
                   std::string_view help = "The cell, in place of the target or its own.")
{
    return {name, Type::Offset, help};
}

inline Key radiusKey(std::string_view name, int least, std::string_view help)
{
    return Key(name, Type::Number, help).whole(least, kMaxReach - 1).into(Slot::Within);
}

inline Key creatureKey(std::string_view name, Type type, std::string_view help)
{
    return Key(name, type, help).onlyFor(Kind::Creature);
}

inline Column timerColumn(const Clause& clause)
{
    return {std::string(kTimerPrefix) + clause.name, true};
}

/// For `finish`: with neither `min` nor `max`, one is enough.
inline void atLeastOneByDefault(Clause& clause, const Node& node, const Design& /*design*/)
{
    if (!node.find("min") && !node.find("max"))
        clause.range.min = 1;
}

template <auto holds>
[[gnu::flatten]] Variants holdsInEach(const Turn& turn, const Step& test, const Subject& subject,
                                      Variants variants)
{
    unsigned passing = 0;
    forEachBit(variants, [&](int variant) {
        const Subject turnedRound{subject.cell, orientationOf(subject.orientation, variant), subject.creature,
                                  subject.who};
        passing |= unsigned{holds(turn, test, turnedRound)} << variant;
    });
    return static_cast<Variants>(passing);
}

template <auto holds>
bool holdsOfSelf(Turn& turn, const Step& test)
{
    return holds(turn, test, turn.subject());
}

/// From `bool holds(const Turn&, const Step&, const Subject&)`.
template <auto holds>
constexpr TestFunctions kTest{runStep<holdsOfSelf<holds>>, holds, holdsInEach<holds>};

/// From `bool pick(Turn&, const Step&)`, which sets the turn's target and quarry.
template <auto pick>
constexpr TargetFunctions kTarget{runStep<pick>, pick};

/// What an action works on. Its `can` may fill in more, for its `act`.
struct Plan {
    Aim::Kind aim = Aim::Kind::Target;
    Cell cell = 0;
    Point point; // The same cell.
    CreatureRef creature;
    Facing side = 0;

    void aimAt(const Turn& turn, Cell other)
    {
        cell = other;
        point = turn.cells.pointOf(other);
    }
};

inline Plan planOf(const Turn& turn, const Step& step, Aim::Kind aim)
{
    Plan plan{aim, turn.cell, turn.self->cell};
    if (aim != Aim::Kind::InPlace)
        plan.aimAt(turn,
                   aim == Aim::Kind::Target ? turn.target : turn.cell + step.offsets[turn.orientation()]);
    return plan;
}

inline bool always(const Turn& /*turn*/, const Step& /*step*/, Plan& /*plan*/)
{
    return true;
}

template <auto can>
bool canDo(const Turn& turn, const Step& step)
{
    Plan plan = planOf(turn, step, step.aim);
    return can(turn, step, plan);
}

template <auto can, auto act, Aim::Kind aim, bool asksTheStep = false>
bool perform(Turn& turn, const Step& step)
{
    Plan plan = planOf(turn, step, asksTheStep ? step.aim : aim);
    if (!can(turn, step, plan))
        return false;
    act(turn, step, plan);
    return true;
}

/// From `bool can(const Turn&, const Step&, Plan&)` and `void act(Turn&, const Step&, const Plan&)`.
template <auto can, auto act>
constexpr ActionFunctions kAction{
    runStep<perform<can, act, Aim::Kind::Offset>>, canDo<can>, perform<can, act, Aim::Kind::Offset, true>,
    runStep<perform<can, act, Aim::Kind::InPlace>>, runStep<perform<can, act, Aim::Kind::Target>>};

/// An earlier action of a plant's turn may have dug it out or replaced it.
inline bool stillStands(const Turn& turn, const Step& /*step*/, Plan& /*plan*/)
{
    return turn.population.board[turn.cell];
}

/// What `move` does to a creature, for words that walk. It turns towards the cell.
bool canWalkTo(const Turn& turn, Plan& plan);
void walkTo(Turn& turn, const Step& step, const Plan& plan);

inline void gainEnergy(Turn& turn, Energy amount)
{
    turn.self->energy = std::clamp(turn.self->energy + amount, -kMaxEnergy, turn.maxEnergy);
}

inline void waitFor(Turn& turn, Tick ticks)
{
    turn.waits = std::min(turn.waits + ticks, kMaxDuration);
}

/// A random one of the step's creatures on a cell. Most cells have none or a solid one, which takes no call
/// to find out.
inline CreatureRef creatureIn(const Turn& turn, const Step& step, Cell cell, Sense sense = Sense::Touch,
                              std::span<const Step> where = {})
{
    const Things& things = step.matcher.things;
    CreatureRef found;
    for (const SpeciesId species : things.fauna) {
        const Population& others = turn.engine.populations[species];
        const CreatureRef first{species, turn.engine.firstOn(others, cell)};
        if (first.handle == Handle::None)
            continue;
        if (found || !others.solid || !where.empty() || !things.states.empty() || first == turn.who() ||
            (sense == Sense::Sight && !isInView(others, turn.engine.creatureAt(first))))
            return creatureIn(turn, things, cell, keyed(turn.key, step.salt), sense, where);
        found = first;
    }
    return found;
}

/// Sets the quarry to one of the step's creatures there that passes `where`. If there is none, the cell
/// itself has to pass, and to match for something other than a creature.
inline bool aimAt(Turn& turn, const Step& step, Cell cell, Sense sense = Sense::Touch)
{
    const CreatureRef quarry = creatureIn(turn, step, cell, sense, step.tests);
    const bool mayBeOnlyCreatures = sense == Sense::Sight || !step.matcher.things.fauna.empty();
    if (!quarry && ((mayBeOnlyCreatures && !holdsScenery(turn, step.matcher, cell)) ||
                    !passesAll(turn, step.tests, {cell, turn.orientation()})))
        return false;
    turn.target = cell;
    turn.quarry = quarry;
    return true;
}

/// The target creature if the step may take it, or else one of the step's creatures on the cell.
inline CreatureRef preyIn(const Turn& turn, const Step& step, Plan& plan)
{
    if (plan.aim == Aim::Kind::Target && turn.quarry && step.ownAs<SpeciesSet>()[turn.quarry.species] &&
        !turn.engine.creatureAt(turn.quarry).has(Creature::Gone) &&
        step.matcher.things.matchesIn(turn.quarry.species, turn.engine.creatureAt(turn.quarry).state)) {
        plan.aimAt(turn,
                   turn.cells.cellOf(turn.engine.creatureAt(turn.quarry).cell)); // It may have been pushed.
        return turn.quarry;
    }
    return creatureIn(turn, step, plan.cell);
}

/// For an action that takes one of these through preyIn() or holdsPlant().
void prepareTaking(Step& step, Compiler& compiler, Things things);

/// A new plant or creature, which has a starting energy and costs its maker nothing. It takes the place of
/// one of the step's things.
bool canCreate(const Turn& turn, const Step& step, Plan& plan, SpeciesId species);
void create(Turn& turn, const Step& step, const Plan& plan, SpeciesId species, Lineage::Way way);

/// The target `seen`.
bool findSeen(Turn& turn, const Step& step);
void runSeen(Turn& turn, const Step& step);
void prepareSeen(Step& step, Compiler& compiler);

/// A pattern, compiled.
struct Stencil {
    struct Sign {
        Offset offset;
        Offsets offsets;
        Matcher matcher;
    };

    std::vector<Sign> signs;
    Variants variants = 1;
    RingTable byOpenRing;
};

} // namespace warren
