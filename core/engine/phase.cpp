#include "core/engine/phase.h"

#include "core/engine/acting.h"
#include "core/engine/due.h"
#include "core/engine/settle.h"

namespace warren {
namespace {

constexpr int kWorkInATurn = 4;
constexpr int kBandsInReach = 3; // One is dealt to its own band, or to one beside it.

/// It is 0 only if there is none.
std::int64_t phaseWorkOf(const Engine& engine, const Population& population)
{
    const std::int64_t living = engine.living[population.id];
    const bool onlyGrows = population.isPlant() && population.program.rules.empty() && population.program.habitat.empty();
    return living == 0 || onlyGrows ? 0 : 1 + living / population.species->pace * kWorkInATurn;
}

void actInOneOrder(Engine& engine, Population& population, std::uint64_t key)
{
    ThreadState& worker = engine.workers.front();
    std::size_t count = 0;
    for (int band = 0; band < std::ssize(*population.herd); ++band)
        count = queueDue(engine, population, band, worker.queue, count);
    const std::span due(worker.queue.data(), count);
    Random(~key).shuffle(due);
    Turn turn(engine, population, worker.tallies);
    act(turn, due, key);
}

/// The queues of those from one band that have been dealt to another, by column.
std::span<Queue> queuesOf(Engine& engine, const Tiling& tiling, int from, int to)
{
    return std::span(engine.tileQueues).subspan((from * kBandsInReach + 1 + to - from) * tiling.columns(), tiling.columns());
}

void deal(Engine& engine, Population& population, const Tiling& tiling, int band, Queue& room, Random random)
{
    const std::span queues(queuesOf(engine, tiling, band, band - 1).data(), kBandsInReach * tiling.columns());
    for (Queue& queue : queues)
        queue.clear();
    const Band& members = (*population.herd)[band];
    std::uint8_t* actsIn = nullptr;
    if (!population.actsIn.empty()) {
        population.actsIn[band].resize(members.size());
        actsIn = population.actsIn[band].data();
    }
    const std::size_t count = queueDue(engine, population, band, room, 0);
    const bool isPlant = population.isPlant();
    Random::Run draws(random);
    for (const std::uint32_t one : std::span(room).first(count)) {
        const Point tile = tiling.tileOf(isPlant ? cellOfPlant(one) : Point(members[slotOf(Handle{one})].cell), draws.next());
        queues[(1 + tile.y - band) * tiling.columns() + tile.x].push_back(one);
        if (actsIn)
            actsIn[slotOf(Handle{one})] = static_cast<std::uint8_t>(tile.y);
    }
}

void actInTiles(Engine& engine, Population& population, std::uint64_t key, std::int64_t work)
{
    const Tiling tiling(engine.world.size(), *population.species, work / kWorkInATurn, ~key);
    const int bands = bandCount(engine.world.size());
    engine.tileQueues.resize(std::max<std::size_t>(engine.tileQueues.size(), bands * kBandsInReach * tiling.columns()));
    if (population.solid && population.species->swapsWith.includes(population.id))
        population.actsIn.resize(bands);
    engine.threads.forEachBand(work, [&](int band, int thread) {
        deal(engine, population, tiling, band, engine.workers[thread].queue, Random(keyed(key + 1, band)));
    });
    engine.threads.forBands(tiling.waves(), work, [&](int band, int thread) {
        ThreadState& worker = engine.workers[thread];
        Turn turn(engine, population, worker.tallies, &tiling, band);
        Random random(keyed(key + 2, band));
        for (const int first : {tiling.firstColumn(), 1 - tiling.firstColumn()}) {
            for (int column = first; column < tiling.columns(); column += 2) {
                std::size_t count = 0;
                for (int from = std::max(band - 1, 0); from <= std::min(band + 1, bands - 1); ++from) {
                    const Queue& dealt = queuesOf(engine, tiling, from, band)[column];
                    worker.queue.resize(std::max(worker.queue.size(), count + dealt.size()));
                    count = std::ranges::copy(dealt, worker.queue.data() + count).out - worker.queue.data();
                }
                const std::span due(worker.queue.data(), count);
                random.shuffle(due);
                act(turn, due, key);
            }
        }
    });
}

void runPhase(Engine& engine, Population& population, std::uint64_t key)
{
    if (population.program.goesUnlisted)
        unlist(engine, population);
    if (const std::int64_t work = phaseWorkOf(engine, population); engine.threads.isWorthSharing(work))
        actInTiles(engine, population, key, work);
    else
        actInOneOrder(engine, population, key);

    if (!population.isPlant())
        settle(engine, population);
    for (const auto* touched : {&std::as_const(population.program.makes), &population.species->swapsWith.fauna})
        for (const SpeciesId species : *touched)
            if (std::ranges::any_of(engine.workers, [&](ThreadState& one) { return one.tallies.populations[species].hasStrays; }))
                settle(engine, engine.populations[species]);
}

} // namespace

std::int64_t workOf(const Engine& engine)
{
    std::int64_t work = 0;
    for (const Population& population : engine.populations)
        work += phaseWorkOf(engine, population);
    return work;
}

void takeTurns(Engine& engine)
{
    engine.threads.expect(workOf(engine));
    engine.order.clear();
    for (const SpeciesId species : engine.design->listed)
        if (phaseWorkOf(engine, engine.populations[species]) != 0)
            engine.order.emplace_back(phaseKey(engine.world, engine.now, species), species);
    if (engine.design->scenario.turns == Turns::Shuffled)
        std::ranges::sort(engine.order, {}, [](const auto& entry) { return keyed(entry.first, 0); });
    for (const auto& [key, species] : engine.order)
        runPhase(engine, engine.populations[species], key);
}

} // namespace warren
