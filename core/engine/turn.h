// What is known of one creature's or plant's turn while it is being taken.
#pragma once

#include "core/engine/cut.h"
#include "core/engine/engine.h"
#include "core/world/random.h"

#include <stdexcept>

namespace warren {

/// What a test is asked about: whoever asks, on its own cell, or its target.
struct Subject {
    Cell cell = 0;
    Orientation orientation = 0;
    const Creature* creature = nullptr; // Null for a target that is only a cell, or the plant on it.
    CreatureRef who;
};

/// Whose turn it is.
struct Actor {
    Creature* self = nullptr; // A plant is given as a Creature with a cell and a birth.
    std::uint64_t key = 0;
    Cell cell = 0;
    Handle handle = Handle::None;
};

struct Turn : Actor {
    Turn(Engine& engine, Population& population, Tallies& tallies, const Cut* cut = nullptr, int band = 0,
         int thread = 0)
        : engine(engine), cells(engine.cells), population(population), species(*population.species),
          tallies(tallies), fired(&tallies.of(Figure::RuleFired, population.id)),
          tally(tallies.populations[population.id]), cut(cut), band(band), thread(thread),
          maxEnergy(population.maxEnergy), room(population.room),
          isListed(population.solid || population.listing == Listing::Current),
          ownClasses(population.isPlant() ? engine.plantClasses & ~kPlanted
                     : population.solid   ? population.classes
                                          : 0)
    {
    }

    /// For tests and for `can`, which change nothing, on behalf of a creature that is a copy or is made up.
    static Turn ofOnlooker(const Engine& engine, SpeciesId species, Creature& creature,
                           Handle handle = Handle::None)
    {
        auto& unchanged = const_cast<Engine&>(engine);
        Turn turn(unchanged, unchanged.populations[species], unchanged.tallies());
        turn.begin({&creature, 0, engine.cells.cellOf(creature.cell), handle});
        if (handle == Handle::None && !turn.population.isPlant())
            turn.ownClasses = 0;
        return turn;
    }

    Engine& engine;
    CellView cells;
    Population& population;
    const Species& species;
    Tallies& tallies;
    std::int64_t* fired; // In those, by rule.
    Tallies::Population& tally;
    const Cut* cut; // Null if the phase is not cut up,
    int band;       // and else the one at work.
    int thread;
    Energy maxEnergy;
    ClassMask room;     // Its population's.
    bool isListed;      // Only then can its own kind reach it.
    Classes ownClasses; // What it adds to its own cell, and does not see there.

    const CompiledRule* followed = nullptr; // The last that has applied.
    const Step* resumesAt = nullptr;
    RuleSet possible = kEveryRule; // By the program's filter.
    Facing facingBefore = 0;       // The rule in hand may have turned it to a variant.

    Cell target = 0;
    CreatureRef quarry;                 // What the target holds.
    Facing side = 0;                    // See Meaning::picksSide.
    const Plant* targetPlant = nullptr; // If null, the plant on the target is read as it is now.
    Value* plantValues =
        nullptr; // A plant's own, which last its turn out. If null, they are read on its cell.
    Tick takes = 0;
    Tick waits = 0;         // This and `becomes` are put back by whoever has used them.
    Orientation mirror = 0; // kMirrored while a mirrored variant is at work.
    SpeciesId becomes = kNoSpecies;
    int idleActions = 0; // Those of the rule in hand that succeeded and changed nothing, as in digging floor.

    void begin(const Actor& actor) { static_cast<Actor&>(*this) = actor; }

    /// For addCreature().
    int nurseryFor(Point newborn) const { return cut ? band : bandOf(newborn.y); }

    CreatureRef who() const { return {population.id, handle}; }
    Orientation orientation() const { return self->facing | mirror; }
    Subject subject() const { return {cell, self->facing, self, who()}; }

    Value* values() const
    {
        return !population.isPlant() ? engine.valuesOf(who())
               : plantValues         ? plantValues
                                     : engine.valuesAt(self->cell);
    }

    /// Its own number in the column of a step's word.
    Value& value(const Step& step) const
    {
        if (step.column == kNoColumn)
            throw std::logic_error("a word uses a column that its descriptor does not declare");
        return values()[step.column];
    }

    /// That of whoever a test is about. Nothing for a cell, a plant, or a target that has no such column.
    std::optional<Value> value(const Step& test, const Subject& subject) const
    {
        if (subject.who.handle == Handle::None)
            return std::nullopt;
        const int column = test.targetsColumn.empty() ? test.column : test.targetsColumn[subject.who.species];
        return column == kNoColumn ? std::nullopt : std::optional(engine.valuesOf(subject.who)[column]);
    }

    /// What a word's descriptor has as its `state`.
    template <class T>
    T& state(const State<T>& declared) const
    {
        if (!engine.world.has(declared))
            throw std::logic_error("a word uses state that its descriptor does not declare");
        return engine.world.make(declared);
    }

    /// One draw. Each step has an odd salt of its own, and the product's high half is the random part.
    std::uint64_t draw(std::uint64_t salt) const { return key * salt; }
    Random random(const Step& step) const { return Random(key + step.salt); }
};

inline void runNext(Turn& turn, const Step& step)
{
    const Step& next = (&step)[1];
    next.run(turn, next);
}

inline void runOtherwise(Turn& turn, const Step& step)
{
    step.otherwise->run(turn, *step.otherwise);
}

/// Makes a StepFunction of `bool succeeds(Turn&, const Step&)`. Each step ends by calling the next, which
/// compiles to a jump, and a processor predicts those better than it does one call in a loop.
template <auto succeeds>
[[gnu::flatten, gnu::noinline]] void runStep(Turn& turn, const Step& step)
{
    if (succeeds(turn, step))
        runNext(turn, step);
    else
        runOtherwise(turn, step);
}

/// All of a phase's random numbers follow from this.
inline std::uint64_t phaseKey(const World& world, Tick tick, SpeciesId species)
{
    return keyed(keyed(keyed(0, world.randomKey()), tick), species);
}

constexpr std::uint64_t turnKey(std::uint64_t phase, std::uint64_t id)
{
    const std::uint64_t key = (phase ^ id) * 0x9e3779b97f4a7c15ULL;
    return key ^ key >> 32;
}

} // namespace warren
