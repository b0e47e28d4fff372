#include "core/sim/changes.h"

#include "core/dungeon/connecting.h"
#include "core/dungeon/gates.h"
#include "core/dungeon/placing.h"
#include "core/dungeon/stairs.h"
#include "core/dungeon/vaults.h"
#include "core/engine/life.h"
#include "core/engine/release.h"
#include "core/engine/senses.h"
#include "core/sim/stocking.h"

#include <algorithm>

namespace warren {
namespace {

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
    const World& world = engine.world;
    const TerrainKind& kind = engine.design->terrains[paint.kind];
    const std::optional<Terrain> terrain = kind.deleted ? terrainOf(paint.brush) : kind.like;
    const std::uint64_t key = keyed(keyed(keyed(8, world.randomKey()), engine.now),
                                    paint.kind << 8 | static_cast<int>(paint.brush));
    bool buries = false;
    const Bitboard painted = forEachCellIn(paint.areas, world.size(), [&](Point cell) {
        if ((engine.cells[cell] & paint.over) == 0 ||
            scaled(keyed(key, plantId(cell)), kCertain) >= paint.density)
            return;
        if (!terrain)
            return setLock(engine, cell, paint.brush == Brush::Lock ? Lock::AgainstDiggers : Lock::None);
        setTerrain(engine, engine.tallies(), cell, {*terrain, kind.deleted ? kPlain : paint.kind});
        buries = !isOpen(*terrain);
    });
    if (buries)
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
    const bool solidRock = engine.script().start == Start::Rock || engine.openCells == 0;
    if (release.at && solidRock && !species.absent && (species.passes & kDiggable) == 0 &&
        terrainAt(engine.world.terrain, *release.at) == Terrain::Rock)
        setTerrain(engine, engine.tallies(), *release.at, {Terrain::Floor});
}

void applyOn(Engines floors, Engine& engine, const Change& change, bool atStart)
{
    if (const auto* release = std::get_if<Release>(&change); release && atStart)
        carveStart(engine, *release);
    std::visit(
        [&](const auto& one) {
            if constexpr (requires { carryOut(engine, one); })
                carryOut(engine, one);
            else
                carryOut(floors, one);
        },
        change);
    for (const std::unique_ptr<Engine>& floor : floors)
        floor->addUp();
    if (const auto* paint = std::get_if<Paint>(&change); paint && atStart && terrainOf(paint->brush))
        restartFields(engine, paint->areas);
}

} // namespace

void applyChange(Engines floors, const Change& change, Engine* only, bool atStart)
{
    for (const std::unique_ptr<Engine>& engine : floors.first(spansFloors(change) ? 1 : floors.size()))
        if ((floorOf(change) == 0 || floorOf(change) == engine->world.floor + 1) &&
            (!only || only == engine.get()))
            applyOn(floors, *engine, change, atStart);
}

void setUp(Engines floors)
{
    const Scenario& scenario = floors.front()->design->scenario;
    const auto start = [&](const FloorScript& script) {
        for (std::size_t index = 0; index < script.setUp.size(); ++index)
            if (index >= script.setUpInLevel.size() || !script.setUpInLevel[index])
                applyChange(floors, script.setUp[index], nullptr, true);
    };
    for (const std::unique_ptr<Engine>& engine : floors)
        stockFromLevel(*engine);
    std::ranges::for_each(scenario.floors, start);
    start(scenario);
}

} // namespace warren
