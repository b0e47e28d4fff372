#include "core/world/world.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <utility>

namespace warren {
namespace {

class Digest {
public:
    template <class T>
    void add(std::span<const T> values)
    {
        static_assert(std::has_unique_object_representations_v<T>);
        value_ = XXH3_64bits_withSeed(values.data(), values.size_bytes(), value_);
    }

    void add(std::initializer_list<std::int64_t> values) { add(std::span(values.begin(), values.size())); }

    /// Row by row, with `read` giving what counts in each cell.
    template <class Read>
    void addCells(Size size, Read read)
    {
        std::vector<decltype(read(Point{}))> row(size.width);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x)
                row[x] = read({x, y});
            add(std::span(std::as_const(row)));
        }
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

void addFarm(Digest& digest, const Farm& farm)
{
    const FieldSurvey& survey = farm.survey;
    digest.add({farm.known, farm.keeperCame, farm.touchedAt, farm.metSince, farm.wonAt, survey.field,
                survey.rows, survey.sources});
    digest.add(std::span(farm.stock));
    digest.add(std::span(farm.recentYields));
    digest.add(survey.steps.cells());
    digest.add(std::span(survey.frontier));
    for (const Zone& zone : farm.zones) {
        digest.add(std::span(zone.name));
        digest.add(std::span(zone.areas));
    }
    for (const DistanceField& field : farm.fields)
        digest.add(field.steps.cells());
}

} // namespace

std::string hashOf(const World& world)
{
    Digest digest;
    digest.add({static_cast<std::int64_t>(world.seed), world.tick, static_cast<std::int64_t>(world.nextId),
                world.size().width});
    digest.add(world.terrain.cells());
    digest.add(world.locks.cells());
    digest.add(std::span(world.events));
    digest.addCells(world.plants.size(), [&](Point cell) {
        return world.plants[cell] == kNoSpecies
                   ? std::array<Tick, 3>{kNoSpecies}
                   : std::array<Tick, 3>{world.plants[cell], world.plantBornAt[cell],
                                         world.plantRipeAt[cell]};
    });
    digest.addCells(world.marks.size(), [&](Point cell) {
        return world.marks[cell].until > world.tick ? world.marks[cell] : Mark{};
    });
    forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
        digest.add({species, static_cast<std::int64_t>(creature.id), creature.energy, creature.bornAt,
                    creature.dueAt, creature.cell.x, creature.cell.y, creature.timers[0], creature.timers[1],
                    creature.timers[2], creature.facing, creature.flags, creature.carried});
    });
    if (world.farm.founded)
        addFarm(digest, world.farm);
    return fmt::format("{:016x}", digest.value());
}

} // namespace warren
