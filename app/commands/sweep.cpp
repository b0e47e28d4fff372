// `warren sweep`: every seed under every combination of some traits' values.
#include "app/commands/commands.h"
#include "app/commands/common/experiment_options.h"
#include "app/commands/common/terminal.h"
#include "core/experiments/sweep_table.h"
#include "core/experiments/trait_values.h"

#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct SweepRequest {
    SourceRequest source;
    std::vector<std::uint64_t> seeds;
    std::vector<Variation> varied;
    std::vector<std::string> measures;
    int floor = 0;
    std::optional<Shard> shard;
    std::string out;
    bool json = false;
};

Variation variationIn(const std::string& text)
{
    const auto [species, trait, values] = assignmentIn(text, "A,B,C");
    return {species, trait, valuesIn(values)};
}

Shard shardIn(const std::string& text)
{
    const std::vector<std::string> parts = partsOf(text, '/');
    if (parts.size() != 2)
        throw InputError(fmt::format("'{}' is not of the form I/N, such as 1/4", text));
    const std::int64_t count = wholeNumberIn(parts[1], 1, kMaxRuns);
    return {wholeNumberIn(parts[0], 1, count), count};
}

void sweepAndSave(const SweepRequest& request)
{
    checkTablePath(request.out);
    Sweep sweep{originFor(request.source), request.seeds, request.varied};
    sweep.ticks = request.source.ticks.value_or(sweep.origin.design->scenario.ticks);
    for (const std::string& text : request.measures)
        sweep.measures.push_back(measureIn(text, *sweep.origin.design, request.floor));
    checkFloor(request.floor, sweep.origin.design->scenario.floorCount());
    if (request.floor != 0 && std::ranges::count(sweep.measures, Measure::Kind::Level, &Measure::kind) == 0)
        warn("--floor changes only --measure level:METRIC; the counts cover all floors");
    checkNotInput(request.out, request.source, *sweep.origin.design);
    checkSweep(sweep);
    checkDesigns(sweep);
    for (const auto& varied : sweep.varied) {
        if (sweep.origin.past)
            warnIfOnlyForNewcomers(*sweep.origin.design, varied.species, varied.trait);
        warnIfSet(request.source.settings, varied.species, varied.trait);
        if (const Design& design = *sweep.origin.design;
            !varied.species.empty() && design.species[design.speciesNamed(varied.species)].absent)
            warn(fmt::format("--vary changes nothing for {}, which is left out", varied.species));
    }

    checkWritable(request.out);
    const std::string journal = request.out + ".progress";
    SweepProgress progress(sweep, request.shard.value_or(Shard()), journal);
    const std::int64_t resumed = progress.finished();
    if (resumed > 0)
        std::fputs(
            fmt::format("Resuming: {} of {} runs are already in {}\n", resumed, progress.total(), journal)
                .c_str(),
            stderr);
    if (!progress.run(request.source.threads, terminalProgress("runs", progress.total())))
        throw std::runtime_error(
            fmt::format("stopped after {} of {} runs, which are kept in {}. The same command "
                        "goes on from there",
                        progress.finished(), progress.total(), journal));
    const std::int64_t exploded = (request.shard ? saveShard : saveTable)(progress, request.out);
    progress.discard();

    if (exploded > 0)
        warn(fmt::format("a population exploded in {} of {} runs, which ended early", exploded,
                         progress.total()));
    if (request.json)
        printJson({{"runs", qint64{progress.total()}},
                   {"resumed", qint64{resumed}},
                   {"exploded", qint64{exploded}}});
    else
        print(fmt::format("{} in {}\n", counted(progress.total(), "run"), request.out));
}

} // namespace

Command sweepCommand()
{
    const auto request = std::make_shared<SweepRequest>();
    const Options own{
        required(seedsOption(request->seeds)),
        {"--vary", "SPECIES.TRAIT=VALUES", "A list such as 1,2,5, or a range such as 3..8 or 0.1..0.5:0.1",
         [request](const std::string& text) { request->varied.push_back(variationIn(text)); },
         Option::Use::Repeatable},
        listOption(
            "--measure", "M",
            "One more column: mean:, min:, max: or extinct_at:SPECIES, trait:SPECIES.TRAIT or level:METRIC",
            request->measures),
        wholeOption("--floor", "The floor that level:METRIC is of. Default: 1, or for objects and steps, all",
                    request->floor, 1, kMaxFloors),
        required(textOption("--out", "FILE.csv", "The table, with a row for each run", request->out)),
        {"--shard", "I/N", "Do only the Ith of N parts, for merge to join. I counts from 1",
         [request](const std::string& text) { request->shard = shardIn(text); }},
        jsonOption(request->json)};
    return {"sweep", "Run every seed with every combination of some traits' values",
            joined({sourceOptions(request->source), own}), [request] { sweepAndSave(*request); }};
}

} // namespace warren
