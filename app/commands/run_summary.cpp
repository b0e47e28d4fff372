#include "app/commands/run_summary.h"

#include "app/commands/common/terminal.h"
#include "core/farm/play/ledger.h"
#include "core/history/extinction/explanation.h"
#include "core/history/extinction/rule_facts.h"
#include "core/sim/individuals.h"

#include <QJsonArray>
#include <fmt/format.h>

namespace warren {
namespace {

qint64 killsBy(SpeciesId killer, const Census& census, const Design& design)
{
    qint64 kills = 0;
    for (std::size_t victim = 0; victim < design.species.size(); ++victim)
        kills += figureOf(census, {Figure::KilledBy, static_cast<SpeciesId>(victim), killer});
    return kills;
}

/// A figure's totals under the names of its details, without the zeros.
QJsonObject byName(const Census& census, Figure figure, SpeciesId species,
                   const std::vector<std::string>& names)
{
    QJsonObject totals;
    for (std::size_t detail = 0; detail < names.size(); ++detail)
        if (const qint64 total = figureOf(census, {figure, species, static_cast<std::uint8_t>(detail)}))
            totals[QString::fromStdString(names[detail])] = total;
    return totals;
}

/// The figures are null when none is alive.
QJsonObject traitsJson(SpeciesId id, const DungeonView& floors, const Design& design)
{
    QJsonObject traits;
    for (const OwnNumber& trait : inheritedTraitsOf(design, id)) {
        const Statistics found = statisticsOf(floors, design, trait);
        const auto figure = [&](double value) { return found.count > 0 ? QJsonValue(value) : QJsonValue(); };
        traits[QString::fromStdString(trait.name)] = QJsonObject{{"mean", figure(found.mean)},
                                                                 {"sd", figure(found.sd)},
                                                                 {"min", figure(found.min)},
                                                                 {"max", figure(found.max)}};
    }
    return traits;
}

QJsonObject statesJson(SpeciesId id, const DungeonView& floors, const Design& design)
{
    QJsonObject states;
    for (const auto& [name, count] : countsByState(floors, design, id))
        states[QString::fromStdString(name)] = qint64{count};
    return states;
}

QJsonObject speciesJson(SpeciesId id, qint64 count, const DungeonView& floors, const Census& census,
                        const Design& design)
{
    const Species& species = design.species[id];
    QJsonArray tags;
    for (const std::string& tag : species.tags)
        tags.append(QString::fromStdString(tag));
    return {{"kind", species.kind == Kind::Plant ? "plant" : "creature"},
            {"tags", tags},
            {"count", count},
            {"births", qint64{totalOf(census, Figure::Births, id)}},
            {"deaths", byName(census, Figure::Deaths, id, design.roster.causes)},
            {"kills", killsBy(id, census, design)},
            {"states", statesJson(id, floors, design)},
            {"traits", traitsJson(id, floors, design)},
            {"activity_ticks", byName(census, Figure::ActivityTicks, id, design.roster.activities)}};
}

QJsonArray floorsJson(const Simulation& simulation)
{
    const Design& design = *simulation.design();
    QJsonArray floors;
    for (int index = 0; index < simulation.floorCount(); ++index) {
        QJsonObject counts;
        for (const SpeciesId id : design.listed)
            counts[QString::fromStdString(design.species[id].name)] = qint64{simulation.countsOn(index)[id]};
        floors.append(QJsonObject{{"name", QString::fromStdString(design.scenario.floors[index].title)},
                                  {"open_cells", qint64{simulation.openCellsOn(index)}},
                                  {"counts", counts}});
    }
    return floors;
}

} // namespace

std::string summaryText(Simulation& simulation)
{
    const DungeonView floors = simulation.floors();
    const World& world = floors[0];
    const Census census = censusOf(floors);
    const Design& design = *simulation.design();
    std::string text = fmt::format(
        "{}, seed {}, tick {}\n{}x{}, {:.1f}% open, hash {}\n\n", design.scenario.name, world.seed,
        world.tick, world.size().width, world.size().height,
        100.0 * simulation.openCells() / world.size().area() / simulation.floorCount(), hashOf(floors));

    constexpr std::string_view kRow = "{:20} {:>10} {:>12} {:>12} {:>12}\n";
    text += fmt::format(kRow, "species", "count", "births", "deaths", "kills");
    for (const SpeciesId id : design.listed)
        text += fmt::format(kRow, design.species[id].name, simulation.counts()[id],
                            totalOf(census, Figure::Births, id), totalOf(census, Figure::Deaths, id),
                            killsBy(id, census, design));

    std::string numbers;
    for (int index = 0; const FloorScript& floor : design.scenario.floors) {
        numbers += fmt::format("{:20} {}, {} open cells\n", fmt::format("floor {}", index + 1), floor.title,
                               simulation.openCellsOn(index));
        ++index;
    }
    for (const SpeciesId id : design.listed)
        for (const auto& [state, count] : countsByState(floors, design, id))
            if (simulation.living()[id] > 0)
                numbers += fmt::format("{:20} {}\n", state + ' ' + design.species[id].name, count);
    for (const OwnNumber& trait : inheritedTraitsOf(design))
        if (const auto [count, mean, sd, min, max] = statisticsOf(floors, design, trait); count > 0)
            numbers += fmt::format("{:20} mean {:.3g}, sd {:.3g}, from {:.3g} to {:.3g}\n", trait.key, mean,
                                   sd, min, max);
    for (std::size_t index = 0; const FieldLayer& field : world[kFields]) {
        const auto [total, max] = figuresOf(floors, index++);
        numbers += fmt::format("{:20} {} in all, at most {} on a cell\n", field.name, total, max);
    }
    return numbers.empty() ? text : text + '\n' + numbers;
}

std::string extinctionsText(const Simulation& simulation, const Branch& past)
{
    const Design& design = *simulation.design();
    std::string text;
    for (const SpeciesId id : design.listed)
        if (const std::optional<Tick> gone = lastExtinction(past.record, id, simulation.tick());
            gone && simulation.living()[id] == 0 && !isFleeting(design, id))
            text += explainExtinction(past, id, *gone).text() + '\n';
    return text.empty() ? text : '\n' + text;
}

QJsonObject summaryJson(Simulation& simulation)
{
    const DungeonView floors = simulation.floors();
    const World& world = floors[0];
    const Census census = censusOf(floors);
    const Design& design = *simulation.design();
    QJsonObject harvest;
    for (const SpeciesId crop : cropsOf(design, census))
        harvest[QString::fromStdString(design.species[crop].name)] =
            qint64{ledgerEntry(census, Account::Harvested, crop)};
    QJsonObject species;
    for (const SpeciesId id : design.listed)
        species[QString::fromStdString(design.species[id].name)] =
            speciesJson(id, simulation.counts()[id], floors, census, design);
    QJsonObject fields;
    for (std::size_t index = 0; const FieldLayer& field : world[kFields]) {
        const auto [total, max] = figuresOf(floors, index++);
        fields[QString::fromStdString(field.name)] = QJsonObject{{"total", total}, {"max", max}};
    }
    QJsonObject memory;
    for (const SharedNumber& number : world[kSharedNumbers])
        memory[QString::fromStdString(number.name)] = realFrom(number.value);
    QJsonObject summary{{"seed", seedJson(world.seed)},
                        {"tick", world.tick},
                        {"width", world.size().width},
                        {"height", world.size().height},
                        {"open_cells", qint64{simulation.openCells()}},
                        {"hash", QString::fromStdString(hashOf(floors))},
                        {"species", species},
                        {"fields", fields},
                        {"memory", memory},
                        {"harvest", harvest}};
    if (!design.scenario.floors.empty())
        summary["floors"] = floorsJson(simulation);
    return summary;
}

} // namespace warren
