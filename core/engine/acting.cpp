#include "core/engine/acting.h"

#include "core/engine/due.h"
#include "core/engine/interpreter.h"
#include "core/engine/life.h"
#include "core/engine/offspring.h"
#include "core/engine/prefetch.h"
#include "core/engine/senses.h"

namespace warren {
namespace {

/// Turns are made ready this many at a time, so that none waits for memory or for its random key.
constexpr std::size_t kBatch = 32;

/// No life is as long, and a tick can still be added to it.
constexpr std::int64_t kEndlessLife = INT64_MAX / 2;

/// What all the turns have in common, where the compiler can see that no turn changes it.
struct Constants {
    explicit Constants(const Turn& turn, std::size_t turns)
        : program(turn.population.program), now(turn.engine.now), pace(turn.species.pace),
          upkeep(turn.species.upkeep),
          bornSince(turn.species.lifespan == 0 ? now - kEndlessLife : now - turn.species.lifespan),
          isLarge(outgrowsCache(turn.engine.world.size())),
          isCached(!isLarge ||
                   (turn.cut &&
                    prefetchArea(turn.engine, turn.population,
                                 turn.cut->areaOf(turn.band).within(turn.engine.world.size()), turns))),
          activities(&turn.tallies.of(Figure::ActivityTicks, turn.population.id))
    {
    }

    const Program& program;
    Tick now;
    Tick pace;
    Energy upkeep;
    std::int64_t bornSince; // Any other is too old.
    bool isLarge;
    bool isCached;            // The cells that they will read are.
    std::int64_t* activities; // In the thread's tallies.
};

std::int32_t vitalOf(const Turn& turn, Vital vital, std::int32_t constant)
{
    const Formula* formula = turn.population.program.vital(vital);
    return formula ? formula->wholeOf(turn, turn.subject()) : constant;
}

Tick paceOf(const Turn& turn)
{
    const SpeciesState* state = turn.species.state(turn.self->state);
    if (!state)
        return vitalOf(turn, Vital::Pace, turn.species.pace);
    const FormulaPtr& formula = turn.population.program.paces[state - turn.species.states.data()];
    return formula ? formula->wholeOf(turn, turn.subject()) : state->pace;
}

Tick varyingEndOfLife(const Turn& turn)
{
    return turn.species.lifespan == 0
               ? std::numeric_limits<Tick>::max()
               : turn.self->bornAt + vitalOf(turn, Vital::Lifespan, turn.species.lifespan) + 1;
}

[[gnu::noinline]] void transform(Turn& turn)
{
    Engine& engine = turn.engine;
    Population& next = engine.populations[turn.becomes];
    if (turn.self->energy < 0 || !hasRoomToBecome(turn, next))
        return fitTo(turn.species, *turn.self, engine.now);
    Creature creature = *turn.self;
    creature.recentRules = 0;
    fitTo(*next.species, creature, engine.now);
    const Lineage lineage(Lineage::Way::Itself, turn, next);
    removeCreature(engine, turn.tallies, turn.who(), turn.cell);
    const CreatureRef successor{
        next.id, addCreature(engine, turn.tallies, next, turn.nurseryFor(creature.cell), creature)};
    Random random(turn.key);
    furnish(engine, successor, lineage, true, random);
}

/// Sets its next turn, and pays the upkeep until then. Returns the ticks that this one takes.
template <bool varies>
std::int64_t rest(Turn& turn, Creature& self, const Constants& constants)
{
    std::int64_t ticks = (varies && turn.takes == 0 ? paceOf(turn) : turn.takes) + turn.waits;
    if (ticks > 1) {
        turn.waits = 0;
        // Both limits are seldom met.
        const std::int64_t left = !varies                            ? self.bornAt - constants.bornSince + 1
                                  : constants.program.lifespanDrifts ? kEndlessLife
                                                                     : varyingEndOfLife(turn) - constants.now;
        if (ticks > std::min<std::int64_t>(left, kMaxDuration)) [[unlikely]]
            ticks = std::min<std::int64_t>(
                turn.becomes == kNoSpecies ? std::clamp<std::int64_t>(left, 1, ticks) : ticks, kMaxDuration);
        const Energy upkeep = varies ? vitalOf(turn, Vital::Upkeep, constants.upkeep) : constants.upkeep;
        self.energy =
            static_cast<Energy>(std::max<std::int64_t>(self.energy - (ticks - 1) * upkeep, -kMaxEnergy));
    }
    self.dueAt = constants.now + static_cast<Tick>(ticks);
    return ticks;
}

void recordForOnlookers(const Turn& turn, Creature& self, const CompiledRule& rule,
                        const Constants& constants)
{
    if (&rule != &constants.program.idle) {
        const std::uint32_t number = rule.index + 1;
        const std::uint32_t longer = self.recentRules << 8 | number;
        self.recentRules = __builtin_expect_with_probability((self.recentRules & 0xff) == number, 1, 0.5)
                               ? self.recentRules
                               : longer;
    }
    self.target = rule.aims ? turn.cells.pointOf(turn.target) : kNowhere;
    self.quarry = rule.aims ? turn.quarry.species : kNoSpecies;
}

/// Returns whether it is left to starve.
template <bool varies>
bool takeCreatureTurn(Turn& turn, Creature& self, const Constants& constants)
{
    if (varies ? varyingEndOfLife(turn) <= constants.now : self.bornAt < constants.bornSince) [[unlikely]] {
        killCreature(turn.engine, turn.tallies, turn.who(), turn.cell, Cause::OldAge);
        return false;
    }
    if (varies) {
        turn.maxEnergy = vitalOf(turn, Vital::MaxEnergy, turn.species.maxEnergy);
        self.energy = std::min(self.energy, turn.maxEnergy);
    }
    self.energy -= varies ? vitalOf(turn, Vital::Upkeep, constants.upkeep) : constants.upkeep;
    turn.takes = varies ? 0 : constants.pace;
    const CompiledRule& rule = followRules(turn, constants.program);
    if (!self.has(Creature::Gone)) [[likely]] {
        constants.activities[rule.activity] += rest<varies>(turn, self, constants);
        recordForOnlookers(turn, self, rule, constants);
        if (turn.becomes == kNoSpecies) [[likely]]
            return self.energy < 0;
        transform(turn);
    }
    turn.waits = 0;
    turn.becomes = kNoSpecies;
    return self.energy < 0 && !self.has(Creature::Gone);
}

/// Makes ready the turns of some that are due, and asks for the memory of the next.
template <bool isListed>
[[gnu::noinline]] void makeReady(const Turn& turn, const Constants& constants, std::span<Actor> batch,
                                 std::span<const std::uint32_t> due, std::uint64_t key)
{
    const Band* const herd = turn.population.herd->data();
    const auto creatureOf = [herd](std::uint32_t handle) {
        return const_cast<Creature*>(&herd[bandOf(Handle{handle})][slotOf(Handle{handle})]);
    };
    const CellIndex cells = turn.cells;
    for (const std::uint32_t* handle = due.data(); Actor & next : batch) {
        Creature* const self = creatureOf(*handle);
        next = {self, turnKey(key, self->id), cells.cellOf(self->cell), Handle{*handle++}};
    }
    if (!constants.isLarge)
        return;
    for (const Actor& next : batch) {
        for (const Cell cell : {next.cell - cells.stride(), next.cell, next.cell + cells.stride()}) {
            __builtin_prefetch(&turn.cells[cell]);
            if (isListed && !constants.isCached)
                __builtin_prefetch(turn.population.occupancy.headAt(cell));
        }
    }
    due = due.subspan(batch.size());
    for (const std::uint32_t handle : due.first(std::min(kBatch, due.size()))) {
        __builtin_prefetch(creatureOf(handle));
        __builtin_prefetch(&creatureOf(handle)->recentRules);
    }
}

/// Only if its own kind can reach it `isListed`, and `varies` is its program's.
template <bool isListed, bool varies>
[[gnu::flatten]] void creaturesAct(Turn& turn, std::span<const std::uint32_t> due, std::uint64_t key)
{
    const Constants constants(turn, due.size());
    const bool mayBePutOff = turn.cut && !turn.population.actsIn.empty();
    std::int64_t starved = 0;
    std::array<Actor, kBatch> upcoming;
    while (!due.empty()) {
        const std::span batch = std::span(upcoming).first(std::min(kBatch, due.size()));
        makeReady<isListed>(turn, constants, batch, due, key);
        due = due.subspan(batch.size());
        for (const Actor& next : batch) {
            Creature& self = *next.self;
            // Since the batch began, one of its own kind may have eaten it or pushed it.
            if (isListed &&
                (self.has(Creature::Gone) || (mayBePutOff && turn.population.isPutOff(next.handle))))
                continue;
            turn.begin(next);
            if (isListed)
                turn.cell = turn.cells.cellOf(self.cell);
            const bool starves = takeCreatureTurn<varies>(turn, self, constants);
            if (!isListed) { // For some species no branch could predict it.
                self.flags |= Creature::Gone * int{starves};
                starved += int{starves};
            } else if (starves) {
                killCreature(turn.engine, turn.tallies, turn.who(), turn.cell, Cause::Starved);
            }
        }
    }
    turn.tallies.of(Figure::Deaths, turn.population.id, static_cast<std::size_t>(Cause::Starved)) += starved;
    turn.tally.living -= starved;
    turn.tally.untidyBands |= starved > 0 ? kEveryBand : 0;
}

/// For a plant whose pace varies. It is visited in every tick.
bool isDue(const Turn& turn, const Constants& constants)
{
    Value& next = turn.values()[constants.program.nextTurnColumn];
    if (next == 0)
        next =
            constants.now + (std::int64_t{phaseOfPlant(turn.engine, turn.self->cell)} * paceOf(turn) >> 16);
    return next <= constants.now;
}

/// It works on a copy of its numbers, since an action may take it off its cell. Returns the rule followed.
[[gnu::noinline]] const CompiledRule& followRulesWithNumbers(Turn& turn, const Constants& constants,
                                                             Tick& pace)
{
    Engine& engine = turn.engine;
    const Population& population = turn.population;
    Values values; // NOLINT(*-member-init)
    std::copy_n(turn.values(), population.columns, values.begin());
    turn.plantValues = values.data();
    const int column = constants.program.nextTurnColumn;
    if (column != kNoColumn)
        values[column] = 0; // For any successor.
    const CompiledRule& rule = followRules(turn, constants.program);
    const Point cell = turn.self->cell;
    if (const SpeciesId next = std::exchange(turn.becomes, kNoSpecies); next != kNoSpecies) {
        Random random(turn.key);
        if (engine.plantAt(cell) == next)
            furnishPlant(engine, engine.populations[next], cell, engine.now,
                         Lineage(Lineage::Way::Itself, turn, engine.populations[next]), random);
    } else if (engine.plantAt(cell) == population.id && (*engine.plantBornAt)[cell] == turn.self->bornAt) {
        if (column != kNoColumn)
            values[column] = constants.now + (pace = paceOf(turn));
        std::copy_n(values.begin(), population.columns, engine.valuesAt(cell));
        if (engine.plantStates)
            (*engine.plantStates)[cell] = turn.self->state;
    }
    turn.plantValues = nullptr;
    return rule;
}

/// Whether a plant that was visited has its turn.
template <bool isPlain>
bool livesToItsTurn(Turn& turn, const Constants& constants)
{
    Engine& engine = turn.engine;
    const Program& program = constants.program;
    const Point cell = turn.self->cell;
    const bool varies = !isPlain && program.varies;
    if (!isPlain && engine.plantPhases && engine.crept[cell] == engine.now)
        return false;
    if (!isPlain && engine.plantStates)
        turn.self->state = (*engine.plantStates)[cell];
    if (varies ? varyingEndOfLife(turn) <= constants.now : turn.self->bornAt < constants.bornSince) {
        killPlant(engine, turn.tallies, cell, Cause::OldAge);
        return false;
    }
    if (varies && (program.nextTurnColumn != kNoColumn
                       ? !isDue(turn, constants)
                       : constants.now % constants.pace !=
                             std::int64_t{phaseOfPlant(engine, cell)} * constants.pace >> 16))
        return false;
    if (!suits(engine, turn.population, turn.cell, true)) {
        killPlant(engine, turn.tallies, cell, Cause::Unsuited);
        return false;
    }
    if (!isPlain && engine.plantPhases && turn.species.lifespan > 0 && (*engine.plantPhases)[cell] != 0)
        expectWithering(engine, turn.tallies, turn.species, cell);
    return true;
}

bool hasNumbers(const Population& plant)
{
    return plant.columns > 0 || plant.firstState != 0;
}

/// It `isPlain` if it has no numbers of its own, and no plant has states or moves.
template <bool isPlain>
[[gnu::flatten]] void plantsAct(Turn& turn, std::span<const std::uint32_t> due, std::uint64_t key)
{
    constexpr std::size_t kAhead = 8;
    const Constants constants(turn, due.size());
    const Grid<Tick>& bornAt = *turn.engine.plantBornAt;
    const auto prefetch = [&](std::uint32_t id) {
        const Point cell = cellOfPlant(id);
        __builtin_prefetch(&bornAt[cell]);
        __builtin_prefetch(&turn.cells[turn.cells.cellOf(cell)]);
        if (!constants.isCached)
            prefetchAround(turn.engine, turn.population, turn.cells.cellOf(cell));
    };
    Creature self;
    forEachPrefetched(due, constants.isLarge ? kAhead : 0, prefetch, [&](std::uint32_t id) {
        self.cell = cellOfPlant(id);
        self.bornAt = bornAt[cellOfPlant(id)];
        turn.begin({&self, turnKey(key, id), turn.cells.cellOf(cellOfPlant(id))});
        // The one that was due here may have given way to another.
        if (!turn.population.board[turn.cell] || self.bornAt == constants.now ||
            !livesToItsTurn<isPlain>(turn, constants))
            return;
        turn.cells[turn.cell] |= constants.program.suitedHere;
        Tick pace = constants.pace;
        const CompiledRule& rule = !isPlain && hasNumbers(turn.population)
                                       ? followRulesWithNumbers(turn, constants, pace)
                                       : followRules(turn, constants.program);
        constants.activities[rule.activity] += pace;
        turn.becomes = kNoSpecies;
    });
    turn.self = nullptr;
}

bool isPlain(const Engine& engine, const Population& plant)
{
    return !hasNumbers(plant) && !plant.program.varies && !engine.plantPhases && !engine.plantStates;
}

} // namespace

void endDriftingLives(Engine& engine, Population& population)
{
    Turn turn(engine, population, engine.tallies());
    for (int band = 0; band < std::ssize(*population.herd); ++band) {
        for (std::size_t slot = 0; Creature & one : (*population.herd)[band]) {
            turn.begin({&one, 0, engine.cells.cellOf(one.cell), handleOf(band, slot++)});
            if (!one.has(Creature::Gone) && varyingEndOfLife(turn) <= engine.now)
                killCreature(engine, turn.tallies, turn.who(), turn.cell, Cause::OldAge);
        }
    }
}

void act(Turn& turn, std::span<const std::uint32_t> due, std::uint64_t key)
{
    if (turn.population.isPlant())
        (isPlain(turn.engine, turn.population) ? plantsAct<true> : plantsAct<false>)(turn, due, key);
    else if (turn.population.program.varies)
        (turn.isListed ? creaturesAct<true, true> : creaturesAct<false, true>)(turn, due, key);
    else
        (turn.isListed ? creaturesAct<true, false> : creaturesAct<false, false>)(turn, due, key);
}

} // namespace warren
