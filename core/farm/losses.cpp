#include "core/farm/losses.h"

#include "core/farm/work.h"

namespace warren {
namespace {

/// Of the boards: those from the first row that has a zone to the last.
Range wordsWithZones(const Engine& engine)
{
    Range rows{engine.world.size().height, 0};
    for (const ZoneCells& zone : farmOf(engine).zones)
        rows = {std::min(rows.min, zone.bounds.y), std::max(rows.max, zone.bounds.y + zone.bounds.height)};
    return {engine.cells.cellOf({0, std::min(rows.min, rows.max)}) / kWordBits,
            engine.cells.cellOf({0, rows.max}) / kWordBits};
}

Mishap deathsOfHands(Engine& engine)
{
    Mishap deaths;
    for (ThreadState& worker : engine.workers) {
        const auto of = [&](Cause cause) {
            return static_cast<std::int32_t>(
                worker.tallies.of(Figure::Deaths, farmOf(engine).plan.hand, static_cast<std::size_t>(cause)));
        };
        deaths.eaten += of(Cause::Eaten);
        deaths.starved += of(Cause::Starved);
    }
    return deaths;
}

void noteLostCrops(Engine& engine)
{
    const FarmWork& work = farmOf(engine);
    const Range words = wordsWithZones(engine);
    const std::uint64_t* before = work.before.crops.data();
    for (const SpeciesId crop : work.crops.flora) {
        const std::uint64_t* const now = engine.populations[crop].board.wordAt(0);
        for (int word = words.min; word < words.max; ++word) {
            const std::uint64_t lost = *before++ & ~now[word];
            for (std::size_t zone = 0; lost != 0 && zone < work.zones.size(); ++zone)
                if (const int count = countBits(lost & work.zones[zone].cells.wordAt(0)[word]); count > 0)
                    engine.world.make(kFarm).zones[zone].lost.add(engine.now, crop, 0, count);
        }
    }
}

void noteLostHands(Engine& engine)
{
    const FarmWork& work = farmOf(engine);
    const Mishap deaths = deathsOfHands(engine);
    Mishap mishap{
        engine.now, {}, deaths.eaten - work.before.deaths.eaten, deaths.starved - work.before.deaths.starved};
    if (mishap.eaten == 0 && mishap.starved == 0)
        return;
    std::vector<CreatureId> alive;
    forEachOf(engine, work.plan.hand, [&](CreatureRef, const Creature& hand) { alive.push_back(hand.id); });
    std::ranges::sort(alive);
    for (const auto& [id, cell] : work.before.hands)
        mishap.cell = std::ranges::binary_search(alive, id) ? mishap.cell : Point(cell);
    engine.world.make(kFarm).mishaps.push_back(mishap);
}

} // namespace

void takeStock(Engine& engine)
{
    FarmWork& work = farmOf(engine);
    Stocktaking& before = work.before;
    const Range words = wordsWithZones(engine);
    before.crops.clear();
    for (const SpeciesId crop : work.crops.flora) {
        const std::uint64_t* const board = engine.populations[crop].board.wordAt(0);
        before.crops.insert(before.crops.end(), board + words.min, board + words.max);
    }
    if (work.plan.hand == kNoSpecies)
        return;
    before.deaths = deathsOfHands(engine);
    before.hands.clear();
    forEachOf(engine, work.plan.hand,
              [&](CreatureRef, const Creature& hand) { before.hands.emplace_back(hand.id, hand.cell); });
}

void noteLosses(Engine& engine)
{
    noteLostCrops(engine);
    if (farmOf(engine).plan.hand != kNoSpecies)
        noteLostHands(engine);
}

} // namespace warren
