#include "widgets/panels/inspection_report.h"

#include "core/engine/engine.h"
#include "core/history/extinction/losses.h"
#include "core/history/extinction/rule_facts.h"
#include "core/sim/individuals.h"
#include "core/sim/why_not.h"
#include "core/words/words.h"
#include "widgets/document/floor_names.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/plain_text.h"

#include <QLocale>

namespace warren {
namespace {

using Facts = std::vector<Inspection::Fact>;

QString say(const char* text)
{
    return Inspector::tr(text);
}

QString number(std::int64_t value)
{
    return QString("%L1").arg(value);
}

QString decimal(double value)
{
    return QLocale().toString(std::round(value * 1e6) / 1e6, 'f', QLocale::FloatingPointShortest);
}

QString ticksText(std::int64_t ticks)
{
    return (ticks == 1 ? say("%1 tick") : say("%1 ticks")).arg(number(ticks));
}

QString placeText(Point cell)
{
    return QString("%1, %2").arg(cell.x).arg(cell.y);
}

QString nameOf(const Design& design, SpeciesId species)
{
    return species < design.species.size() ? textOf(design.species[species].name) : QString();
}

QString ageText(const Species& species, Tick age)
{
    return species.lifespan > 0 && !species.vital(Vital::Lifespan)
               ? say("%1 of %2").arg(number(age), ticksText(species.lifespan))
               : ticksText(age);
}

void describeNumbers(Facts& facts, const Design& design, SpeciesId id, const Individual& one)
{
    if (const SpeciesState* state = design.species[id].state(one.state))
        facts.push_back({say("State"), textOf(state->name)});
    for (const OwnNumber& own : ownNumbersOf(design, id))
        facts.push_back({textOf(own.name), decimal(realFrom(one.values[own.column]))});
}

void describeCreature(Inspection& report, const World& world, const Creature& creature)
{
    const Design& design = *report.design;
    const Species& species = design.species[report.species];
    if (species.upkeep != 0 || creature.energy != 0) {
        const auto ample = std::max<std::int64_t>(std::int64_t{2} * species.startEnergy.max, creature.energy);
        report.energy = {creature.energy,
                         species.maxEnergy < kMaxEnergy
                             ? species.maxEnergy
                             : static_cast<Energy>(std::min<std::int64_t>(ample, kMaxEnergy))};
    }
    Facts& facts = report.facts;
    facts.push_back({say("Age"), ageText(species, world.tick - creature.bornAt)});
    forEachIndividual(world, design, report.species, [&](const Individual& one) {
        if (one.creature == &creature)
            describeNumbers(facts, design, report.species, one);
    });

    QStringList rules;
    for (std::uint32_t recent = creature.recentRules; recent != 0; recent >>= 8)
        if (const std::size_t rule = (recent & 255) - 1; rule < species.rules.size())
            rules << textOf(species.rules[rule].name);
    facts.push_back({say("Rule"), rules.isEmpty() ? say("none yet") : rules.takeFirst()});
    const QString quarry = nameOf(design, creature.quarry);
    facts.push_back({say("Target"), Point(creature.target) == kNowhere ? say("none")
                                    : quarry.isEmpty()
                                        ? say("cell %1").arg(placeText(creature.target))
                                        : say("%1 at %2").arg(quarry, placeText(creature.target))});
    facts.push_back({say("Before"), rules.isEmpty() ? say("nothing else") : rules.join(", ")});
    facts.push_back(
        {say("Next turn"), say("in %1").arg(ticksText(std::max(creature.dueAt - world.tick, 1)))});
    if (creature.carried != kNoSpecies)
        facts.push_back({say("Carries"), (creature.has(Creature::CarriesSeed) ? say("a seed of %1") : "%1")
                                             .arg(nameOf(design, creature.carried))});
    if (creature.has(Creature::Hidden))
        facts.push_back({say("Hiding"), say("yes")});
}

void describePlant(Facts& facts, Simulation& simulation, Point cell)
{
    const World& world = simulation.world();
    const Species& species = simulation.design()->species[world[kPlants][cell]];
    const Tick ripeIn = world[kPlantRipeAt][cell] - world.tick;
    facts.push_back({say("Age"), ageText(species, world.tick - world[kPlantBornAt][cell])});
    facts.push_back({say("Ripe"), ripeIn <= 0 ? say("yes") : say("in %1").arg(ticksText(ripeIn))});
    describeNumbers(facts, *simulation.design(), world[kPlants][cell], PlantReader(world).at(cell));

    QStringList rules;
    const auto verdicts = verdictsNow(simulation.engine(), world[kPlants][cell], {.cell = cell});
    for (std::size_t rule = 0; rule < verdicts.size(); ++rule)
        if (verdicts[rule].outcome == Verdict::Outcome::Applies)
            rules << textOf(species.rules[rule].name);
    if (!species.rules.empty())
        facts.push_back({say("Could"), rules.isEmpty() ? say("follow no rule now") : rules.join(", ")});
}

void describeCell(Facts& facts, const World& world, const Design& design, Point cell)
{
    const Surface surface = surfaceAt(world, cell);
    QString terrain = terrainName(design, surface);
    if (isStairs(surface.kind))
        terrain =
            say("%1, to floor %2").arg(terrain).arg(world.floor + (surface.kind == kStairsDown ? 2 : 0));
    else if (surface.kind != kPlain)
        terrain = say("%1, a kind of %2").arg(terrain, terrainName(design, {surface.terrain}));
    facts.push_back({say("Terrain"), world[kLocks].valueOr(cell, Lock::None) != Lock::None
                                         ? say("%1, locked").arg(terrain)
                                         : terrain});
    if (const Tick changed = world[kDugAt].valueOr(cell, 0); changed > 0)
        facts.push_back({isOpen(world.terrain[cell]) ? say("Dug") : say("Filled"),
                         say("at tick %1").arg(number(changed))});
    if (const SpeciesId plant = world[kPlants].valueOr(cell, kNoSpecies); plant != kNoSpecies)
        facts.push_back({say("Plant"), nameOf(design, plant)});
    if (const Mark mark = world[kMarks].valueOr(cell, {});
        mark.until > world.tick && mark.kind < design.roster.marks.size())
        facts.push_back({say("Mark"), say("%1, for %2")
                                          .arg(textOf(design.roster.marks[mark.kind]),
                                               ticksText(mark.until - world.tick))});
    for (const FieldLayer& field : world[kFields])
        facts.push_back({textOf(field.name), decimal(amountOf(field.amounts[cell]))});

    std::map<SpeciesId, std::int64_t> here;
    forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
        if (creature.cell == PackedPoint(cell))
            ++here[species];
    });
    QStringList crowd;
    for (const auto& [species, count] : here)
        crowd << number(count) + ' ' + nameOf(design, species);
    if (!crowd.isEmpty())
        facts.push_back({say("Creatures"), crowd.join(", ")});
    if (const int kills = world[kKills].valueOr(cell, 0); kills > 0)
        facts.push_back({say("Kills here"), number(kills)});
}

void describeObjects(Facts& facts, const World& world, const Design& design, Point cell)
{
    for (const Marker& marker : design.scenario.floor(world.floor).markers)
        if (marker.cell == cell)
            facts.push_back({say("Marker"), textOf(marker.name)});
    for (const Object& object : world[kObjects]) {
        if (!areaOf(object).contains(cell))
            continue;
        QStringList lines{textOf(object.type)};
        for (const Property& property : object.properties)
            lines << textOf(property.name + ": " + property.value);
        facts.push_back({say("Object"), lines.join('\n')});
    }
}

using Living = std::span<const std::int64_t>;

/// Calls `describe(floors, living)` for the only floor, or under a heading each for the one in view and for
/// all.
template <class Describe>
void describeFloors(Facts& facts, Simulation& simulation, Describe describe)
{
    if (simulation.floorCount() > 1) {
        facts.push_back({{}, say("On floor %1").arg(simulation.floorInView() + 1)});
        describe(simulation.world(), simulation.engine().living);
        facts.push_back({{}, say("On all floors")});
    }
    describe(simulation.floors(), simulation.living());
}

void describeSpecies(Inspection& report, const DungeonView& floors, Living living)
{
    const Design& design = *report.design;
    const Census census = censusOf(floors);
    const SpeciesId id = report.species;
    QStringList meals;
    for (const auto& [key, count] : census)
        if (key.species == id && key.figure == Figure::Meals)
            meals << number(count) + ' ' + nameOf(design, key.detail);
    QStringList deaths;
    for (const Loss& loss : deathsOf(census, design, id))
        deaths << number(loss.count) + ' ' + textOf(wordsFor(loss, design, id));
    Facts& facts = report.facts;
    facts.push_back({say("Alive"), number(living[id])});
    facts.push_back({say("Births"), number(totalOf(census, Figure::Births, id))});
    facts.push_back({say("Deaths"), deaths.isEmpty() ? say("none") : deaths.join('\n')});
    if (!meals.isEmpty())
        facts.push_back({say("Meals"), meals.join('\n')});
    for (const auto& [state, count] : countsByState(floors, design, id))
        facts.push_back({textOf(state), number(count)});
    for (const OwnNumber& own : ownNumbersOf(design, id))
        if (const Statistics found = statisticsOf(floors, design, own); found.count > 0)
            facts.push_back({textOf(own.name), say("%L1 on average, from %L2 to %L3")
                                                   .arg(found.mean, 0, 'g', 4)
                                                   .arg(found.min, 0, 'g', 4)
                                                   .arg(found.max, 0, 'g', 4)});
}

/// The answer stays while its links go back to before the extinction.
void explainFate(Inspection& report, const History& history)
{
    const SpeciesId id = report.species;
    if (isFleeting(*report.design, id))
        return;
    const Branch& branch = history.currentBranch();
    const bool hasDiedOut = !report.speciesLives && lastExtinction(branch.record, id, history.tick());
    if (const std::optional<Tick> next = nextExtinction(branch.record, id, history.tick());
        next && !hasDiedOut) {
        report.question = say("Why does it die out later?");
        report.answer = explainExtinction(branch, id, *next);
    } else if (!report.speciesLives) {
        report.question = hasDiedOut ? say("Why did it die out?") : say("Why is there none?");
        report.answer = explainAbsence(branch, id, history.tick());
    }
}

/// What a newcomer sees first, since nothing is selected then.
void describeScenario(Inspection& report, Simulation& simulation)
{
    const Design& design = *report.design;
    Facts& facts = report.facts;
    report.title = textOf(design.scenario.name);
    report.about = textOf(design.scenario.about);
    describeFloors(facts, simulation, [&](const DungeonView& floors, Living living) {
        const bool isOne = floors.size() == 1;
        std::map<Kind, std::int64_t> byKind;
        for (const SpeciesId id : design.listed)
            byKind[design.species[id].kind] += living[id];
        facts.push_back({say("Open cells"),
                         number(isOne ? simulation.openCellsOn(floors[0].floor) : simulation.openCells())});
        facts.push_back({say("Creatures"), number(byKind[Kind::Creature])});
        facts.push_back({say("Plants"), number(byKind[Kind::Plant])});
        if (isOne)
            for (const SharedNumber& shared : floors[0][kSharedNumbers])
                facts.push_back({textOf(shared.name), decimal(realFrom(shared.value))});
    });
    facts.insert(facts.end(),
                 {{{}, say("Try")},
                  {say("Click"), say("a creature, a plant or a cell, to see what it is doing and why")},
                  {say("Scroll"), say("on the level, to look closer")},
                  {say("Drag"), say("along the timeline, to go back")},
                  {say("Press F3"), say("to change a species' rules")}});
    if (simulation.floorCount() > 1)
        facts.push_back({say("Double-click"), say("stairs, to go through them")});
}

} // namespace

QString terrainName(const Design& design, Surface surface)
{
    const QString name = textOf(std::string(design.nameOf(surface)));
    return isStairs(surface.kind) ? QString(name).replace('_', ' ') : name;
}

Inspection inspect(History& history, const Selection& selection)
{
    Simulation& simulation = history.simulation();
    const World& world = simulation.world();
    const Design& design = *simulation.design();
    const Creature* creature = findCreature(world, selection.species, selection.creature);
    std::optional<Point> cell = creature ? creature->cell : selection.cell;
    if (cell && (!world.size().contains(*cell) || (!creature && selection.creature != 0)))
        cell.reset();

    Inspection report{simulation.design()};
    report.species = cell && !creature ? world[kPlants].valueOr(*cell, kNoSpecies) : selection.species;
    if (report.species >= design.species.size())
        report.species = kNoSpecies;
    if (report.species != kNoSpecies) {
        report.title =
            nameOf(design, report.species) +
            (selection.creature != 0 ? ' ' + creatureNumber(selection.creature, design) : QString());
        report.speciesLives = simulation.living()[report.species] > 0;
        report.about = textOf(design.species[report.species].about);
        if (creature)
            describeCreature(report, world, *creature);
        else if (cell)
            describePlant(report.facts, simulation, *cell);
        else if (selection.creature != 0)
            report.about = say(
                "It is not alive at this tick, or has become another species. Step back to see it again.");
        else
            describeFloors(report.facts, simulation, std::bind_front(describeSpecies, std::ref(report)));
        if (!cell && (selection.creature == 0 || !report.speciesLives))
            explainFate(report, history);
    } else if (!cell) {
        describeScenario(report, simulation);
    }
    if (cell) {
        const QString heading = simulation.floorCount() > 1
                                    ? say("Cell %1 of floor %2").arg(placeText(*cell)).arg(world.floor + 1)
                                    : say("Cell %1").arg(placeText(*cell));
        if (report.title.isEmpty())
            report.title = heading;
        else
            report.facts.push_back({{}, heading});
        describeCell(report.facts, world, design, *cell);
        describeObjects(report.facts, world, design, *cell);
    }
    return report;
}

} // namespace warren
