// `warren levels`: finds the seeds whose levels meet conditions and exports them, or exports a saved list.
#include "app/commands/commands.h"
#include "app/commands/common/experiment_options.h"
#include "app/commands/common/interruption.h"
#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "app/commands/level_folder.h"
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
    std::vector<std::string> conditions;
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

LevelConditions conditionsOf(const LevelsRequest& request, const Inventory& inventory)
{
    try {
        return parseConditions(fmt::to_string(fmt::join(request.conditions, ",")), inventory);
    } catch (const InputError& error) {
        throw InputError(fmt::format("--where: {}", error.what()));
    }
}

Inventory inventoryOf(const LevelList& list)
{
    Inventory inventory;
    for (const ListedLevel& level : list) {
        try {
            History history = historyOf(level, "");
            inventory.add(*history.simulation().design());
            for (const World& world : history.simulation().floors())
                inventory.add(world);
        } catch (const InputError&) {
            continue; // Its export says what is wrong with it.
        }
    }
    return inventory;
}

void exportList(const LevelsRequest& request)
{
    const SourceRequest& source = request.source;
    if (!request.seeds.empty() || request.count || !request.list.empty() || source.ticks ||
        !source.level.empty() || !source.walls.empty() || source.settings.size ||
        !source.settings.traits.empty() || !source.settings.without.empty())
        throw InputError("a list is exported as it was saved, so only --out, --format, --tileset, --where "
                         "and --json apply");
    const LevelList list = openLevelList(source.source);
    if (!source.tileset.empty() && !list.empty())
        checkTileset(
            source,
            *withTilesetOption(historyOf(list.front(), source.source).simulation().design(), source.tileset),
            true);
    const Inventory inventory = request.conditions.empty() ? Inventory() : inventoryOf(list);
    const LevelConditions asked = conditionsOf(request, inventory);
    const LevelConditions conditions = withAllReachable(asked, inventory);
    Failures failures;
    LevelFolder output = folderFor(request, failures);
    std::vector<std::string> misses;
    catchInterruptions();
    const auto exportLevel = [&](const ListedLevel& level) {
        History history = historyOf(level, source.source);
        const DungeonView floors = history.simulation().floors();
        const DesignPtr drawn = withTilesetOption(history.simulation().design(), source.tileset);
        const Design& design = *drawn;
        const Survey survey = surveyOf(floors, design);
        output.add(level.name, floors, design, survey);
        for (std::size_t index = 0; index < conditions.size(); ++index)
            if (const LevelCondition& condition = conditions[index]; !condition.holdsFor(survey))
                misses.push_back(fmt::format(
                    "'{}' misses '{}'{}", level.name, condition.text,
                    index < asked.size()
                        ? ""
                        : fmt::format(
                              ", which is asked unless a condition such as 'at most 9 {}' allows them",
                              plainlySpelt(condition.figure.name))));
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
    checkTileset(request.source, *design, true);
    if (isSnapshot(request.source))
        warn("each seed digs afresh from the snapshot's scenario, so its world and its edits by hand are "
             "passed over");
    LevelSearch search{design,
                       {request.seeds.begin(), request.seeds.end()},
                       request.source.ticks.value_or(design->scenario.ticks),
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
    const Inventory inventory(*search.design);
    const LevelConditions asked = conditionsOf(request, inventory);
    if (!request.list.empty() && isTaken(request.list))
        openLevelList(request.list); // A damaged list is found before the search, not after it.
    Failures failures;
    LevelFolder output = folderFor(request, failures);
    if (!request.list.empty())
        checkWritable(request.list);
    const LevelConditions conditions = withAllReachable(asked, inventory);
    ConditionTally tally(conditions);
    const auto tell = oncePerPlace([](const Warning& warning) { warn(warning); });
    std::vector<LevelSeed> found;
    std::int64_t tried = 0;
    const auto take = [&](const DugLevel& level) {
        ++tried;
        tally.add(level.survey);
        for (const Warning& warning : level.warnings)
            tell(withSeed(warning, level.seed.seed));
        if (!level.flaw.empty()) {
            warn(fmt::format("seed {} is left out: {}", level.seed.seed, level.flaw));
        } else if (meetsAll(level.survey, conditions)) {
            output.add(levelNameFor(*level.design, level.seed), level.floors, *level.design, level.survey);
            found.push_back(level.seed);
        } else if (meetsAll(level.survey, asked)) {
            warn(fmt::format("seed {} is left out: {}", level.seed.seed,
                             fmt::join(level.survey.warnings, "; ")));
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
    const auto format = [&request](const std::string& text) {
        for (const std::string& extension : partsOf(text, ',')) {
            if (!std::ranges::count(kLevelFormats, extension, &LevelFormat::extension))
                throw InputError(
                    fmt::format("'{}' is not one of tmx, tmj, world, json, txt and map", extension));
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
        tilesetOption(request.source.tileset),
        listOption("--where", "CONDITIONS",
                   "Such as 'one region, 20 to 30 rooms, solvable, at least 3 chests'", request.conditions),
        wholeOption("--count", "Stop at this many levels, and fail with fewer", request.count, 1, INT32_MAX),
        required(textOption("--out", "DIR", "The folder for the levels and levels.csv", request.folder)),
        {"--format", "EXTENSIONS", "Any of tmx, tmj, world, json, txt and map. Default: tmx", format,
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
