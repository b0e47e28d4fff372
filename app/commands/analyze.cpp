// `warren analyze`: measures a level file.
#include "app/commands/commands.h"
#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "core/analysis/level_analysis.h"
#include "core/design/file_shelf.h"
#include "core/design/library.h"
#include "core/formats/level_files.h"

#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct AnalyzeRequest {
    std::string path;
    std::string walls;
    bool json = false;
};

QJsonValue endJson(std::optional<Point> cell)
{
    return cell ? QJsonValue(QJsonObject{{"x", cell->x}, {"y", cell->y}}) : QJsonValue();
}

QJsonObject analysisJson(Size size, const LevelAnalysis& analysis)
{
    QJsonObject object{{"width", size.width},
                       {"height", size.height},
                       {"start", endJson(analysis.route.start)},
                       {"exit", endJson(analysis.route.exit)}};
    for (const LevelMetric& metric : levelMetrics())
        object.insert(QLatin1String(metric.name), metric.valueIn(analysis.metrics));
    return object;
}

std::string analysisText(Size size, const LevelAnalysis& analysis)
{
    std::string text = fmt::format("{}x{} cells", size.width, size.height);
    if (const Route& route = analysis.route; route.start && route.exit)
        text += fmt::format(", start at {},{}, exit at {},{}", route.start->x, route.start->y, route.exit->x,
                            route.exit->y);
    text += "\n\n";
    for (const LevelMetric& metric : levelMetrics())
        text += fmt::format("{:<23}{:>8}  {}\n", metric.name, metric.textIn(analysis.metrics), metric.help);
    return text;
}

void analyzeFile(const AnalyzeRequest& request)
{
    Level level;
    std::vector<Marker> markers;
    if (const SourceRequest source{request.path, {}, request.walls}; isSnapshot(source)) {
        Simulation simulation = simulationFor(source);
        level = simulation.world().terrain;
        markers = simulation.design()->scenario.markers;
    } else if (shippedSource(Source::Kind::Scenario, request.path) || isYamlPath(request.path)) {
        throw InputError(fmt::format(
            "a scenario has to be dug first: 'warren run {} --out level.txt', then analyze level.txt",
            request.path));
    } else {
        LevelFile file = openLevel(request.path, request.walls);
        warn(file.warnings);
        level = std::move(file.level);
        markers = std::move(file.markers);
    }
    const LevelAnalysis analysis = analyzeLevel(level, markers);
    for (const std::string& warning : analysis.route.warnings)
        warn(warning);
    if (request.json)
        printJson(analysisJson(level.size(), analysis));
    else
        print(analysisText(level.size(), analysis));
}

} // namespace

Command analyzeCommand()
{
    const auto request = std::make_shared<AnalyzeRequest>();
    return {"analyze",
            "Measure a level: regions, rooms, loops, dead ends and choke points",
            {required(textOption("LEVEL", "", "A .txt, .map, .tmx, .tmj or .json level, or a snapshot",
                                 request->path)),
             wallsOption(request->walls), jsonOption(request->json)},
            [request] { analyzeFile(*request); }};
}

} // namespace warren
