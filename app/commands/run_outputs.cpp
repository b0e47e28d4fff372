#include "app/commands/run_outputs.h"

#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "core/formats/art/autotiler.h"
#include "core/formats/individuals_table.h"
#include "core/formats/level_files.h"
#include "core/formats/tiled/saving.h"
#include "core/history/recording.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/run_plots.h"
#include "widgets/map/tileset.h"
#include "widgets/map/tints.h"

#include "core/analysis/figure.h"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace warren {
namespace {

constexpr const char* kOutputExtensions = ".txt .csv .png .svg .gif .tmx .tmj .world .map .json .warren";
constexpr int kChartBuckets = 2000;

Rect areaIn(const std::string& text)
{
    const std::vector<std::string> parts = partsOf(text, ',');
    if (parts.size() != 4)
        throw InputError(fmt::format("'{}' is not an area, such as 10,20,32,24", text));
    const auto part = [&](int index, int least) {
        return static_cast<int>(wholeNumberIn(parts[index], least, kMaxSide));
    };
    return {part(0, 0), part(1, 0), part(2, 1), part(3, 1)};
}

bool isPicturePath(const std::string& path)
{
    const std::string extension = extensionOf(path);
    return extension == "png" || extension == "svg" || extension == "gif";
}

bool draws(const OutputRequest& request)
{
    return !request.charts.empty() || drawsTiles(request);
}

/// Throws InputError for an unknown overlay.
PictureOptions pictureOptionsFor(const OutputRequest& request, const Design& design)
{
    PictureOptions options = std::ranges::any_of(request.files, isPicturePath)
                                 ? withArtOf(design, request.picture)
                                 : request.picture;
    const std::string name = request.overlay.value_or(design.scenario.overlay);
    const std::vector<std::string> known = overlaysOf(design);
    if (std::ranges::count(known, name) > 0)
        options.tint = numberTint(design, name);
    else if (!name.empty() && name != "none")
        throw InputError("--overlay: " + unknownName("field, memory or inherited trait", name, known));
    return options;
}

/// Throws InputError for an unknown --chart-of.
Plot plotFor(const OutputRequest& request, const Chart& chart, const Design& design, std::uint64_t seed)
{
    if (request.chartOf.empty())
        return populationPlot(chart, design, seed, !request.linearChart);
    if (const std::vector<std::string> pair = partsOf(request.chartOf, ','); pair.size() == 2)
        return phasePlot(chart, design, design.speciesNamed(pair[0]), design.speciesNamed(pair[1]));
    return traitPlot(chart, design,
                     numberWithKey(inheritedTraitsOf(design), request.chartOf, "inherited trait"));
}

void writeAnimation(const std::string& path, const OutputRequest& request, History& history)
{
    const Span wanted = request.gifSpan.value_or(Span{history.firstTick(), history.tick()});
    const auto last = static_cast<Tick>(std::min<std::int64_t>(wanted.last, history.tick()));
    const auto first = static_cast<Tick>(std::min<std::int64_t>(wanted.first, last));
    if (last < wanted.last)
        warn(Warning{{path}, fmt::format("the run ended at tick {}, before --gif-span does", last)});
    if (first < history.firstExactTick())
        warn(Warning{
            {path},
            fmt::format("until tick {} the run had older behaviour, so only its stored ticks have frames",
                        history.firstExactTick())});
    ProgressBar progress("ticks drawn", last - first);
    History replay(history.recording(), {.threads = request.threads});
    replay.simulation().lookAt(request.floor.value_or(0));
    saveAnimation(path, std::move(replay), {{first, last}, request.gifFrames, request.gifRate},
                  pictureOptionsFor(request, *history.simulation().design()), [&](Tick tick) {
                      progress.show(std::max(tick - first, 0));
                      return true;
                  });
}

void writeOutput(const std::string& path, const OutputRequest& request, Simulation& simulation,
                 History* history)
{
    const std::string extension = extensionOf(path);
    if (extension == "warren") {
        saveSnapshot(*history, path);
    } else if (extension == "gif") {
        writeAnimation(path, request, *history);
    } else if (isPicturePath(path)) {
        saveFile(path,
                 pictureBytesFor(path, simulation.floors()[request.floor.value_or(0)], *simulation.design(),
                                 pictureOptionsFor(request, *simulation.design())));
    } else if (isLevelPath(path)) {
        warn(saveLevel(path, simulation.floors(), *simulation.design(), tilesetPng, request.floor));
        if (const std::vector<std::string> others = filesBeside(path, *simulation.design(), request.floor);
            !others.empty())
            warn(fmt::format("{}: with it go {}", path, fmt::join(others, ", ")));
    }
}

void writeChart(const std::string& path, const OutputRequest& request, History& history)
{
    const Chart chart = history.chart(history.firstTick(), history.tick(), kChartBuckets);
    Simulation& simulation = history.simulation();
    saveChart(plotFor(request, chart, *simulation.design(), simulation.world().seed), path);
}

void warnOfIdleOptions(const OutputRequest& request, Size level)
{
    const OutputRequest usual;
    const PictureOptions& picture = request.picture;
    if ((picture.scale != 0 || picture.area || picture.legend || picture.glyphs || request.overlay) &&
        std::ranges::none_of(request.files, isPicturePath))
        warn("--scale, --area, --legend, --glyphs and --overlay are passed over: they are for an --out that "
             "is a "
             "picture");
    else if (picture.area && picture.area->within(level) != *picture.area)
        warn(fmt::format("--area is cut to the level, which is {}x{}", level.width, level.height));
    if ((request.gifFrames != usual.gifFrames || request.gifRate != usual.gifRate) &&
        !asksFor(request, "gif"))
        warn("--gif-frames and --gif-rate are passed over: they are for an --out that ends in .gif");
    if (request.floor && std::ranges::none_of(request.files, [](const std::string& path) {
            return isPicturePath(path) || (isLevelPath(path) && extensionOf(path) != "world");
        }))
        warn("--floor is passed over: it is for an --out that is a picture or one level");
    if (request.linearChart && request.charts.empty())
        warn("--linear is passed over: it is for a --chart");
    if (!request.chartOf.empty() && request.charts.empty())
        warn("--chart-of is passed over: it is for a --chart");
}

} // namespace

Options outputOptions(OutputRequest& request)
{
    PictureOptions& picture = request.picture;
    return {
        listOption("--out", "FILE", fmt::format("Write a file: {}", kOutputExtensions), request.files),
        floorOption(
            request.floor,
            "The floor of a dungeon for pictures and levels. Default: all where the format can, or 1"),
        listOption("--chart", "FILE", "Write the population chart: .png .svg .pdf", request.charts),
        textOption("--chart-of", "WHAT",
                   "Chart an inherited SPECIES.TRAIT instead, or one of SPECIES,SPECIES against the other",
                   request.chartOf),
        flagOption("--linear", "Give the chart a linear scale instead of a log scale", request.linearChart),
        listOption("--individuals", "FILE.csv", "Write a row for each creature and plant alive at the end",
                   request.individuals),
        wholeOption("--scale", "Pixels a cell in pictures. Default: the tileset's, or what suits the level",
                    picture.scale, 1, kMaxScale),
        {"--area", "X,Y,W,H", "Draw only this part of the level",
         [&picture](const std::string& text) { picture.area = areaIn(text); }},
        flagOption("--legend", "Give pictures a legend", picture.legend),
        flagOption("--glyphs", "Draw glyphs instead of sprites", picture.glyphs),
        {"--overlay", "NAME",
         "Colour pictures by a field or a SPECIES.NAME, or by none. Default: the scenario's",
         [&request](const std::string& text) { request.overlay = text; }},
        {"--gif-span", "FIRST..LAST", "The ticks that a GIF shows. Default: the whole run",
         [&request](const std::string& text) { request.gifSpan = spanIn(text, 0, kMaxTick); }},
        wholeOption("--gif-frames", fmt::format("The most frames in a GIF. Default: {}", request.gifFrames),
                    request.gifFrames, 2, kMaxAnimationFrames),
        wholeOption("--gif-rate", fmt::format("A GIF's frames a second. Default: {}", request.gifRate),
                    request.gifRate, 1, kMaxAnimationRate),
    };
}

std::vector<std::string> filesBeside(const OutputRequest& request, const Design& design)
{
    std::vector<std::string> all;
    for (const std::string& path : request.files)
        std::ranges::copy(filesBeside(path, design, request.floor), std::back_inserter(all));
    return all;
}

bool asksFor(const OutputRequest& request, std::string_view extension)
{
    return std::ranges::count(request.files, extension, extensionOf) > 0;
}

bool drawsTiles(const OutputRequest& request)
{
    return std::ranges::any_of(request.files, isPicturePath) ||
           std::ranges::any_of(request.files, isTiledPath);
}

bool needsHistory(const OutputRequest& request)
{
    return !request.charts.empty() || asksFor(request, "warren") || asksFor(request, "gif");
}

void checkOutputs(const OutputRequest& request, const Design& design, Size level, Range ticks)
{
    checkFloor(request.floor.value_or(0) + 1, design.scenario.floorCount());
    const PictureOptions picture = pictureOptionsFor(request, design);
    plotFor(request, {}, design, 0);
    for (const std::string& path : request.individuals)
        if (extensionOf(path) != "csv")
            throw InputError({path}, "the name of an --individuals file has to end in .csv");
    for (const std::string& path : request.files) {
        if (isPicturePath(path))
            checkPicture(level, picture);
        else if (isLevelPath(path))
            checkLevelPath(path);
        else if (extensionOf(path) != "csv" && extensionOf(path) != "warren")
            throw InputError(
                {path}, fmt::format("the name of an --out file has to end in one of {}", kOutputExtensions));
    }
    std::ranges::for_each(request.charts, checkChartPath);
    if (request.gifSpan && !asksFor(request, "gif"))
        throw InputError("--gif-span needs an --out file that ends in .gif");
    if (request.gifSpan && (request.gifSpan->first < ticks.min || request.gifSpan->last > ticks.max))
        throw InputError(
            fmt::format("--gif-span: the run covers only the ticks {}..{}", ticks.min, ticks.max));

    std::vector<std::string> taken;
    for (const std::string& path : request.files)
        if (isTiledPath(path))
            taken.push_back(tilesetPathFor(path));
    for (const std::string& path : filesBeside(request, design)) {
        checkLevelPath(path);
        checkWritable(path);
        if (extensionOf(path) != "world") // Whichever export writes it last, it holds the dungeon.
            taken.push_back(path);
    }
    for (const std::string& path : request.paths()) {
        checkWritable(path);
        if (std::ranges::any_of(taken, [&](const std::string& other) { return isSameFile(other, path); }))
            throw InputError({path}, "is named twice, so one file would replace the other");
        taken.push_back(path);
    }
    warnOfIdleOptions(request, level);
}

void writeOutputs(const OutputRequest& request, Simulation& simulation, History* history, Failures& failures)
{
    const auto application = draws(request) ? drawingApplication() : nullptr;
    // An animation replays the run, so it goes last: whoever has interrupted may not wait for it.
    std::vector<std::string> files = request.files;
    std::ranges::stable_partition(files, [](const std::string& path) { return extensionOf(path) != "gif"; });
    for (const std::string& path : request.individuals)
        failures.attempt([&] { saveIndividuals(path, simulation.floors(), *simulation.design()); });
    for (const std::string& path : request.charts)
        failures.attempt([&] { writeChart(path, request, *history); });
    for (const std::string& path : files)
        failures.attempt([&] { writeOutput(path, request, simulation, history); });
    // A Tiled export has said so already.
    if (drawsTiles(request) && std::ranges::none_of(files, isTiledPath))
        if (const std::optional<Autotiler> tiler = autotilerFor(*simulation.design()))
            warn(misfitsIn(simulation.floors()[request.floor.value_or(0)], *simulation.design(), *tiler));
}

} // namespace warren
