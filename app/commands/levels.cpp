// `warren levels`: finds the seeds whose levels meet conditions and exports them, or exports a saved list.
#include "app/commands/commands.h"
#include "app/commands/common/experiment_options.h"
#include "app/commands/common/interruption.h"
#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "app/commands/level_folder.h"
#include "core/analysis/level_analysis.h"
#include "core/analysis/level_conditions.h"
#include "core/experiments/level_search.h"
#include "core/io/disk.h"

#include <fmt/format.h>

#include <numeric>

namespace warren {
namespace {

struct LevelsRequest {
    SourceRequest source;
    std::vector<std::uint64_t> seeds;
    LevelConditions conditions;
    std::optional<std::int64_t> count;
    std::string folder;
    std::vector<std::string> formats;
    std::string list;
    bool json = false;
};

LevelFolder folderFor(const LevelsRequest& request, Failures& failures)
{
    return {request.folder, request.formats.empty() ? std::vector<std::string>{"tmx"} : request.formats,
            request.source, failures};
}

void exportList(const LevelsRequest& request)
{
    const SourceRequest& source = request.source;
    if (!request.seeds.empty() || request.count || !request.list.empty() || source.ticks ||
        !source.level.empty() || !source.walls.empty() || source.settings.size ||
        !source.settings.traits.empty() || !source.settings.without.empty())
        throw InputError(
            "a list is exported as it was saved, so only --out, --format, --where and --json apply");
    const LevelList list = openLevelList(source.source);
    Failures failures;
    LevelFolder output = folderFor(request, failures);
    std::vector<std::string> misses;
    catchInterruptions();
    const auto exportLevel = [&](const ListedLevel& level) {
        History history = historyOf(level, source.source);
        const World& world = history.simulation().world();
        const Design& design = *history.simulation().design();
        const LevelMetrics metrics = analyzeLevel(world.terrain, design.scenario.markers).metrics;
        output.add(level.name, world, design, metrics);
        for (const LevelCondition& condition :
             withMarkersReachable(request.conditions, !request.conditions.empty()))
            if (!condition.holdsFor(metrics))
                misses.push_back(fmt::format(
                    "'{}' misses '{}'{}", level.name, condition.text,
                    std::ranges::count(request.conditions, condition.text, &LevelCondition::text) > 0
                        ? ""
                        : ", which is asked unless a condition such as 'at most 9 unreachable markers' "
                          "allows them"));
    };
    auto level = list.begin();
    for (; level != list.end() && !isInterrupted(); ++level)
        failures.attempt([&] { exportLevel(*level); });
    output.finish(std::ssize(list), request.json);
    failures.throwIfAny();
    if (level != list.end())
        throw std::runtime_error("interrupted before every level was exported");
    if (!misses.empty())
        throw std::runtime_error(fmt::to_string(fmt::join(misses, "; ")));
}

LevelSearch searchOf(const LevelsRequest& request)
{
    constexpr int kUsualSeeds = 100;
    const DesignPtr design = designFor(request.source);
    if (isSnapshot(request.source))
        warn("each seed digs afresh from the snapshot's scenario, so its world and its edits by hand are "
             "passed over");
    LevelSearch search{design, request.seeds, request.source.ticks.value_or(design->scenario.ticks),
                       request.source.threads};
    if (search.seeds.empty()) {
        search.seeds.resize(kUsualSeeds);
        std::iota(search.seeds.begin(), search.seeds.end(), 1);
    }
    if (request.count > std::ssize(search.seeds))
        throw InputError(fmt::format("--count asks for more levels than the {} seeds; give more --seeds",
                                     search.seeds.size()));
    return search;
}

void addToList(const std::string& path, const LevelList& levels)
{
    changeLevelList(path, [&](LevelList& list) {
        for (const ListedLevel& level : levels) {
            const std::size_t before = list.size();
            addLevel(list, level);
            if (list.size() > before && list.back().name != level.name)
                warn({{path},
                      fmt::format("another level is named '{}', so this one is listed as '{}'", level.name,
                                  list.back().name)});
        }
    });
}

void findLevels(const LevelsRequest& request)
{
    const LevelSearch search = searchOf(request);
    if (!request.list.empty() && isTaken(request.list))
        openLevelList(request.list); // A damaged list is found before the search, not after it.
    Failures failures;
    LevelFolder output = folderFor(request, failures);
    if (!request.list.empty())
        checkWritable(request.list);
    const LevelConditions conditions =
        withMarkersReachable(request.conditions, !search.design->scenario.markers.empty());
    ConditionTally tally(conditions);
    const auto tell = oncePerPlace([](const Warning& warning) { warn(warning); });
    std::vector<std::uint64_t> found;
    std::int64_t tried = 0;
    const auto take = [&](const DugLevel& level) {
        ++tried;
        tally.add(level.metrics);
        for (const Warning& warning : level.warnings)
            tell(withSeed(warning, level.world.seed));
        if (level.exploded) {
            warn(fmt::format("seed {} is left out: its population exploded at tick {}", level.world.seed,
                             level.world.tick));
        } else if (meetsAll(level.metrics, conditions)) {
            output.add(levelNameFor(*level.design, level.world.seed), level.world, *level.design,
                       level.metrics);
            found.push_back(level.world.seed);
        } else if (meetsAll(level.metrics, request.conditions)) {
            const Level& terrain = level.world.terrain;
            warn(fmt::format(
                "seed {} is left out: {}", level.world.seed,
                fmt::join(routeOf(terrain, regionsOf(terrain), level.design->scenario.markers).warnings,
                          "; ")));
        }
        return output.count() != request.count;
    };
    const bool finished = searchLevels(search, take, terminalProgress("seeds", std::ssize(search.seeds)));
    if (!request.list.empty() && !found.empty())
        failures.attempt([&] {
            addToList(request.list, listedLevels({search.design, found, search.ticks, search.threads}));
        });
    output.finish(tried, request.json);
    failures.throwIfAny();
    if (!finished)
        throw std::runtime_error("the search was stopped; what it had found is exported");
    if (output.count() < request.count.value_or(1))
        throw std::runtime_error(
            fmt::format("too few seeds met every condition\n  {}", fmt::join(tally.lines(), "\n  ")));
}

Options levelsOptions(LevelsRequest& request)
{
    const auto where = [&request](const std::string& text) {
        std::ranges::copy(parseConditions(text), std::back_inserter(request.conditions));
    };
    const auto format = [&request](const std::string& text) {
        for (const std::string& extension : partsOf(text, ',')) {
            if (!std::ranges::count(kLevelFormats, extension, &LevelFormat::extension))
                throw InputError(fmt::format("'{}' is not one of tmx, tmj, json, txt and map", extension));
            request.formats.push_back(extension);
        }
    };
    const auto list = [&request](const std::string& path) {
        if (!isLevelListPath(path))
            throw InputError(fmt::format("'{}' does not end in .levels", path));
        request.list = path;
    };
    return {
        seedsOption(request.seeds),
        {"--where", "CONDITIONS", "Such as 'one region, 20 to 30 rooms, loops>=3'", where,
         Option::Use::Repeatable},
        wholeOption("--count", "Stop at this many levels, and fail with fewer", request.count, 1, INT32_MAX),
        required(textOption("--out", "DIR", "The folder for the levels and levels.csv", request.folder)),
        {"--format", "EXTENSIONS", "Any of tmx, tmj, json, txt and map. Default: tmx", format,
         Option::Use::Repeatable},
        {"--list", "FILE.levels", "Also add what is found to this list", list},
        jsonOption(request.json)};
}

} // namespace

Command levelsCommand()
{
    const auto request = std::make_shared<LevelsRequest>();
    return {"levels", "Find levels that meet conditions, or export a .levels list again",
            joined({sourceOptions(request->source), levelsOptions(*request)}),
            [request] { (isLevelListPath(request->source.source) ? exportList : findLevels)(*request); }};
}

} // namespace warren
