#include "core/engine/release.h"

#include "core/engine/life.h"
#include "core/engine/offspring.h"
#include "core/engine/senses.h"
#include "core/engine/settle.h"
#include "core/world/outwards.h"

#include <fmt/format.h>

namespace warren {
namespace {

class Releaser {
public:
    Releaser(Engine& engine, const Release& release)
        : engine_(engine), release_(release), population_(engine.populations[release.species]),
          area_(release.area.value_or(wholeOf(engine.world.size())).within(engine.world.size())),
          shareCells_(!population_.isPlant() && !population_.species->solid),
          random_(keyed(keyed(keyed(keyed(1, engine.world.randomKey()), engine.now), release.species),
                        engine.world.nextId << 24 ^ engine.living[release.species]))
    {
    }

    void run()
    {
        if (roomLeft_ <= 0)
            return;
        if (release_.at)
            placeAround(*release_.at);
        else if (release_.density > 0)
            sprinkle();
        else
            scatter();
        if (!population_.isPlant())
            settle(engine_, population_);
        if (placed_ < release_.count || (placed_ == 0 && release_.density > 0 && !release_.repeats))
            warn();
    }

    void runOn(std::span<const PackedPoint> cells)
    {
        for (const Point cell : cells)
            if (canStart(cell))
                place(cell);
        if (!population_.isPlant())
            settle(engine_, population_);
        if (placed_ < std::ssize(cells))
            engine_.warnings.push_back(
                {{},
                 fmt::format("{} of the level's {} {} left out, for want of a cell to live on",
                             std::ssize(cells) - placed_, population_.species->name,
                             std::ssize(cells) - placed_ == 1 ? "is" : "are")});
    }

private:
    bool canStart(Point cell) const
    {
        if (!area_.contains(cell) ||
            (release_.ignoresHabitat ? (engine_.cells[cell] & population_.species->passes) == 0
                                     : !suits(engine_, population_, cell)))
            return false;
        if (!population_.isPlant())
            return hasRoomFor(engine_, population_.id, cell);
        const SpeciesId there = engine_.plantAt(cell);
        return there == kNoSpecies || (release_.replacesPlants && there != population_.id);
    }

    std::string causeOfShortfall() const
    {
        int passable = 0;
        int suitable = 0;
        int free = 0;
        forEachCell(area_, [&](Point cell) {
            passable += (engine_.cells[cell] & population_.species->passes) != 0;
            suitable += suits(engine_, population_, cell);
            free += canStart(cell);
        });
        const char* where = release_.area ? "its area" : "the level";
        if (roomLeft_ <= 0)
            return fmt::format("a run has at most {} creatures", engine_.creatureLimit());
        if (passable == 0)
            return fmt::format("{} has no terrain that it can live on", where);
        if (suitable == 0)
            return fmt::format("no cell of {} is its habitat", where);
        if (free == 0)
            return fmt::format("every cell of {} that suits it is taken{}", where,
                               population_.isPlant() ? " by a plant" : "");
        return fmt::format("its density drew none of the free cells that suit it, of which there are {}",
                           free);
    }

    void warn() const
    {
        if (engine_.fellShort.contains(release_.place))
            return;
        const std::string share = placed_ == 0 ? "no" : fmt::format("only {} of {}", placed_, release_.count);
        engine_.warn(release_.place, fmt::format("{} {} could be released at tick {}: {}", share,
                                                 population_.species->name, engine_.now, causeOfShortfall()));
    }

    void place(Point cell)
    {
        if (roomLeft_ <= 0)
            return;
        const Species& species = *population_.species;
        const Tick bornAt = engine_.now - random_.in(release_.age);
        ++placed_;
        ++engine_.tallies().of(Figure::Released, population_.id);
        if (population_.isPlant()) {
            killPlant(engine_, engine_.tallies(), cell, Cause::Replaced, population_.id);
            Lineage lineage;
            lineage.state = release_.state;
            furnishPlant(engine_, population_, cell, bornAt, lineage, random_);
            const Tick regrowth =
                random_.happens(release_.ripe)
                    ? 0
                    : std::max(nextRipening(engine_, population_, cell, random_) - engine_.now, 0);
            const Tick wait =
                regrowth == 0 ? 0 : 1 + random_.below(regrowth - 1); // It is part of the way there.
            addPlant(engine_, engine_.tallies(), population_.id, cell, bornAt, engine_.now + wait);
            return;
        }
        --roomLeft_;
        Creature creature = newCreature(engine_.now, cell, species, random_);
        creature.bornAt = bornAt;
        creature.state = release_.state;
        creature.facing = release_.facing.value_or(creature.facing);
        const Handle handle = addCreature(engine_, engine_.tallies(), population_, bandOf(cell.y), creature);
        if (population_.hasOwnNumbers)
            furnish(engine_, {population_.id, handle}, {}, false, random_);
    }

    void placeAround(Point centre)
    {
        int left = release_.count;
        forEachCellOutwards(
            centre, engine_.world.size(), Random(random_.next()),
            [&](Point cell) {
                if (canStart(cell))
                    for (int here = shareCells_ ? left : std::min(left, 1); here > 0; --here, --left)
                        place(cell);
                return left > 0;
            },
            release_.area ? area_.width + area_.height : 2 * kMaxSide);
    }

    /// It chooses first, or a habitat that looks for its own kind would spread them down the level.
    void sprinkle()
    {
        std::vector<PackedPoint> cells;
        forEachCell(area_, [&](Point cell) {
            if (random_.happens(release_.density) && canStart(cell))
                cells.emplace_back(cell);
        });
        for (const Point cell : cells)
            place(cell);
    }

    void scatter()
    {
        std::vector<PackedPoint> cells;
        forEachCell(area_, [&](Point cell) {
            if (canStart(cell))
                cells.emplace_back(cell);
        });
        for (int left = release_.count; left > 0 && !cells.empty(); --left) {
            PackedPoint& cell = cells[random_.below(static_cast<int>(cells.size()))];
            place(cell);
            if (!shareCells_) {
                cell = cells.back();
                cells.pop_back();
            }
        }
    }

    Engine& engine_;
    const Release& release_;
    Population& population_;
    Rect area_;
    bool shareCells_;
    Random random_;
    int placed_ = 0;
    /// One past the limit is enough to stop the run, so no number of releases can fill the memory.
    std::int64_t roomLeft_ = population_.isPlant() ? 1 : engine_.creatureLimit() + 1 - engine_.creatures;
};

} // namespace

void carryOut(Engine& engine, Release release)
{
    if (release.varyingCount)
        release.count = static_cast<std::int32_t>(Formula(*release.varyingCount, *engine.design).of(engine));
    if (release.varyingDensity)
        release.density = static_cast<Chance>(Formula(*release.varyingDensity, *engine.design).of(engine));
    if (!engine.design->species[release.species].absent)
        Releaser(engine, release).run();
    engine.addUp();
}

void releaseOn(Engine& engine, const Release& release, std::span<const PackedPoint> cells)
{
    if (!engine.design->species[release.species].absent)
        Releaser(engine, release).runOn(cells);
    engine.addUp();
}

} // namespace warren
