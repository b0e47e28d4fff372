#include "core/engine/prefetch.h"

namespace warren {
namespace {

constexpr std::size_t kCacheLine = 64;

/// It reads, because a processor drops a prefetch when it is busy.
template <class T>
void touch(std::span<T> values)
{
    const std::span bytes = std::as_bytes(values);
    for (std::size_t at = 0; at < bytes.size(); at += kCacheLine) [[maybe_unused]]
        const std::byte byte = *static_cast<const volatile std::byte*>(&bytes[at]);
}

} // namespace

bool prefetchBand(const Turn& turn, std::size_t turns)
{
    const Engine& engine = turn.engine;
    const Rect rows = areaOfBand(turn.band, engine.world.size());
    const Cell first = turn.cells.cellOf({0, rows.y});
    const std::size_t count = rows.height * turn.cells.stride();
    if (turns * kCacheLine < count * sizeof(Classes))
        return false;
    touch(std::span(&turn.cells[first], count));
    const auto touchRows = [&](const auto& layer) {
        touch(layer.cells().subspan(rows.y * rows.width, rows.height * rows.width));
    };
    if (turn.population.isPlant())
        touchRows(*engine.plantBornAt);
    if (turn.population.listing == Listing::Current)
        touch(turn.population.occupancy.heads(first, count));
    const Program& program = turn.population.program;
    if (program.takesPlants) {
        touchRows(*engine.plants);
        touchRows(*engine.plantRipeAt);
    }
    for (const SpeciesId other : program.takes) {
        touch(engine.populations[other].occupancy.heads(first, count));
        touch(engine.populations[other].occupancy.linksOf(turn.band));
    }
    return true;
}

} // namespace warren
