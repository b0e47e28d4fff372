#include "core/engine/phase.h"

#include "core/engine/interpreter.h"
#include "core/engine/life.h"
#include "core/engine/prefetch.h"
#include "core/engine/senses.h"
#include "core/engine/settle.h"

#include <numeric>

namespace warren {
namespace {

using Queue = std::vector<std::uint32_t>;

/// What all the turns of a band have in common, where the compiler can see that no turn changes it.
struct PhaseConstants {
    explicit PhaseConstants(const Turn& turn)
        : program(turn.population.program), now(turn.engine.now), upkeep(turn.species.upkeep),
          maxEnergy(turn.species.maxEnergy),
          bornSince(turn.species.lifespan == 0 ? INT32_MIN : now - turn.species.lifespan),
          activities(&turn.tallies.of(Figure::ActivityTicks, turn.population.id)),
          starved(
              &turn.tallies.of(Figure::Deaths, turn.population.id, static_cast<std::size_t>(Cause::Starved)))
    {
    }

    const Program& program;
    Tick now;
    Energy upkeep;
    Energy maxEnergy;
    Tick bornSince; // Any other is too old.

    std::int64_t* activities; // These two are in the thread's tallies.
    std::int64_t* starved;
};

/// Puts their slots at the front of the queue.
std::span<std::uint32_t> creaturesDue(const Band& band, Tick now, Queue& queue)
{
    if (queue.size() < band.size())
        queue.resize(2 * band.size());
    std::uint32_t* const slots = queue.data();
    std::size_t count = 0;
    std::uint32_t slot = 0;
#pragma GCC unroll 4
    for (const Creature& creature : band) {
        slots[count] = slot++;
        count += std::size_t{creature.dueAt <= now};
    }
    return {slots, count};
}

[[gnu::noinline]] void transform(Turn& turn)
{
    Engine& engine = turn.engine;
    Population& next = engine.populations[turn.becomes];
    if (next.solid && !turn.population.solid && (turn.cells[turn.cell] & kTaken) != 0)
        return;
    Creature creature = *turn.self;
    creature.recentRules = 0;
    removeCreature(engine, turn.tallies, turn.who());
    const CreatureRef successor{next.id, addCreature(engine, turn.tallies, next, turn.band, creature)};
    for (std::size_t column = 0; column < next.columns; ++column)
        engine.valueOf(successor, column) = engine.valueOf(turn.who(), column);
}

/// Where no list has to follow, it takes no branch, since for some species none could predict it.
void starveIf(bool starves, Turn& turn, int& starved)
{
    if (turn.isListed) {
        if (starves)
            killCreature(turn.engine, turn.tallies, turn.who(), Cause::Starved);
        return;
    }
    turn.self->flags |= Creature::Gone * int{starves};
    starved += int{starves};
}

void takeCreatureTurn(Turn& turn, const PhaseConstants& phase, int& starved)
{
    turn.self->energy = std::min(turn.self->energy - phase.upkeep, phase.maxEnergy);
    if (turn.self->bornAt < phase.bornSince) [[unlikely]]
        return killCreature(turn.engine, turn.tallies, turn.who(), Cause::OldAge);

    const CompiledRule& rule = followRules(turn, phase.program);
    Creature& self = *turn.self;
    if (self.has(Creature::Gone))
        return;

    Tick ticks = rule.takes;
    if (ticks + turn.waits > 1) {
        ticks = std::min(ticks + turn.waits, kMaxDuration);
        self.energy = static_cast<Energy>(
            std::max<std::int64_t>(self.energy - std::int64_t{ticks - 1} * phase.upkeep, -kMaxEnergy));
    }
    phase.activities[rule.activity] += ticks;
    self.dueAt = phase.now + ticks;
    if (&rule != &phase.program.idle) {
        const std::uint32_t number = rule.index + 1;
        self.recentRules =
            std::array{self.recentRules << 8 | number, self.recentRules}[(self.recentRules & 0xff) == number];
    }
    self.target = rule.aims ? turn.cells.pointOf(turn.target) : kNowhere;
    self.quarry = rule.aims ? turn.quarry.species : kNoSpecies;

    if (turn.becomes != kNoSpecies && self.energy >= 0) [[unlikely]]
        transform(turn);
    else
        starveIf(self.energy < 0, turn, starved);
}

/// What a turn starts from. It is worked out some turns early, so that the turn does not wait for it.
struct Upcoming {
    Creature* self;
    std::uint64_t key;
    Cell cell;
    Handle handle;
};

[[gnu::flatten]] void creaturesAct(Turn& turn, std::span<const std::uint32_t> due, std::uint64_t key)
{
    Band& band = (*turn.population.herd)[turn.band];
    const PhaseConstants phase(turn);
    const bool isLarge = outgrowsCache(turn.engine.world.size());
    const bool looksAhead = isLarge && !prefetchBand(turn, due.size());
    int starved = 0;
    std::array<Upcoming, 16> upcoming;
    for (std::size_t first = 0; first < due.size(); first += upcoming.size()) {
        const std::span batch = std::span(upcoming).first(std::min(upcoming.size(), due.size() - first));
        for (const std::uint32_t* slot = &due[first]; Upcoming & next : batch) {
            Creature& self = band[*slot];
            next = {&self, turnKey(key, self.id), turn.cells.cellOf(self.cell), handleOf(turn.band, *slot++)};
            if (looksAhead)
                prefetchAround(turn, self.cell);
            if (isLarge) {
                __builtin_prefetch(&turn.cells[next.cell]);
                __builtin_prefetch(&turn.cells[next.cell - turn.cells.stride()]);
                __builtin_prefetch(&turn.cells[next.cell + turn.cells.stride()]);
            }
        }
        if (isLarge)
            for (std::size_t next = first + 16; next < std::min(first + 32, due.size()); ++next) {
                __builtin_prefetch(&band[due[next]]);
                __builtin_prefetch(&band[due[next]].recentRules);
            }
        for (Upcoming& next : batch) {
            if (turn.isListed) {
                // Since the phase began, one of its own kind may have eaten it or pushed it out of the band.
                if (next.self->has(Creature::Gone) || bandOf(next.self->cell.y) != turn.band)
                    continue;
                next.cell = turn.cells.cellOf(next.self->cell);
            }
            turn.begin(*next.self, next.handle, next.key, next.cell);
            takeCreatureTurn(turn, phase, starved);
        }
    }
    *phase.starved += starved;
    turn.tally.living -= starved;
    turn.tally.untidyBands |= std::uint64_t{starved > 0} << turn.band;
}

/// The bits of a row's word that are visited in this tick: each once in `pace` ticks, in a scattered order.
std::uint64_t visitedBits(Tick now, Tick pace)
{
    static constexpr auto kFirstBits = [] {
        std::array<int, kWordBits> order{};
        std::iota(order.begin(), order.end(), 0);
        Random(0).shuffle(std::span<int>(order));
        std::array<std::uint64_t, kWordBits + 1> first{};
        for (int count = 0; count < kWordBits; ++count)
            first[count + 1] = first[count] | std::uint64_t{1} << order[count];
        return first;
    }();
    const std::int64_t phase = now % pace;
    return kFirstBits[phase * kWordBits / pace] ^ kFirstBits[(phase + 1) * kWordBits / pace];
}

/// Puts their ids at the front of the queue, row by row.
std::span<std::uint32_t> plantsDue(const Turn& turn, Queue& queue)
{
    const Population& population = turn.population;
    const Rect rows = areaOfBand(turn.band, turn.engine.world.size());
    const std::uint64_t visited = visitedBits(turn.engine.now, turn.species.pace);
    if (visited == 0)
        return {};
    queue.resize(std::max<std::size_t>(queue.size(),
                                       rows.height * (rows.width / kWordBits + 1) * countBits(visited) + 2));
    const bool hasSeveral = (visited & (visited - 1)) != 0;
    const std::uint64_t* words = population.board.wordAt(turn.cells.cellOf({0, rows.y}));
    const std::size_t wordsInARow = turn.cells.stride() / kWordBits;
    std::uint32_t* next = queue.data();
    for (std::uint32_t rowsFirst = plantId({0, rows.y});
         const PlantRow& row : std::span(population.rows).subspan(rows.y, rows.height)) {
        const std::uint64_t mask = std::rotl(visited, row.shift);
        forEachBit(row.plantedWords, [&](int word) {
            // A slow plant has two cells due at most in a word, and no branch could predict how many.
            std::uint64_t bits = words[word] & mask;
            const auto queueNext = [&] {
                *next = rowsFirst + word * kWordBits + __builtin_ctzll(bits | std::uint64_t{1} << 63);
                next += int{bits != 0};
                bits &= bits - 1;
            };
            queueNext();
            if (hasSeveral)
                queueNext();
            while (bits != 0)
                queueNext();
        });
        words += wordsInARow;
        rowsFirst += plantId({0, 1});
    }
    return {queue.data(), next};
}

void takePlantTurn(Turn& turn, const PhaseConstants& phase)
{
    Engine& engine = turn.engine;
    const Species& species = turn.species;
    if (turn.self->bornAt < phase.bornSince)
        return killPlant(engine, turn.tallies, turn.self->cell, Cause::OldAge);
    if (!suits(engine, turn.population, turn.cell))
        return killPlant(engine, turn.tallies, turn.self->cell, Cause::Unsuited);
    turn.cells[turn.cell] |= turn.population.program.suitedHere;
    phase.activities[followRules(turn, phase.program).activity] += species.pace;
}

[[gnu::flatten]] void plantsAct(Turn& turn, std::span<const std::uint32_t> due, std::uint64_t key)
{
    const Engine& engine = turn.engine;
    const PhaseConstants phase(turn);
    const auto cellOf = [](std::uint32_t id) {
        return Point{static_cast<int>(id % kMaxSide), static_cast<int>(id / kMaxSide)};
    };
    const bool looksAhead = outgrowsCache(engine.world.size()) && !prefetchBand(turn, due.size());
    for (std::size_t next = 0; next < due.size(); ++next) {
        if (looksAhead && next + kTurnsAhead < due.size())
            prefetchAround(turn, cellOf(due[next + kTurnsAhead]));
        const Point cell = cellOf(due[next]);
        Creature self{.bornAt = (*engine.plantBornAt)[cell], .cell = cell};
        turn.begin(self, Handle::None, turnKey(key, due[next]), turn.cells.cellOf(cell));
        if (turn.population.board[turn.cell] && self.bornAt != engine.now)
            takePlantTurn(turn, phase);
        turn.self = nullptr;
    }
}

} // namespace

std::int64_t workOf(const Engine& engine, const Population& population)
{
    constexpr int kWorkInATurn = 4;
    const Species& species = *population.species;
    const Program& program = population.program;
    const std::int64_t living = engine.living[population.id];
    const bool onlyGrows =
        population.isPlant() && program.rules.empty() && program.habitat.empty() && species.lifespan == 0;
    return living == 0 || onlyGrows ? 0 : 1 + living / species.pace * kWorkInATurn;
}

std::int64_t workOf(const Engine& engine)
{
    std::int64_t work = 0;
    for (const Population& population : engine.populations)
        work += workOf(engine, population);
    return work;
}

void takeTurns(Engine& engine, Population& population)
{
    const std::int64_t work = workOf(engine, population);
    if (work == 0)
        return;
    if (population.program.goesUnlisted)
        unlist(engine, population);
    const std::uint64_t key = phaseKey(engine.world, engine.now, population.id);
    engine.threads.forEvenThenOddBands(work, [&](int band, int thread) {
        ThreadState& worker = engine.workers[thread];
        Turn turn(engine, population, worker.tallies, band);
        const std::span due = population.isPlant()
                                  ? plantsDue(turn, worker.queue)
                                  : creaturesDue((*population.herd)[band], engine.now, worker.queue);
        for (const SpeciesId made : population.program.makes)
            makeRoom(engine.populations[made], band, due.size() * kMaxBirthsInTurn + due.size());
        Random(keyed(~key, band)).shuffle(due);
        (population.isPlant() ? plantsAct : creaturesAct)(turn, due, key);
    });

    const auto settleIf = [&](SpeciesId species, bool Tallies::Population::* cause) {
        if (std::ranges::any_of(engine.workers,
                                [&](ThreadState& one) { return one.tallies.populations[species].*cause; }))
            settle(engine, engine.populations[species]);
    };
    if (!population.isPlant())
        settle(engine, population);
    for (const SpeciesId made : population.program.makes)
        settleIf(made, &Tallies::Population::hasNewcomers);
    for (const SpeciesId pushed : population.species->swapsWith.fauna)
        settleIf(pushed, &Tallies::Population::hasStrays);
}

} // namespace warren
