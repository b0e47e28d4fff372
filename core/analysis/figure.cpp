#include "core/analysis/figure.h"

#include "core/engine/layers.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <cmath>

namespace warren {
namespace {

void addPlaced(Inventory& inventory, std::span<const Change> changes)
{
    for (const Change& change : changes) {
        if (const auto* placement = std::get_if<ObjectPlacement>(&change))
            inventory.objects.insert(placement->object.type);
        else if (std::holds_alternative<VaultPlacement>(change))
            inventory.objects.emplace(kVaultType);
        else if (std::holds_alternative<Gates>(change))
            for (const std::string_view type : {kGateType, kKeyType, kStartType, kExitType})
                inventory.objects.emplace(type);
        else
            continue;
        inventory.isFurnished = true;
    }
}

void addScript(Inventory& inventory, const FloorScript& script)
{
    for (const Marker& marker : script.markers)
        inventory.objects.insert(marker.name);
    addPlaced(inventory, script.setUp);
    for (const Event& event : script.events)
        addPlaced(inventory, event.changes);
}

double valueOfPart(const LevelFigure& figure, const Survey::Part& part)
{
    const Playthrough& play = part.play;
    const auto number = [](std::optional<int> steps) -> double { return steps ? *steps : std::nan(""); };
    const auto found = play.objects.find(figure.subject);
    const Playthrough::Finds finds = found == play.objects.end() ? Playthrough::Finds() : found->second;
    switch (figure.of) {
    case LevelFigure::Of::Solvable: return play.steps ? 1 : 0;
    case LevelFigure::Of::Steps: return number(play.steps);
    case LevelFigure::Of::Unreachable: return static_cast<double>(play.stranded.size());
    case LevelFigure::Of::WaysRound: return static_cast<double>(play.gatesWithAWayRound.size());
    case LevelFigure::Of::Gaps: return part.gapCells;
    case LevelFigure::Of::Count: return finds.count;
    case LevelFigure::Of::Nearest:
        return number(figure.subject == kExitType ? play.exitDistance : finds.nearest);
    case LevelFigure::Of::Cells:
        return part.kinds.contains(figure.subject) ? part.kinds.at(figure.subject) : 0;
    case LevelFigure::Of::Layout: break;
    }
    return NAN;
}

std::vector<LevelFigure> metricFigures()
{
    std::vector<LevelFigure> figures;
    figures.reserve(levelMetrics().size());
    for (const LevelMetric& metric : levelMetrics())
        figures.push_back({LevelFigure::Of::Layout,
                           std::string(metric.name),
                           std::string(metric.label),
                           std::string(metric.help),
                           {},
                           &metric});
    return figures;
}

/// Each with a name for it. Where two have one name, the first wins.
std::vector<std::pair<std::string, LevelFigure>> namedFigures(const Inventory& inventory)
{
    std::vector<std::pair<std::string, LevelFigure>> named;
    for (const std::vector<LevelFigure>& figures : {metricFigures(), playFigures()})
        for (const LevelFigure& figure : figures)
            named.emplace_back(figure.name, figure);
    for (const auto& [alias, name] : {std::pair{"regions", "components"}, {"gap", "gap_cells"}}) {
        LevelFigure figure =
            std::ranges::find(named, name, [](const auto& one) { return one.first; })->second;
        named.emplace_back(alias, std::move(figure));
    }
    named.emplace_back(kExitType, nearestFigure(std::string(kExitType)));
    for (const std::string& type : inventory.objects) {
        named.emplace_back(type, countFigure(type));
        named.emplace_back(type + "_objects", countFigure(type));
        named.emplace_back(type + "_distance", nearestFigure(type));
    }
    for (const std::string& kind : inventory.kinds) {
        named.emplace_back(kind, cellsFigure(kind));
        named.emplace_back(kind + "_cells", cellsFigure(kind));
    }
    return named;
}

} // namespace

void Inventory::add(const Design& design)
{
    addScript(*this, design.scenario);
    for (const FloorScript& floor : design.scenario.floors)
        addScript(*this, floor);
    for (const Vault& vault : design.vaults)
        for (const Vault::Cell& cell : vault.cells)
            if (cell.object)
                objects.insert(cell.object->type);
    floors = std::max(floors, design.scenario.floorCount());
    isFurnished = isFurnished || floors > 1;
    for (std::size_t kind = kPlain + 1; kind < design.terrains.size(); ++kind)
        if (!design.terrains[kind].deleted && (floors > 1 || !isStairs(static_cast<KindId>(kind))))
            kinds.insert(design.terrains[kind].name);
}

void Inventory::add(const World& world)
{
    for (const Object& object : world[kObjects])
        objects.insert(object.type);
    isFurnished = isFurnished || !world[kObjects].empty();
}

double LevelFigure::valueIn(const Survey& survey, int floor) const
{
    if (floor > survey.floorCount())
        return NAN;
    const Survey::Floor& one = survey.floors[std::max(floor, 1) - 1];
    if (metric)
        return metric->valueIn(one.metrics);
    return valueOfPart(*this, floor == 0 ? survey.whole : static_cast<const Survey::Part&>(one));
}

std::string LevelFigure::textOf(double value) const
{
    if (std::isnan(value))
        return "none";
    if (of == Of::Solvable)
        return value > 0 ? "yes" : "no";
    return fmt::format("{:.{}f}", value, metric && !metric->isCount() ? 2 : 0);
}

std::vector<LevelFigure> playFigures()
{
    return {{LevelFigure::Of::Solvable, "solvable", "Can be finished",
             "Whether the exit can be reached, with the keys that lie on the way"},
            {LevelFigure::Of::Steps, "steps", "Steps to finish", "The shortest such walk"},
            {LevelFigure::Of::Unreachable, "unreachable_objects", "Unreachable objects",
             "Objects that cannot be reached, even with every key that can"},
            {LevelFigure::Of::WaysRound, "gates_with_a_way_round", "Gates with a way round",
             "Gates that the player need not pass"},
            {LevelFigure::Of::Gaps, "gap_cells", "Cells of gap",
             "Cells of any kind that stop walking but not sight"}};
}

LevelFigure countFigure(const std::string& type)
{
    return {LevelFigure::Of::Count, type, type, "Objects of this type", type};
}

LevelFigure nearestFigure(const std::string& type)
{
    return {LevelFigure::Of::Nearest, type + "_distance", "Steps to " + type,
            "From the start to the nearest, with all gates open", type};
}

LevelFigure cellsFigure(const std::string& kind)
{
    return {LevelFigure::Of::Cells, kind + "_cells", "Cells of " + kind, "Cells of this kind of terrain",
            kind};
}

std::vector<LevelFigure> figuresOf(const Inventory& inventory)
{
    std::vector<LevelFigure> figures = metricFigures();
    if (!inventory.isFurnished && inventory.kinds.empty())
        return figures;
    std::ranges::move(playFigures(), std::back_inserter(figures));
    for (const std::string& type : inventory.objects) {
        if (type == kStartType || type == kExitType)
            continue;
        const bool isTaken = findFigure(type, {}).has_value();
        figures.emplace_back(countFigure(type)).name += isTaken ? "_objects" : "";
        figures.push_back(nearestFigure(type));
    }
    std::ranges::transform(inventory.kinds, std::back_inserter(figures), cellsFigure);
    return figures;
}

std::optional<LevelFigure> findFigure(std::string_view name, const Inventory& inventory)
{
    const std::string wanted = plainlySpelt(name);
    const auto named = namedFigures(inventory);
    const auto first = [&](const auto& matches) -> std::optional<LevelFigure> {
        const auto found = std::ranges::find_if(named, matches);
        return found == named.end() ? std::nullopt : std::optional(found->second);
    };
    // A marker called `room` must not change what "1 room" asks, but `chests` is not `chest` if both exist.
    if (auto exact = first([&](const auto& one) {
            return plainlySpelt(one.first) == wanted ||
                   (one.second.metric && plainlySpelt(one.first) == wanted + 's');
        }))
        return exact;
    return first([&](const auto& one) { return std::ranges::count(spellingsOf(one.first), wanted) > 0; });
}

LevelFigure figureNamed(std::string_view name, const Inventory& inventory)
{
    if (std::optional<LevelFigure> figure = findFigure(name, inventory))
        return *figure;
    std::vector<std::string> names;
    std::ranges::transform(namedFigures(inventory), std::back_inserter(names),
                           [](const auto& one) { return one.first; });
    const bool hasOwn = !inventory.objects.empty() || !inventory.kinds.empty();
    throw InputError(unknownName(hasOwn ? "metric, object or terrain" : "metric", name, names));
}

std::string plainlySpelt(std::string_view name)
{
    std::string plain = folded(name);
    std::ranges::replace_if(plain, [](char at) { return at == '_' || at == '-'; }, ' ');
    return plain;
}

std::vector<std::string> spellingsOf(std::string_view name)
{
    constexpr std::pair<std::string_view, std::string_view> kEndings[] = {
        {"", ""}, {"", "s"}, {"", "es"}, {"y", "ies"}, {"f", "ves"}, {"fe", "ves"}, {"s", ""}};
    const std::string plain = plainlySpelt(name);
    std::vector<std::string> spellings;
    for (const auto& [ending, other] : kEndings)
        if (plain.ends_with(ending) && plain.size() > ending.size())
            spellings.push_back(plain.substr(0, plain.size() - ending.size()).append(other));
    return spellings;
}

void checkFloor(int floor, int floors)
{
    if (floor > floors)
        throw InputError(fmt::format("there is no floor {}: {}", floor,
                                     floors == 1 ? "this has one" : fmt::format("the last is {}", floors)));
}

} // namespace warren
