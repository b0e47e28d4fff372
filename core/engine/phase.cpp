#include "core/engine/phase.h"

#include "core/engine/acting.h"
#include "core/engine/due.h"
#include "core/engine/settle.h"

namespace warren {
namespace {

constexpr int kWorkInATurn = 4;

/// It is 0 only if there is none.
std::int64_t phaseWorkOf(const Engine& engine, const Population& population)
{
    const std::int64_t living = engine.living[population.id];
    const bool onlyGrows = population.isPlant() && population.program.rules.empty() &&
                           population.program.habitat.empty() && !population.program.varies;
    return living == 0 || onlyGrows ? 0 : 1 + living / population.visitedEvery * kWorkInATurn;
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

/// Sorts those of a band that are due by the band that they will act in.
void deal(Engine& engine, Population& population, Cut cut, int band, Queue& due, Random random)
{
    const std::size_t count = queueDue(engine, population, band, due, 0);
    BandRoom& room = engine.bandRooms[band];
    for (Queue& queue : room.forDealt)
        queue.resize(std::max(queue.size(), count));
    std::uint32_t* before = room.forDealt[0].data();
    std::uint32_t* same = room.forDealt[1].data();
    std::uint32_t* after = room.forDealt[2].data();
    const std::span<const Creature> members = (*population.herd)[band].creatures;
    std::uint8_t* actsIn = nullptr;
    if (!population.actsIn.empty()) {
        population.actsIn[band].resize(members.size());
        actsIn = population.actsIn[band].data();
    }
    const bool isPlant = population.isPlant();
    Random::Run draws(random);
    for (const std::uint32_t one : std::span(due).first(count)) {
        const int to =
            cut.bandFor(isPlant ? cellOfPlant(one).y : members[slotOf(Handle{one})].cell.y, draws.next());
        *before = *same = *after = one; // No branch could predict it.
        before += int{to < band};
        same += int{to == band};
        after += int{to > band};
        if (actsIn)
            actsIn[slotOf(Handle{one})] = static_cast<std::uint8_t>(to);
    }
    room.dealt = {{{room.forDealt[0].data(), before},
                   {room.forDealt[1].data(), same},
                   {room.forDealt[2].data(), after}}};
}

void actInBand(Engine& engine, Population& population, const Cut& cut, int band, ThreadState& worker,
               std::uint64_t key)
{
    std::size_t count = 0;
    for (int from = std::max(band - 1, 0); from <= band + 1 && from < std::ssize(engine.bandRooms); ++from) {
        const std::span hand = engine.bandRooms[from].dealt[1 + band - from];
        worker.queue.resize(std::max(worker.queue.size(), count + hand.size()));
        count = std::ranges::copy(hand, worker.queue.data() + count).out - worker.queue.data();
    }
    std::span due(worker.queue.data(), count);
    if (!population.actsIn.empty())
        due = {due.begin(), std::ranges::remove_if(due, [&](std::uint32_t one) {
                                return population.isPutOff(Handle{one});
                            }).begin()};
    Random(keyed(key + 2, band)).shuffle(due);
    Turn turn(engine, population, worker.tallies, &cut, band,
              static_cast<int>(&worker - engine.workers.data()));
    act(turn, due, key);
}

void actInBands(Engine& engine, Population& population, std::uint64_t key, std::int64_t work)
{
    const Cut cut(engine.world.size(), *population.species, Random(~key));
    if (population.solid && population.species->swapsWith.includes(population.id))
        population.actsIn.resize(population.herd->size());
    engine.threads.run(3, work, [&](int stage, int band, int thread) {
        ThreadState& worker = engine.workers[thread];
        if (stage == 0)
            deal(engine, population, cut, band, worker.queue, Random(keyed(key + 1, band)));
        else if (stage == 1 + cut.waveOf(band))
            actInBand(engine, population, cut, band, worker, key);
    });
    Queue putOff;
    for (BandRoom& room : engine.bandRooms)
        std::ranges::copy(std::exchange(room.putOff, {}), std::back_inserter(putOff));
    Random(key + 3).shuffle(std::span(putOff));
    Turn turn(engine, population, engine.tallies());
    act(turn, putOff, key);
}

void runPhase(Engine& engine, Population& population, std::uint64_t key)
{
    if (population.program.lifespanDrifts)
        endDriftingLives(engine, population);
    if (population.program.goesUnlisted)
        unlist(engine, population);
    if (const std::int64_t work = phaseWorkOf(engine, population); engine.threads.isWorthSharing(work))
        actInBands(engine, population, key, work);
    else
        actInOneOrder(engine, population, key);

    if (!population.isPlant())
        settle(engine, population);
    for (const auto* touched :
         {&std::as_const(population.program.makes), &population.species->swapsWith.fauna})
        for (const SpeciesId species : *touched)
            if (std::ranges::any_of(engine.workers, [&](ThreadState& one) {
                    return one.tallies.populations[species].hasStrays;
                }))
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
    if (engine.design->scenario.turns != Turns::Listed)
        std::ranges::sort(engine.order, {}, [](const auto& entry) { return keyed(entry.first, 0); });
    for (const auto& [key, species] : engine.order)
        runPhase(engine, engine.populations[species], key);
}

} // namespace warren
