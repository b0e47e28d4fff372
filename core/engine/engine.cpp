#include "core/engine/engine.h"

#include "core/engine/compiler.h"
#include "core/engine/life.h"
#include "core/engine/offspring.h"
#include "core/engine/schema.h"
#include "core/engine/settle.h"

#include <fmt/format.h>

namespace warren {
namespace {

Population populationOf(Engine& engine, SpeciesId id, std::map<std::string, int>& columnIds)
{
    const Species& species = engine.design->species[id];
    Population population{.id = id,
                          .species = &species,
                          .herd = &engine.world.herds[id],
                          .plant = species.kind == Kind::Plant,
                          .solid = species.solid,
                          .columns = species.columns.size(),
                          .maxEnergy = species.maxEnergy,
                          .room = {.room = species.absent ? 0U : species.passes,
                                   .blocked = kOutside | (species.solid ? kTaken : 0)}};
    if (population.isPlant()) {
        population.classes = kPlanted;
        population.board = Bitboard(engine.world.size());
    }
    population.firstState = stateFor(species, 0);
    population.visibleIn[0] = species.visible;
    for (const SpeciesState& state : species.states)
        population.visibleIn[state.id] = state.visible;
    const auto idOf = [&](const std::string& name) {
        return columnIds.try_emplace(name, columnIds.size()).first->second;
    };
    for (const Column& column : species.columns) {
        population.columnIds.push_back(idOf(column.name));
        population.cargoIds.push_back(
            column.heredity ? idOf(cargoColumn(column.name.substr(traitColumn("").size()))) : kNoColumn);
        population.hasOwnNumbers |= column.heredity.has_value();
    }
    population.nurseries.resize(population.herd->size());
    for (Band& band : *population.herd)
        for (Creature& creature : band)
            if (!creature.has(Creature::Gone))
                fitTo(species, creature, engine.now);
    return population;
}

/// Enters all that the world holds, now that the classes are known.
void indexWorld(Engine& engine)
{
    const World& world = engine.world;
    Tallies& tallies = engine.tallies();
    tallies.openCells = std::ranges::count_if(world.terrain.cells(), isOpen);
    for (Population& population : engine.populations)
        if (population.isPlant())
            population.dueWords = AtomicBits(slotsIn(population.visitedEvery) * engine.cells.words());
    if (engine.design->scenario.turns == Turns::Together)
        engine.pastPlants.plantedWords = AtomicBits(engine.cells.words());
    const Grid<Mark>& marks = world[kMarks];
    forEachCell(wholeOf(marks.size()), [&](Point cell) {
        if (marks[cell].until > engine.now)
            indexMark(engine, engine.cells.cellOf(cell));
    });
    forEachCell(wholeOf(world[kPlants].size()), [&](Point cell) {
        if ((*engine.plants)[cell] != kNoSpecies)
            indexPlant(engine, tallies, cell);
    });
    forEachCell(wholeOf(world[kKinds].size()), [&, &kinds = world[kKinds]](Point cell) {
        if (isStairs(kinds[cell]))
            engine.stairs.push_back(cell);
    });
    engine.indexObjects();
    for (Population& population : engine.populations)
        listAll(engine, population);
}

} // namespace

Engine::Engine(DesignPtr givenDesign, World givenWorld, int threadsWanted, Speedups givenSpeedups,
               Observer givenObserver)
    : design(std::move(givenDesign)), speedups(givenSpeedups), observer(std::move(givenObserver)),
      world(fitted(std::move(givenWorld), *design)), now(world.tick), cells(world, *design),
      marked(world.size()), threads(threadsWanted, bandCount(world.size())),
      workers(threads.count(), ThreadState{Tallies(*design)}), bandRooms(bandCount(world.size())),
      living(design->species.size()), counts(design->species.size())
{
    if (world.has(kPlants)) {
        plants = &world.make(kPlants);
        plantBornAt = &world.make(kPlantBornAt);
        plantRipeAt = &world.make(kPlantRipeAt);
        if (world.has(kPlantPhases)) {
            plantPhases = &world.make(kPlantPhases);
            crept = Grid<Tick>(world.size());
        }
        const auto hasPlant = [&](auto holds) {
            return std::ranges::any_of(
                design->species, [&](const Species& one) { return one.kind == Kind::Plant && holds(one); });
        };
        if (hasPlant([](const Species& plant) {
                return plant.pace > 1 || std::ranges::any_of(plant.states, [](const SpeciesState& state) {
                           return state.pace > 1;
                       });
            }))
            plantSlots = ByteBoard(world.size());
        for (ThreadState& worker : workers) {
            worker.tallies.ripening.resize(bandCount(world.size()));
            if (hasPlant([](const Species& plant) { return plant.lifespan > 0; }))
                worker.tallies.withering.resize(bandCount(world.size()));
        }
    }
    plantStates = world.has(kPlantStates) ? &world.make(kPlantStates) : nullptr;
    plantValues = world[kPlantValues].stride > 0 ? &world.make(kPlantValues) : nullptr;
    sharedNumbers = world.has(kSharedNumbers) ? &world.make(kSharedNumbers) : nullptr;
    for (std::size_t index = 0; index < design->fields.size(); ++index)
        fields.emplace_back(design->fields[index], *design, world.make(kFields)[index].amounts);
    std::map<std::string, int> columnIds;
    for (std::size_t id = 0; id < design->species.size(); ++id)
        populations.push_back(populationOf(*this, static_cast<SpeciesId>(id), columnIds));
    Compiler(*this).compileAll();
    for (const Population& population : populations)
        if (population.species->climbs > 0 && design->scenario.floorCount() > 1)
            keepListed(population.id);
    for (const Client& client : clients())
        if (client.start)
            client.start(*this);
    indexWorld(*this);
    addUp();
    rememberPlants();
}

void Engine::keepListed(SpeciesId creature)
{
    if (Population& population = populations[creature]; !population.occupancy.exists())
        population.occupancy = Occupancy(world.size(), population.solid);
}

void Engine::indexObjects()
{
    objectCells.clear();
    for (const Marker& marker : script().markers)
        objectCells.push_back(cells.cellOf(marker.cell));
    for (const Object& object : world[kObjects])
        if (object.type != kVaultType)
            objectCells.push_back(cells.cellOf(object.cell));
    std::ranges::sort(objectCells);
}

void Engine::warn(const Place& place, std::string cause, bool namesItsFloor)
{
    constexpr std::size_t kMostUntaken = 100;
    if (warnings.size() >= kMostUntaken || (!place.file.empty() && !fellShort.insert(place).second))
        return;
    warnings.push_back({place, design->scenario.floors.empty() || !namesItsFloor
                                   ? std::move(cause)
                                   : fmt::format("on floor {}, {}", world.floor + 1, cause)});
}

void Engine::addUp()
{
    creatures = 0;
    for (const Population& population : populations) {
        const SpeciesId id = population.id;
        std::int64_t unripe = 0;
        living[id] = 0;
        for (const ThreadState& worker : workers) {
            living[id] += worker.tallies.populations[id].living;
            unripe += worker.tallies.populations[id].unripe;
        }
        counts[id] = living[id] - (population.species->countsRipe ? unripe : 0);
        creatures += population.isPlant() ? 0 : living[id];
    }
    openCells = 0;
    for (ThreadState& worker : workers) {
        openCells += worker.tallies.openCells;
        if (std::exchange(worker.tallies.terrainChanged, false))
            world.terrainChangedAt = world.tick;
    }
}

void Engine::rememberPlants()
{
    if (design->scenario.turns != Turns::Together || !plants)
        return;
    PastPlants& past = pastPlants;
    if (past.species.empty()) {
        past = {*plants,
                *plantBornAt,
                *plantRipeAt,
                world[kPlantStates],
                world[kPlantValues],
                std::move(past.plantedWords)};
        for (Population& population : populations)
            population.pastBoard = population.isPlant() ? population.board : Bitboard();
    }
    past.plantedWords.forEachIn(0, cells.words() - 1, [&](std::size_t word) {
        const auto cell = static_cast<Cell>(word * kWordBits);
        const Point first = cells.pointOf(cell);
        const int count = std::min(kWordBits, plants->width() - first.x);
        std::copy_n(&(*plants)[first], count, &past.species[first]);
        std::copy_n(&(*plantBornAt)[first], count, &past.bornAt[first]);
        std::copy_n(&(*plantRipeAt)[first], count, &past.ripeAt[first]);
        if (plantStates)
            std::copy_n(&(*plantStates)[first], count, &past.states[first]);
        if (plantValues)
            std::copy_n(valuesAt(first), count * plantValues->stride,
                        const_cast<Value*>(plantValuesAt(past.values, world.size(), first)));
        std::uint64_t planted = 0;
        for (Population& population : populations)
            if (population.isPlant())
                planted |= *population.pastBoard.wordAt(cell) = *population.board.wordAt(cell);
        if (planted == 0)
            past.plantedWords.clear(word);
    });
}

void Engine::handInCensus()
{
    for (ThreadState& worker : workers)
        worker.tallies.handIn(world.census);
}

} // namespace warren
