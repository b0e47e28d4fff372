#include "core/sim/changes.h"

#include "core/engine/life.h"
#include "core/engine/offspring.h"
#include "core/engine/senses.h"
#include "core/engine/settle.h"
#include "core/sim/outwards.h"

#include <algorithm>
#include <fmt/format.h>

namespace warren {
namespace {

class Releaser {
public:
    Releaser(Engine& engine, const Release& release)
        : engine_(engine), release_(release), population_(engine.populations[release.species]),
          area_(release.area.value_or(wholeOf(engine.world.size())).within(engine.world.size())),
          shareCells_(!population_.isPlant() && !population_.species->solid),
          random_(keyed(keyed(keyed(keyed(1, engine.world.seed), engine.now), release.species),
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

private:
    bool canStart(Point cell) const
    {
        if (!area_.contains(cell) || !suits(engine_, population_, cell))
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
        constexpr std::size_t kMostUntaken = 100;
        const bool isWritten = !release_.place.file.empty();
        if (engine_.warnings.size() >= kMostUntaken ||
            (isWritten && !engine_.fellShort.insert(release_.place).second))
            return;
        const std::string share = placed_ == 0 ? "no" : fmt::format("only {} of {}", placed_, release_.count);
        engine_.warnings.push_back(
            {release_.place, fmt::format("{} {} could be released at tick {}: {}", share,
                                         population_.species->name, engine_.now, causeOfShortfall())});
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
        forEachCellOutwards(centre, engine_.world.size(), Random(random_.next()), [&](Point cell) {
            if (canStart(cell))
                for (int here = shareCells_ ? left : std::min(left, 1); here > 0; --here, --left)
                    place(cell);
            return left > 0;
        });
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

template <class Doomed>
void removeCreatures(Engine& engine, Doomed doomed)
{
    for (Population& population : engine.populations) {
        const Herd& herd = engine.world.herds[population.id];
        for (int band = 0; band < static_cast<int>(herd.size()); ++band)
            for (std::size_t slot = 0; slot < herd[band].size(); ++slot)
                if (!herd[band][slot].has(Creature::Gone) && doomed(population, herd[band][slot]))
                    killCreature(engine, engine.tallies(), {population.id, handleOf(band, slot)},
                                 engine.cells.cellOf(herd[band][slot].cell), Cause::Removed);
    }
}

/// Visits each cell of some areas, and returns them all as a bitboard.
template <class Visit>
Bitboard forEachCellIn(const std::vector<Rect>& areas, Size size, Visit visit)
{
    Bitboard cells(size);
    for (const Rect& area : areas)
        forEachCell(area.within(size), [&](Point cell) {
            cells.set(cell, true);
            visit(cell);
        });
    return cells;
}

void carryOut(Engine& engine, Release release)
{
    if (release.varyingCount)
        release.count = static_cast<std::int32_t>(Formula(*release.varyingCount, *engine.design).of(engine));
    if (release.varyingDensity)
        release.density = static_cast<Chance>(Formula(*release.varyingDensity, *engine.design).of(engine));
    if (!engine.design->species[release.species].absent)
        Releaser(engine, release).run();
}

void carryOut(Engine& engine, const Assignment& assignment)
{
    const Design& design = *engine.design;
    const std::optional formula =
        assignment.varyingAmount ? std::optional(Formula(*assignment.varyingAmount, design)) : std::nullopt;
    const auto amountAt = [&](Point cell) { return formula ? formula->of(engine, cell) : assignment.amount; };
    const Variable variable = variableNamed(assignment.name, design, nullptr);
    if (variable.kind == Variable::Kind::Shared) {
        Number& value = (*engine.sharedNumbers)[variable.index].value;
        value = sumOf(assignment.adds ? value : 0, amountAt({}));
        return;
    }
    Flow& field = engine.fields[variable.index];
    Bitboard done(engine.world.size()); // Areas may overlap.
    forEachCellIn(assignment.areas, engine.world.size(), [&](Point cell) {
        if (!done[cell])
            field.set(cell, sumOf(assignment.adds ? field.amounts()[cell] * kFieldUnit : 0, amountAt(cell)));
        done.set(cell, true);
    });
}

void carryOut(Engine& engine, const Paint& paint)
{
    World& world = engine.world;
    const bool locks = paint.brush == Brush::Lock || paint.brush == Brush::Unlock;
    const Bitboard painted = forEachCellIn(paint.areas, world.size(), [&](Point cell) {
        if (!locks)
            return setTerrain(engine, engine.tallies(), cell, static_cast<Terrain>(paint.brush));
        setLock(engine, cell, paint.brush == Brush::Lock ? Lock::AgainstDiggers : Lock::None);
    });
    if (paint.brush == Brush::Rock || paint.brush == Brush::Bedrock)
        removeCreatures(engine, [&](const Population& population, const Creature& creature) {
            return painted[Point(creature.cell)] &&
                   (engine.cells[Point(creature.cell)] & population.species->passes) == 0;
        });
}

void carryOut(Engine& engine, const Removal& removal)
{
    const Size size = engine.world.size();
    const std::vector<Rect> everywhere{wholeOf(size)};
    const Matcher only{.things = removal.only ? *removal.only : Things()};
    const Bitboard cleared =
        forEachCellIn(removal.areas.empty() ? everywhere : removal.areas, size, [&](Point cell) {
            if (const SpeciesId plant = engine.plantAt(cell);
                removal.species[plant] && (!removal.only || plantMatches(engine, only, cell)))
                killPlant(engine, engine.tallies(), cell, Cause::Removed);
        });
    removeCreatures(engine, [&](const Population& population, const Creature& creature) {
        return removal.species[population.id] && cleared[Point(creature.cell)] &&
               only.things.matchesIn(population.id, creature.state);
    });
}

/// What is painted before the first tick has what the level's own cells start with.
void restartFields(Engine& engine, const std::vector<Rect>& areas)
{
    for (std::size_t index = 0; const Field& field : engine.design->fields) {
        if (field.start > 0)
            forEachCellIn(areas, engine.world.size(), [&](Point cell) {
                engine.fields[index].set(
                    cell, (engine.cells[cell] & field.through) != 0 ? field.start * kFieldUnit : 0);
            });
        ++index;
    }
}

/// Diggers that start inside solid rock need a cell to stand on.
void carveStart(Engine& engine, const Release& release)
{
    const Species& species = engine.design->species[release.species];
    const bool solidRock = engine.design->scenario.start == Start::Rock || engine.openCells == 0;
    if (release.at && solidRock && !species.absent && (species.passes & kDiggable) == 0 &&
        terrainAt(engine.world.terrain, *release.at) == Terrain::Rock)
        setTerrain(engine, engine.tallies(), *release.at, Terrain::Floor);
}

} // namespace

void applyChange(Engine& engine, const Change& change)
{
    std::visit([&](const auto& one) { carryOut(engine, one); }, change);
    engine.addUp();
}

void setUp(Engine& engine)
{
    for (const Change& change : engine.design->scenario.setUp) {
        if (const auto* release = std::get_if<Release>(&change))
            carveStart(engine, *release);
        applyChange(engine, change);
        if (const auto* paint = std::get_if<Paint>(&change); paint && paint->brush < Brush::Lock)
            restartFields(engine, paint->areas);
    }
}

void fireEvents(Engine& engine)
{
    engine.eventsJustFired.clear();
    const std::vector<Event>& events = engine.design->scenario.events;
    for (int index = 0; index < static_cast<int>(events.size()); ++index) {
        const Event& event = events[index];
        Tick& state = engine.world.events[index];
        if ((state == kEventWaiting || (state == kEventDone && event.every > 0)) && engine.now >= event.at &&
            engine.openCells >= event.openCells)
            state = engine.now + event.delay;
        if (state < 0 || state > engine.now)
            continue;
        state = event.every > 0 ? engine.now + event.every : kEventDone;
        if (event.every == 0)
            engine.eventsJustFired.push_back(index);
        for (const Change& change : event.changes)
            applyChange(engine, change);
    }
}

} // namespace warren
