#include "core/sim/prefetch.h"

namespace warren {
namespace {

constexpr std::size_t kCacheLine = 64;
constexpr std::size_t kTurnsThatFit = 4096;

/// It reads, because a processor drops a prefetch when it is busy.
template <class T>
void touch(std::span<const T> values)
{
    const std::span bytes = std::as_bytes(values);
    for (std::size_t at = 0; at < bytes.size(); at += kCacheLine) [[maybe_unused]]
        const std::byte byte = *static_cast<const volatile std::byte*>(&bytes[at]);
}

} // namespace

bool outgrowsCache(const Batch& batch, std::size_t turns)
{
    return turns > kTurnsThatFit && outgrowsCache(batch.engine.world.size());
}

void prefetchCells(const Batch& batch)
{
    const Engine& engine = batch.engine;
    const World& world = engine.world;
    const Rect rows = areaOfBand(batch.band, world.size());
    const auto touchRows = [&](auto cells) {
        touch(cells.subspan(rows.y * rows.width, rows.width * rows.height));
    };
    touch(engine.ground.cellsOf(rows));
    for (const CompiledRule& rule : batch.population.program.rules) {
        for (const Step& action : rule.actions) {
            if (action.op != Op::Eat)
                continue;
            if (action.things.seesPlants) {
                touchRows(world.plants.cells());
                touchRows(world.plantRipeAt.cells());
            }
            for (const SpeciesId prey : action.things.fauna) {
                touchRows(world.kills.cells());
                touch(engine.populations[prey].occupancy.headsOf(rows));
                touch(engine.populations[prey].occupancy.linksOf(batch.band));
            }
        }
    }
}

void prefetchAround(const Batch& batch, Point cell)
{
    const Engine& engine = batch.engine;
    const World& world = engine.world;
    const Population& population = batch.population;
    const Grounds* const ground = engine.ground.addressOf(cell);
#pragma GCC unroll 3
    for (int row = -1; row <= 1; ++row)
        fetch(ground + row * engine.ground.stride());
    if (population.isPlant()) {
        fetch(&world.plants[cell]);
        fetch(&world.plantBornAt[cell]);
        return;
    }
    const Point inland{cell.x, std::clamp(cell.y, 1, world.size().height - 2)};
#pragma GCC unroll 3
    for (int row = -1; row <= 1; ++row) {
        const Point near = inland + Point{0, row};
        if (population.listing == Listing::Current)
            population.occupancy.prefetch(near);
        if (!batch.species.diet.flora.empty()) {
            fetch(&world.plants[near]);
            fetch(&world.plantRipeAt[near]);
        }
    }
}

void prefetchCreatures(const Batch& batch, std::span<const std::uint32_t> coming)
{
    const std::vector<Creature>& creatures = batch.engine.world.herds[batch.population.id][batch.band];
    for (const std::uint32_t slot : coming.first(std::min<std::size_t>(kLanes, coming.size())))
        prefetchCreature(creatures[slot]);
}

} // namespace warren
