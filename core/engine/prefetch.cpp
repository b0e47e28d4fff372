#include "core/engine/prefetch.h"

namespace warren {
namespace {

constexpr std::size_t kCacheLine = 64;

/// It reads, because a processor drops a prefetch when it is busy.
template <class T>
void touch(const T* first, std::size_t count)
{
    const std::span bytes = std::as_bytes(std::span(first, count));
    for (std::size_t at = 0; at < bytes.size(); at += kCacheLine) [[maybe_unused]]
        const std::byte byte = *static_cast<const volatile std::byte*>(&bytes[at]);
}

} // namespace

bool prefetchArea(const Engine& engine, const Population& population, Rect area, std::size_t turns)
{
    if (area.height == 0 || turns * kCacheLine < sizeof(Classes) * area.width * area.height)
        return false;
    const Program& program = population.program;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const Point first{area.x, y};
        const Cell cell = engine.cells.cellOf(first);
        touch(&engine.cells[cell], area.width);
        if (population.isPlant())
            touch(&(*engine.plantBornAt)[first], area.width);
        if (population.listing == Listing::Current)
            touch(population.occupancy.headAt(cell), area.width);
        if (program.takesPlants) {
            touch(&(*engine.plants)[first], area.width);
            touch(&(*engine.plantRipeAt)[first], area.width);
        }
        for (const SpeciesId other : program.takes)
            touch(engine.populations[other].occupancy.headAt(cell), area.width);
    }
    for (const SpeciesId other : program.takes) {
        for (int band = bandOf(area.y); band <= bandOf(area.y + area.height - 1); ++band) {
            const std::span links = engine.populations[other].occupancy.linksOf(band);
            touch(links.data(), links.size());
        }
    }
    return true;
}

} // namespace warren
