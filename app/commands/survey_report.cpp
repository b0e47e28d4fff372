#include "app/commands/survey_report.h"

#include "core/analysis/figure.h"

#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

QJsonValue stepsJson(std::optional<int> steps)
{
    return steps ? QJsonValue(*steps) : QJsonValue();
}

QJsonObject partJson(const Survey::Part& part, const LevelMetrics& metrics)
{
    const Playthrough& play = part.play;
    QJsonObject objects;
    for (const auto& [type, finds] : play.objects)
        objects[QString::fromStdString(type)] = QJsonObject{{"count", finds.count},
                                                            {"nearest", stepsJson(finds.nearest)},
                                                            {"unreachable", finds.unreachable}};
    QJsonObject kinds;
    for (const auto& [name, cells] : part.kinds)
        kinds[QString::fromStdString(name)] = cells;
    QJsonArray gates;
    for (const std::string& name : play.gatesWithAWayRound)
        gates.append(QString::fromStdString(name));
    QJsonObject object{{"solvable", play.steps.has_value()},
                       {"steps", stepsJson(play.steps)},
                       {"objects", objects},
                       {"unreachable_objects", static_cast<int>(play.stranded.size())},
                       {"gates_with_a_way_round", gates},
                       {"kinds", kinds},
                       {"gap_cells", part.gapCells}};
    for (const LevelMetric& metric : levelMetrics())
        object.insert(QLatin1String(metric.name), metric.valueIn(metrics));
    return object;
}

/// A dungeon's have one more column, for the floor.
std::string contentsText(const Survey& survey, int floor)
{
    const auto row = [&](std::string_view name, const auto& whole, const auto& own) {
        return fmt::format("{:<23}{:>8}", name, whole) +
               (survey.floorCount() > 1 ? fmt::format("{:>12}", own) : "");
    };
    const std::string heading = fmt::format("on floor {}", floor);
    std::string text;
    if (!survey.whole.play.objects.empty())
        text += fmt::format("\n{}  steps to the nearest  unreachable\n", row("Objects", "count", heading));
    for (const auto& [type, finds] : survey.whole.play.objects)
        text +=
            fmt::format("{}{:>22}{:>13}\n", row(type, finds.count, countFigure(type).valueIn(survey, floor)),
                        finds.nearest ? std::to_string(*finds.nearest) : "none", finds.unreachable);
    if (!survey.whole.kinds.empty() || survey.whole.gapCells > 0)
        text += fmt::format("\n{}\n", row("Terrain", "cells", heading));
    for (const auto& [name, cells] : survey.whole.kinds)
        text += row(name, cells, cellsFigure(name).valueIn(survey, floor)) + '\n';
    if (survey.whole.gapCells > 0)
        text += row("gaps of any kind", survey.whole.gapCells, survey.floors[floor - 1].gapCells) + '\n';
    return text;
}

} // namespace

QJsonObject surveyJson(const Survey& survey, int floor)
{
    QJsonObject object = partJson(survey.whole, survey.floors[floor - 1].metrics);
    if (survey.floorCount() == 1)
        return object;
    QJsonArray floors;
    for (const Survey::Floor& one : survey.floors)
        floors.append(partJson(one, one.metrics));
    object["floor"] = floor;
    object["floors"] = floors;
    return object;
}

std::string surveyText(const Survey& survey, int floor)
{
    std::string text;
    for (const LevelMetric& metric : levelMetrics())
        text += fmt::format("{:<23}{:>8}  {}\n", metric.name, metric.textIn(survey.floors[floor - 1].metrics),
                            metric.help);
    return fmt::format("{}\n{}\n{}", text, fmt::join(verdictOf(survey), "\n"), contentsText(survey, floor));
}

} // namespace warren
