#include "app/commands/common/source_options.h"

#include "app/commands/common/terminal.h"
#include "core/design/design_files.h"
#include "core/design/tileset_edit.h"
#include "core/formats/art/autotiler.h"
#include "core/formats/level_files.h"
#include "core/formats/tiled/saving.h"
#include "core/io/disk.h"
#include "core/language/level_size.h"
#include "core/saving/snapshot.h"

#include <fmt/format.h>

#include <set>

namespace warren {
namespace {

constexpr std::int64_t kMaxSeed = INT64_MAX;
constexpr std::int64_t kMaxSeeds = 1'000'000;

TraitValue traitValueIn(const std::string& text)
{
    const auto [species, trait, value] = assignmentIn(text, "VALUE");
    if (value.find(',') != std::string::npos)
        throw InputError(fmt::format("'{}' has a comma; give one number, such as 0.25", text));
    return {species, trait, numberIn(value, -1e15, 1e15)};
}

std::vector<std::uint64_t> seedsIn(const std::string& text)
{
    std::vector<std::uint64_t> seeds;
    for (const std::string& part : partsOf(text, ',')) {
        const Span span = spanIn(part, 0, kMaxSeed);
        if (span.last - span.first >= kMaxSeeds - std::ssize(seeds))
            throw InputError(fmt::format("there are more than {} seeds", kMaxSeeds));
        for (std::int64_t step = 0; step <= span.last - span.first; ++step)
            seeds.push_back(span.first + step);
    }
    if (std::set(seeds.begin(), seeds.end()).size() < seeds.size())
        throw InputError(fmt::format("'{}' gives a seed twice", text));
    return seeds;
}

DesignPtr scenarioFor(const SourceRequest& request)
{
    Warnings warnings;
    DesignPtr design = designWith(
        request, [&](const Settings& settings) { return openDesign(request.source, settings); }, warnings);
    warn(warnings);
    return withTilesetOption(design, request.tileset);
}

} // namespace

Options sourceOptions(SourceRequest& request)
{
    Settings& settings = request.settings;
    return {
        required(textOption("SOURCE", "", "A shipped scenario's name, a scenario file or a snapshot",
                            request.source)),
        wholeOption("--ticks", "How many ticks to run. Default: the scenario's", request.ticks, 0, kMaxTick),
        {"--size", "WxH", "The level's size. Starting populations keep their density",
         [&settings](const std::string& text) { settings.size = parseLevelSize(text, {}); }},
        textOption("--level", "FILE", "Start from this terrain", request.level),
        wallsOption(request.walls),
        {"--set", "SPECIES.TRAIT=VALUE", "Change a trait",
         [&settings](const std::string& text) {
             const TraitValue value = traitValueIn(text);
             warnIfSet(settings, value.species, value.trait);
             settings.traits.push_back(value);
         },
         Option::Use::Repeatable},
        listOption("--without", "SPECIES_OR_TAG", "These never appear", settings.without),
        wholeOption("--threads", "Never changes a result. Default: all cores", request.threads, 1,
                    kMaxThreads),
    };
}

Option seedOption(SourceRequest& request)
{
    return {"--seed", "N", "Default: the scenario's. Gives a snapshot another future",
            [&request](const std::string& text) { request.settings.seed = seedIn(text); }};
}

Option wallsOption(std::string& target)
{
    return textOption("--walls", "LIST",
                      "The signs, values, colours or tiles that are walls in a map from elsewhere, such as "
                      "'#|-', 1,5-9 or black",
                      target);
}

Option tilesetOption(std::string& target)
{
    return textOption("--tileset", "FILE",
                      "Your own art for pictures and Tiled maps: a .tsx or a .tsj, or none", target);
}

DesignPtr withTilesetOption(const DesignPtr& design, const std::string& tileset)
{
    if (tileset.empty())
        return design;
    return withTileset(*design,
                       {tileset == "none" ? "" : tileset, colourMeaningsIn(Draft(*design)[Address{}])});
}

void checkTileset(const SourceRequest& request, const Design& design, bool isDrawn)
{
    try {
        if (const std::optional<Autotiler> tiler = autotilerFor(design)) {
            std::ranges::copy(tiler->tileset().files(), std::back_inserter(*request.levelParts));
            warn(isDrawn ? colourWarningsOf(*tiler) : Warnings());
        }
    } catch (const InputError& error) {
        if (!isSnapshot(request) || !request.tileset.empty())
            throw;
        if (isDrawn)
            throw InputError(error.place(),
                             error.cause() + "; give --tileset another, or none for Warren's own tiles");
        warn(Warning{error.place(), error.cause()});
    }
}

Option floorOption(std::optional<int>& target, std::string help)
{
    return {"--floor", "N", std::move(help),
            [&target](const std::string& text) { target = wholeNumberIn(text, 1, kMaxFloors) - 1; }};
}

Option seedsOption(std::vector<std::uint64_t>& target)
{
    return {"--seeds", "FIRST..LAST", "The seeds to run, such as 1..20 or 1,5,10..12",
            [&target](const std::string& text) { target = seedsIn(text); }};
}

TraitAssignment assignmentIn(const std::string& text, std::string_view valueForm)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos)
        throw InputError(fmt::format("'{}' is not of the form SPECIES.TRAIT={}", text, valueForm));
    const auto [species, trait] = partsOfTraitKey(text.substr(0, equals));
    return {species, trait, text.substr(equals + 1)};
}

bool isSnapshot(const SourceRequest& request)
{
    return isSnapshotPath(request.source);
}

void warnIfSet(const Settings& settings, const std::string& species, const std::string& trait)
{
    for (const TraitValue& set : settings.traits)
        if (set.species == species && set.trait == trait)
            warn(fmt::format("--set {}={} is passed over, since another option gives that trait a value",
                             set.key(), set.value));
}

void warnIfOnlyForNewcomers(const Design& design, const std::string& species, const std::string& trait)
{
    if (traitNamed(design, species, trait).heredity)
        warn(fmt::format(
            "{} is inherited, so on a snapshot its value changes only those that are released later",
            traitKey(species, trait)));
}

void checkNotInput(const std::string& output, const SourceRequest& request, const Design& design)
{
    std::vector<std::string> inputs{request.level};
    inputs.insert(inputs.end(), request.levelParts->begin(), request.levelParts->end());
    for (const Source& source : design.sources.files) {
        if (source.shipped || isSnapshot(request))
            continue;
        inputs.push_back(source.path);
        inputs.insert(inputs.end(), source.tilesets.begin(), source.tilesets.end());
    }
    if (extensionOf(output) != "warren")
        inputs.push_back(request.source);

    // Where a map of the same name says how the tiles are numbered, an export only adds to its tileset.
    std::vector<std::string> outputs;
    if (!isTiledPath(output)) // A map is merged into, or else refused.
        outputs.push_back(output);
    const std::string stem = pathIn(folderOf(output), stemOf(output));
    if (isTiledPath(output) && !isFile(output) && !isFile(stem + ".tmx") && !isFile(stem + ".tmj") &&
        !isFile(stem + ".world"))
        outputs.push_back(tilesetPathFor(output));
    for (const std::string& written : outputs)
        for (const std::string& input : inputs)
            if (isFile(input) && isSameFile(input, written))
                throw InputError({written},
                                 "this command's input needs that file, which it would replace; give the "
                                 "output another name");
}

std::unique_ptr<FileLock> lockIfRewritten(const SourceRequest& request, std::span<const std::string> outputs)
{
    const auto isSource = [&](const std::string& output) { return isSameFile(output, request.source); };
    return isSnapshot(request) && isFile(request.source) && std::ranges::any_of(outputs, isSource)
               ? std::make_unique<FileLock>(request.source)
               : nullptr;
}

DesignPtr designFor(const SourceRequest& request)
{
    return isSnapshot(request) ? historyFor(request).simulation().design() : scenarioFor(request);
}

History historyFor(const SourceRequest& request, std::int64_t budget)
{
    const HistoryOptions options{budget, request.threads};
    if (!isSnapshot(request))
        return History(scenarioFor(request), options);
    History history = openSnapshot(request.source, options);
    for (const TraitValue& set : request.settings.traits)
        warnIfOnlyForNewcomers(*history.simulation().design(), set.species, set.trait);
    continueWith(history, request);
    if (!request.tileset.empty())
        history.apply(withTilesetOption(history.simulation().design(), request.tileset), "Tileset");
    return history;
}

Simulation simulationFor(const SourceRequest& request)
{
    if (!isSnapshot(request))
        return Simulation(scenarioFor(request), request.threads);
    History history = historyFor(request);
    return {history.simulation().design(), history.simulation().floors(), request.threads};
}

} // namespace warren
