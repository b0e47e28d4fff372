// `warren analyze`: measures a level or a dungeon.
#include "app/commands/commands.h"
#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "app/commands/survey_report.h"
#include "core/analysis/figure.h"
#include "core/design/file_shelf.h"
#include "core/design/library.h"
#include "core/experiments/level_search.h"
#include "core/formats/level_files.h"
#include "core/sim/events.h"

#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct AnalyzeRequest {
    SourceRequest source;
    int floor = 1;
    bool json = false;
};

QJsonValue endJson(std::optional<Point> cell)
{
    return cell ? QJsonValue(QJsonObject{{"x", cell->x}, {"y", cell->y}}) : QJsonValue();
}

/// A snapshot is taken as it is, and a scenario is dug as `levels` digs it.
Site dugSite(const AnalyzeRequest& request)
{
    Simulation simulation = simulationFor(request.source);
    const Design& design = *simulation.design();
    checkFloor(request.floor, simulation.floorCount());
    if (isSnapshot(request.source)) {
        const std::int64_t last = std::int64_t{simulation.tick()} + request.source.ticks.value_or(0);
        while (simulation.tick() < std::min<std::int64_t>(last, kMaxTick) && !simulation.exploded())
            simulation.step();
    } else {
        const Tick ticks = request.source.ticks.value_or(design.scenario.ticks);
        ProgressBar bar("ticks", ticks);
        for (const Finish finish(design, ticks); !finish.isReached(simulation); simulation.step())
            bar.show(std::min(simulation.tick(), ticks));
        warn(simulation.takeWarnings());
        warn(unreachedEvents(simulation));
    }
    if (simulation.exploded())
        warn(fmt::format("a population exploded at tick {}, where the run ended", simulation.tick()));
    return siteOf(simulation.floors(), design);
}

Site siteInFile(const SourceRequest& source)
{
    if (source.ticks || !source.level.empty() || source.settings != Settings())
        throw InputError("a level file is measured as it is, so only --floor, --walls and --json apply");
    Warnings warnings;
    Site site = openSite(source.source, source.walls, warnings);
    warn(warnings);
    return site;
}

void analyze(const AnalyzeRequest& request)
{
    const std::string& path = request.source.source;
    const bool runs = isSnapshot(request.source) || isYamlPath(path) ||
                      (!isFile(path) && shippedSource(Source::Kind::Scenario, path));
    const Site site = runs ? dugSite(request) : siteInFile(request.source);
    checkFloor(request.floor, static_cast<int>(site.layouts.size()));
    Route route;
    const Survey survey = surveyOf(site, [&](int floor, LevelAnalysis analysis) {
        if (floor + 1 == request.floor)
            route = std::move(analysis.route);
    });
    for (const std::string& warning : survey.warnings)
        warn(warning);
    const Size size = site.layouts.front().level.size();
    if (request.json) {
        QJsonObject object = surveyJson(survey, request.floor);
        object["width"] = size.width;
        object["height"] = size.height;
        object["start"] = endJson(route.start);
        object["exit"] = endJson(route.exit);
        return printJson(object);
    }
    std::string text = fmt::format("{}x{} cells", size.width, size.height);
    if (survey.floorCount() > 1)
        text = fmt::format("Floor {} of {}, {}", request.floor, survey.floorCount(), text);
    if (route.start && route.exit)
        text += fmt::format(", start at {},{}, exit at {},{}", route.start->x, route.start->y, route.exit->x,
                            route.exit->y);
    print(text + "\n\n" + surveyText(survey, request.floor));
}

} // namespace

Command analyzeCommand()
{
    const auto request = std::make_shared<AnalyzeRequest>();
    Options options =
        joined({sourceOptions(request->source),
                {seedOption(request->source),
                 wholeOption("--floor", "The floor of a dungeon whose layout is measured. Default: 1",
                             request->floor, 1, kMaxFloors),
                 jsonOption(request->json)}});
    options.front().name = "LEVEL";
    options.front().help =
        "A .txt, .map, .tmx, .tmj, .world, .json, .csv or .png level, a snapshot, or a scenario to dig";
    return {"analyze",
            "Measure a level or a dungeon: its rooms, loops and objects, and the steps to finish it", options,
            [request] { analyze(*request); }};
}

} // namespace warren
