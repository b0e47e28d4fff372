// `warren invade`: how often an invader takes hold.
#include "app/commands/commands.h"
#include "app/commands/common/experiment_options.h"
#include "app/commands/common/terminal.h"
#include "core/io/disk.h"
#include "widgets/charts/chart_export.h"
#include "widgets/experiments/experiment_plots.h"

#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct InvadeRequest {
    SourceRequest source;
    Invasion invasion;
    std::string out;
    std::string chart;
    bool json = false;
};

QJsonObject invasionJson(const Trial& trial)
{
    const InvasionResults& results = trial.results;
    QJsonArray runs;
    const std::vector<std::string> names = residentNames({&trial, 1});
    for (const auto& [index, run] : results.runs()) {
        QJsonObject residents;
        for (const std::string& name : names)
            residents[QString::fromStdString(name)] = qint64{residentCount(trial, run, name).value_or(0)};
        runs.append(QJsonObject{{"seed", seedJson(run.seed)},
                                {"verdict", verdictName(run.verdict)},
                                {"released", qint64{run.released}},
                                {"alive", qint64{run.alive}},
                                {"residents", residents},
                                {"hash", run.hash.c_str()}});
    }
    return {{"invader", trial.invasion.invader.c_str()},
            {"runs", qint64{results.judged()}},
            {"established", qint64{results.count(InvasionVerdict::Established)}},
            {"persisting", qint64{results.count(InvasionVerdict::Persisting)}},
            {"extinct", qint64{results.count(InvasionVerdict::Extinct)}},
            {"resistance", results.resistance()},
            {"interval", QJsonArray{results.interval().low, results.interval().high}},
            {"exploded", qint64{results.count(InvasionVerdict::Exploded)}},
            {"no_room", qint64{results.count(InvasionVerdict::NoRoom)}},
            {"seeds", runs}};
}

void showInvasion(const Trial& trial, bool json)
{
    const InvasionResults& results = trial.results;
    for (const std::string& caveat : results.caveats())
        warn(caveat);
    if (json)
        printJson(invasionJson(trial));
    else if (results.judged() > 0)
        print(fmt::format(
            "{} established in {} of {} runs of {}, with {} or more alive. It persisted in {}, and died "
            "out in {}.\nResistance {:.0f}%, with a 95% interval of {:.0f}% to {:.0f}%.\n",
            trial.invasion.invader, results.count(InvasionVerdict::Established), results.judged(), trial.name,
            trial.invasion.established, results.count(InvasionVerdict::Persisting),
            results.count(InvasionVerdict::Extinct), 100 * results.resistance(), 100 * results.interval().low,
            100 * results.interval().high));
}

void invadeAndReport(const InvadeRequest& request)
{
    Trial trial{.invasion = request.invasion};
    Invasion& invasion = trial.invasion;
    invasion.origin = originFor(request.source);
    invasion.until = request.source.ticks.value_or(invasion.until);
    trial.name = invasion.origin.design->scenario.name;
    checkInvasion(invasion);
    if (!request.out.empty())
        checkTablePath(request.out);
    if (!request.chart.empty())
        checkChartPath(request.chart);
    for (const std::string& path : {request.out, request.chart}) {
        if (path.empty())
            continue;
        checkNotInput(path, request.source, *invasion.origin.design);
        checkWritable(path);
    }
    if (!request.out.empty() && !request.chart.empty() && isSameFile(request.out, request.chart))
        throw InputError({request.out}, "is named twice, so one file would replace the other");

    const bool finished = runInvasions(
        {&invasion, 1}, request.source.threads, terminalProgress("runs", std::ssize(invasion.seeds)),
        [&](std::size_t, std::int64_t index, InvasionRun run) { trial.results.add(index, std::move(run)); });
    Failures failures;
    if (!request.out.empty() && !trial.results.runs().empty())
        failures.attempt([&] { saveFile(request.out, invasionTable({&trial, 1})); });
    if (!request.chart.empty() && !trial.results.runs().empty()) {
        const auto application = drawingApplication();
        failures.attempt([&] { saveChart(invaderPlot({&trial, 1}), request.chart); });
    }
    showInvasion(trial, request.json);
    failures.throwIfAny();
    if (!finished)
        throw std::runtime_error(
            fmt::format("stopped after {} of {} runs", trial.results.runs().size(), invasion.seeds.size()));
    if (trial.results.judged() == 0)
        throw std::runtime_error("no run could be judged, so there is no resistance to give");
}

} // namespace

Command invadeCommand()
{
    const auto request = std::make_shared<InvadeRequest>();
    Invasion& invasion = request->invasion;
    Options options = joined(
        {sourceOptions(request->source),
         {required(textOption("--invader", "SPECIES", "One of the scenario's species", invasion.invader)),
          required(seedsOption(invasion.seeds)),
          wholeOption("--count", "How many to release. Default: 10", invasion.count, 1, kMaxInvaders),
          wholeOption("--established", "How many have to be alive at the end. Default: 50",
                      invasion.established, 1, INT32_MAX),
          wholeOption("--at", "The tick of the release. Default: 5000", invasion.at, 0, kMaxTick),
          wholeOption("--floor", "The floor of the release. They are counted on all. Default: 1",
                      invasion.floor, 1, kMaxFloors),
          textOption("--out", "FILE.csv", "A table with a row for each run", request->out),
          textOption("--chart", "FILE", "The invader's curves as .png, .svg, .pdf or .csv", request->chart),
          jsonOption(request->json)}});
    std::ranges::find(options, "--ticks", &Option::name)->help = "The tick at which runs end. Default: 20000";
    return {"invade", "Release an invader into many runs, and measure the resistance", options,
            [request] { invadeAndReport(*request); }};
}

} // namespace warren
