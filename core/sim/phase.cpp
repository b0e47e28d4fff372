#include "core/sim/phase.h"

#include "core/sim/batch.h"
#include "core/sim/prefetch.h"
#include "core/sim/settle.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace warren {
namespace {

constexpr std::size_t kMostMadeInATurn = 5; // Four creatures, and what it becomes.

std::uint64_t phaseKey(const Engine& engine, const Population& population)
{
    return keyed(keyed(keyed(0, engine.world.seed), engine.now), population.id);
}

void shuffle(std::span<std::uint32_t> due, std::uint64_t key, int band)
{
    Random(keyed(~key, band)).shuffle(due);
}

void killAll(Batch& batch, Lanes lanes, Cause cause)
{
    batch.forEach(lanes, [&](Turn& turn) {
        removeCreature(batch.engine, batch.tallies, batch.population, turn.handle, *turn.self);
        countDeath(batch.tallies, batch.population.id, cause);
    });
}

/// Returns the lanes of those that go on to follow their rules.
WARREN_INNER_LOOP Lanes beginTurns(Batch& batch, std::span<const std::uint32_t> queue, std::uint64_t key)
{
    const Species& species = batch.species;
    const Tick now = batch.engine.now;
    const int band = batch.band;
    const Energy upkeep = species.upkeep;
    const Energy maxEnergy = species.maxEnergy;
    Creature* const creatures = batch.engine.world.herds[batch.population.id][band].data();
    // Since the phase began, one of its own kind may have eaten it or pushed it out of the band.
    const Creature& first = creatures[queue.front()];
    if (batch.population.listed && (first.has(Creature::Gone) || bandOf(first.cell.y) != band))
        return 0;
    Turn* turn = batch.turns.data();
    for (const std::uint32_t slot : queue) {
        Creature& self = creatures[slot];
        self.energy = std::min(self.energy - upkeep, maxEnergy);
        (turn++)->begin(self, handleOf(band, slot), key, self.id);
    }
    const Lanes lanes = ~Lanes{0} >> (kLanes - queue.size());
    if (species.lifespan == 0)
        return lanes;
    const Lanes old =
        batch.where(lanes, [&](const Turn& turn) { return now - turn.self->bornAt > species.lifespan; });
    killAll(batch, old, Cause::OldAge);
    return lanes & ~old;
}

void transform(Batch& batch, Turn& turn)
{
    Population& next = batch.engine.populations[turn.becomes];
    if (next.species->solid && !batch.species.solid && batch.engine.solids[turn.cell()])
        return;
    Creature creature = *turn.self;
    creature.recentRules = 0;
    removeCreature(batch.engine, batch.tallies, batch.population, turn.handle, *turn.self);
    addCreature(batch.engine, batch.tallies, next, batch.band, creature);
}

/// `brief` promises that each of the turns takes one tick. Returns the lanes that starve.
template <bool brief>
WARREN_INNER_LOOP Lanes spendTicks(Batch& batch, const CompiledRule* rule, Tick takes, Lanes lanes)
{
    const Species& species = batch.species;
    const Tick now = batch.engine.now;
    const std::uint32_t number = rule ? rule->index + 1 : 0;
    const bool aimed = rule && rule->aims;
    std::int64_t spent = 0;
    const Lanes starved = batch.where(lanes, [&](Turn& turn) {
        Creature& self = *turn.self;
        const Tick ticks = brief ? 1 : std::min(takes + turn.waits, kMaxDuration);
        spent += ticks;
        self.dueAt = now + ticks;
        if (ticks > 1)
            self.energy = static_cast<Energy>(std::clamp<std::int64_t>(
                self.energy - std::int64_t{ticks - 1} * species.upkeep, -kMaxEnergy, species.maxEnergy));
        if (number != 0)
            self.recentRules = self.recentRules << 8 * int{(self.recentRules & 0xff) != number} | number;
        self.target = aimed ? turn.target : kNowhere;
        self.quarry = aimed ? turn.quarry.species : kNoSpecies;
        return self.energy < 0;
    });
    batch.tallies.of(Figure::ActivityTicks, batch.population.id, rule ? rule->activity : 0) += spent;
    return starved;
}

/// `rule` is the last that applied in these lanes, if any did.
Lanes spendTime(Batch& batch, const CompiledRule* rule, Lanes lanes)
{
    const Tick takes = rule && rule->takes != 0 && !rule->continues ? rule->takes : batch.species.pace;
    return takes == 1 && !batch.population.program.waits ? spendTicks<true>(batch, rule, takes, lanes)
                                                         : spendTicks<false>(batch, rule, takes, lanes);
}

void endTurns(Batch& batch, Lanes alive)
{
    Lanes left = alive;
    Lanes starved = 0;
    for (auto firing = batch.firings.rbegin(); firing != batch.firings.rend(); ++firing) {
        starved |= spendTime(batch, firing->rule, left & firing->lanes);
        left &= ~firing->lanes;
    }
    if (left != 0)
        starved |= spendTime(batch, nullptr, left);
    killAll(batch, starved, Cause::Starved);
    if (batch.population.program.transforms)
        batch.forEach(alive & ~starved, [&](Turn& turn) {
            if (turn.becomes != kNoSpecies)
                transform(batch, turn);
        });
}

void makeRoomForNewcomers(Batch& batch, std::size_t turns)
{
    for (const SpeciesId species : batch.population.program.makes)
        makeRoom(batch.engine, batch.engine.populations[species], batch.band, turns * kMostMadeInATurn);
}

void creaturesAct(Engine& engine, Population& population, int band, Worker& worker)
{
    const std::span<const Creature> creatures = engine.world.herds[population.id][band];
    if (worker.due.size() < creatures.size())
        worker.due.resize(2 * creatures.size());
    std::uint32_t* const queue = worker.due.data();
    const Tick now = engine.now;
    std::size_t count = 0;
    for (std::uint32_t slot = 0; slot < creatures.size(); ++slot) {
        queue[count] = slot;
        count +=
            std::size_t{creatures[slot].dueAt <= now} & std::size_t{!creatures[slot].has(Creature::Gone)};
    }
    if (count == 0)
        return;
    const std::span due(queue, count);
    const std::uint64_t key = phaseKey(engine, population);
    shuffle(due, key, band);

    Batch batch{engine, population, *population.species, worker.tallies, worker.turns, worker.firings, band};
    const bool large = outgrowsCache(batch, count);
    if (large)
        prefetchCells(batch);
    const std::size_t width = population.program.batches ? kLanes : 1;
    const bool looksAhead = width == 1 && outgrowsCache(engine.world.size());
    for (std::size_t first = 0; first < count; first += width) {
        if (first % kLanes == 0) {
            makeRoomForNewcomers(batch, std::min<std::size_t>(kLanes, count - first));
            if (large)
                prefetchCreatures(batch, due.subspan(std::min(count, first + kLanes)));
        }
        if (looksAhead && first + kTurnsAhead < count)
            prefetchAround(batch, engine.world.herds[population.id][band][due[first + kTurnsAhead]].cell);
        if (const Lanes lanes = beginTurns(batch, due.subspan(first, std::min(width, count - first)), key))
            endTurns(batch, followRules(batch, lanes));
    }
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

void visitPlant(Batch& batch, Point cell, std::uint64_t key)
{
    Engine& engine = batch.engine;
    const Tick bornAt = engine.world.plantBornAt[cell];
    if (engine.world.plants[cell] != batch.population.id || bornAt == engine.now)
        return;
    if (batch.species.lifespan != 0 && engine.now - bornAt > batch.species.lifespan)
        return killPlant(engine, batch.tallies, cell, Cause::OldAge);
    if (!suits(engine, batch.population, cell))
        return killPlant(engine, batch.tallies, cell, Cause::Unsuited);
    Creature self{.bornAt = bornAt, .cell = cell};
    batch.turns[0].begin(self, Handle::None, key, cell.y * kMaxSide + cell.x);
    followRules(batch, 1);
    const std::uint8_t activity = batch.firings.empty() ? 0 : batch.firings.back().rule->activity;
    batch.tallies.of(Figure::ActivityTicks, batch.population.id, activity) += batch.species.pace;
    batch.turns[0].self = nullptr;
}

void plantsAct(Engine& engine, Population& population, int band, Worker& worker)
{
    const Size size = engine.world.size();
    const std::uint64_t visited = visitedBits(engine.now, population.species->pace);
    std::vector<std::uint32_t>& due = worker.due;
    due.clear();
    for (int y = band * kBandRows; y < std::min(size.height, (band + 1) * kBandRows); ++y) {
        const std::uint64_t mask = std::rotl(visited, static_cast<int>(keyed(population.id, y) % kWordBits));
        for (int x = 0; population.inRow[y] > 0 && x < size.width; x += kWordBits)
            forEachBit(population.cells.wordAt({x, y}) & mask,
                       [&](int bit) { due.push_back(y * kMaxSide + x + bit); });
    }
    const std::uint64_t key = phaseKey(engine, population);
    shuffle(due, key, band);

    Batch batch{engine, population, *population.species, worker.tallies, worker.turns, worker.firings, band};
    const auto cellOfTurn = [&](std::size_t turn) {
        return Point{static_cast<int>(due[turn] % kMaxSide), static_cast<int>(due[turn] / kMaxSide)};
    };
    for (std::size_t turn = 0; turn < due.size(); ++turn) {
        if (outgrowsCache(size) && turn + kTurnsAhead < due.size())
            prefetchAround(batch, cellOfTurn(turn + kTurnsAhead));
        makeRoomForNewcomers(batch, 1);
        visitPlant(batch, cellOfTurn(turn), key);
    }
}

} // namespace

void takeTurns(Engine& engine, Population& population)
{
    const Species& species = *population.species;
    const Program& program = population.program;
    const std::int64_t living = engine.living[population.id];
    const bool onlyGrows =
        population.isPlant() && program.rules.empty() && program.habitat.empty() && species.lifespan == 0;
    if (living == 0 || onlyGrows)
        return;

    if (!program.watchesItself && !species.solid)
        unlist(engine, population);
    const auto act = population.isPlant() ? plantsAct : creaturesAct;
    const std::int64_t turns = living / species.pace * (program.batches ? 1 : 4); // Lone turns cost more.
    engine.threads.forEvenThenOddBands(
        turns, [&](int band, int thread) { act(engine, population, band, engine.workers[thread]); });

    if (!population.isPlant())
        settle(engine, population);
    for (const SpeciesId made : program.makes)
        if (hasNewcomers(engine, engine.populations[made]))
            settle(engine, engine.populations[made]);
    for (const SpeciesId pushed : species.swapsWith.fauna)
        if (std::ranges::any_of(engine.workers,
                                [&](const Worker& one) { return one.tallies.strayed[pushed]; }))
            settle(engine, engine.populations[pushed]);
}

} // namespace warren
