// libFuzzer's targets: one for each reader of users' files, chosen by WARREN_READER. A reader may throw an
// InputError, and what it accepts has to be safe to run.
#include "core/design/design_files.h"
#include "core/design/library.h"
#include "core/formats/art/tileset.h"
#include "core/formats/level_files.h"
#include "core/formats/merging/tilesets.h"
#include "core/history/keyframe.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "core/saving/snapshot_contents.h"
#include "tests/support/histories.h"
#include "tests/support/worlds.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <filesystem>

namespace warren {
namespace {

using Samples = std::vector<std::string>;

struct Reader {
    std::string_view name;
    void (*read)(const std::string& bytes);
    Samples (*samples)();
};

/// Large worlds are allowed, and would only slow the search.
constexpr int kMostCellsRun = 64 * 64;
constexpr int kMostCreaturesRun = 5000;

void runBriefly(Simulation simulation)
{
    for (int tick = 0; tick < 6 && simulation.creatures() < kMostCreaturesRun; ++tick)
        simulation.step();
    if (simulation.creatures() >= kMostCreaturesRun)
        return;
    // The engine must never make a world that it would refuse to load.
    try {
        for (const World& world : simulation.floors())
            decodedWorld(encodedWorld(world), *simulation.design());
    } catch (const InputError& error) {
        throw std::logic_error(error.what());
    }
}

/// The whole library is given, so that the text can name anything shipped and no file is read from disk.
void runScenario(const std::string& scenario, const std::string& species)
{
    static const std::vector<Source> library = [] {
        std::vector<Source> files;
        for (const auto kind : {Source::Kind::Part, Source::Kind::Species, Source::Kind::Group,
                                Source::Kind::Terrain, Source::Kind::Vault})
            std::ranges::copy(shippedSources(kind), std::back_inserter(files));
        return files;
    }();
    Sources sources{{{Source::Kind::Scenario, "scenario", "scenario", scenario},
                     {Source::Kind::Species, "fuzzed", "fuzzed", species}}};
    for (const Source& file : library) {
        sources.files.push_back(file);
        sources.outsideNames.push_back(file.name);
    }
    sources.outsideNames.insert(sources.outsideNames.end(), {"digger", "grazer", "predator"});
    const DesignPtr design = restoreDesign(sources, {.size = Size{24, 20}});
    runBriefly(Simulation(design, 1));
}

void readSpecies(const std::string& text)
{
    const std::size_t start = text.find("name: ");
    const std::string name =
        start == std::string::npos ? "" : text.substr(start + 6, text.find('\n', start) - start - 6);
    runScenario(fmt::format("level: rock\nspecies: [fuzzed]\nstart: [{{paint: floor, area: [6, 6, 9, 9]}}, "
                            "{{release: '{}', count: 9}}]\n",
                            name),
                text);
}

void readScenario(const std::string& text)
{
    runScenario(text, {});
}

/// The first byte picks the format, and whether walls are given.
void readLevel(const std::string& bytes)
{
    if (bytes.empty())
        return;
    const auto choice = static_cast<unsigned char>(bytes.front());
    parseLevel(std::string_view(bytes).substr(1),
               fmt::format("level.{}", kLevelFormats.at(choice % kLevelFormats.size()).extension),
               choice < 128 ? "" : "0-3");
}

/// The first byte picks the format. The rest of the first line lists the walls.
void readGrid(const std::string& bytes)
{
    constexpr std::array kNames{"level.txt", "level.csv", "level.png"};
    const std::size_t end = bytes.find('\n', 1);
    if (end != std::string::npos)
        parseLevel(std::string_view(bytes).substr(end + 1),
                   kNames.at(static_cast<unsigned char>(bytes.front()) % kNames.size()),
                   bytes.substr(1, end - 1));
}

/// It lies beside a good picture.
void readTileset(const std::string& text)
{
    static const QTemporaryDir folder;
    [[maybe_unused]] static const bool isDrawn = [] {
        QImage picture(32, 32, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        return picture.save(folder.filePath("a.png"));
    }();
    const std::string path = folder.filePath("a.tsx").toStdString();
    saveFile(path, text);
    const Tileset tileset = openTileset(path);
    for (const auto& [id, tile] : tileset.tiles)
        tileset.placeOf(id);
    jsonCopyOfTileset(path, "a.tmj", 1);
}

void explore(Recording recording)
{
    if (recording.floors[0].size().area() > kMostCellsRun)
        return;
    History history(std::move(recording), test::kTinyBudget);
    for (const BranchInfo& branch : history.branches()) {
        History line = history.follow(branch.id);
        line.chart(0, kMaxTick, 16);
        line.seek(line.firstTick() + 4,
                  [&](Tick) { return line.simulation().creatures() < kMostCreaturesRun; });
        line.apply(Reseed{2}, "Seed");
        snapshotBytes(line.recording());
    }
}

void readSnapshot(const std::string& bytes)
{
    explore(parseSnapshot(bytes));
}

/// Behind the checksum and the compression.
void readContents(const std::string& bytes)
{
    explore(decodedRecording(bytes));
}

constexpr const char* kNumbers = R"(size: 9x9
level: open
turns: together
memory: {season: 0}
fields: {damp: {spreads: 0.5, fades: 0.1 * $season, grows: 1}}
species:
  - {name: fern, kind: plant, traits: {size: {value: 1, min: 0, max: 2, varies: 1, mutation: {chance: 0.5, by: 1}}}, states: {young: {}, old: {pace: 1 + $size}}, rules: {target: {most: damp}, do: [{enter: old}, {put: fern}]}}
  - {name: moth, memory: {load: 0}, traits: {size: {value: 1, min: 0, max: 2, varies: 1, mutation: {chance: 0.5, by: 1}}}, rules: [{do: put_down}, {target: {here: old fern}, do: [{add: load, amount: $target.size / $damp}, take_seed]}, {do: move}]}
start: [{release: fern, count: 5}, {release: moth, count: 5}]
events: {every: 3, do: {set: season, to: 1 - $season}}
)";

constexpr const char* kDungeon = R"(size: 24x20
floors: [{level: open}, {name: deep, start: {paint: floor, area: [2, 2, 9, 5]}}]
floor_seeds: {2: 7}
terrains: [{terrain: tar, like: gap, sign: t, tags: [wet]}, {terrain: seam, like: rock, sign: m}]
vaults: [{vault: hut, map: ['?#E#', '#$r#', '#tt#'], legend: {$: {object: chest, gold: 5}, r: {release: mole}}}]
species:
  - {name: mole, climbs: 0.5, passes: [open, wet], rules: [{chance: 0.2, do: dig_down}, {chance: 0.2, do: {lay: seam}},
     {chance: 0.2, do: {draw: ['.a', '@?'], legend: {a: tar}}}, {do: [dig, move]}]}
start: [{paint: seam, density: 0.3, over: floor, floor: 1}, {vault: [hut], count: 2}, {release: mole, count: 5}]
events:
  - {at: 2, do: [connect, {stairs: 2}, {place: boss, in: room, apart: 3, farthest_from: start, properties: {a: b}}, {gate: [red]}]}
  - {stalled: 1, do: [{unplace: boss}, {place: gem, in: hut}]}
)";

const std::vector<DesignPtr>& worldDesigns()
{
    static const std::vector designs{test::busyDesign(), openDesign("dwarf-halls", {.size = Size{16, 16}}),
                                     openDesign("auto-farm"), test::designFrom(kNumbers)};
    return designs;
}

/// Behind a keyframe's compression too. The first byte picks the design.
void readWorld(const std::string& bytes)
{
    if (bytes.empty())
        return;
    const DesignPtr& design =
        worldDesigns()[static_cast<unsigned char>(bytes.front()) % worldDesigns().size()];
    const World world = decodedWorld(std::string_view(bytes).substr(1), *design);
    if (world.tick < kMaxTick - 10)
        runBriefly({design, world, 1});
}

template <Source::Kind kind>
Samples shippedSamples()
{
    Samples samples;
    for (const Source& source : shippedSources(kind))
        samples.push_back(source.text);
    return samples;
}

Samples scenarioSamples()
{
    Samples samples = shippedSamples<Source::Kind::Scenario>();
    samples.emplace_back(kNumbers);
    samples.emplace_back(kDungeon);
    return samples;
}

Samples levelSamples()
{
    Simulation simulation(test::busyDesign());
    Samples samples;
    for (const LevelFormat& format : kLevelFormats) {
        const QTemporaryDir folder; // One each, since a map reads any tileset that it finds beside it.
        const std::string path = fmt::format("{}/level.{}", folder.path().toStdString(), format.extension);
        std::ignore =
            saveLevel(path, simulation.world(), *simulation.design(),
                      [](const Design&, const TilesetLayout&, std::string_view) { return std::string(); });
        samples.push_back(static_cast<char>(samples.size()) + readLevelFile(path));
    }
    return samples;
}

Samples gridSamples()
{
    Samples samples{"0#,|-,outside,U+2588\n ---█\n |@\t#\n ####\nTitle: One\n", "0 1\n1 1 1\n1 0 1\n1 1 1\n",
                    "1-1,2..5,empty\n,0,1,2\n0,1.0,\"2\",-1\n1,,w,-2147483645\n2,1,1,1\n"};
    QImage picture(8, 8, QImage::Format_ARGB32);
    forEachCell({0, 0, 8, 8},
                [&](Point at) { picture.setPixel(at.x, at.y, qRgba(at.x * 30, 0, 0, at.y > 0 ? 255 : 0)); });
    for (const auto format :
         {QImage::Format_ARGB32, QImage::Format_Indexed8, QImage::Format_Mono, QImage::Format_RGBA64}) {
        QBuffer file;
        picture.convertToFormat(format).save(&file, "PNG");
        samples.push_back("2black,#f00,9-99,transparent\n" + file.data().toStdString());
    }
    return samples;
}

Samples tilesetSamples()
{
    return {
        R"(<tileset name="a" tilewidth="8" tileheight="8" margin="0" spacing="0" tilecount="16" columns="4">
<tileoffset x="1" y="2"/><transformations hflip="1" rotate="1"/><image source="a.png" trans="ff00ff"/>
<tile id="1" probability="0.5"><properties><property name="warren" value="floor"/></properties>
<objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 8,8"/></object></objectgroup></tile>
<wangsets><wangset name="w" type="mixed"><wangcolor name="rock"/><wangtile tileid="2" wangid="1,1,1,0,0,0,1,1"/>
</wangset></wangsets></tileset>)",
        R"({"name": "a", "tilewidth": 32, "tileheight": 32, "tiles": [{"id": 3, "image": "a.png"}], "wangsets": [{
"type": "corner", "colors": [{"name": "rock"}], "wangtiles": [{"tileid": 3, "wangid": [0,1,0,1,0,1,0,1]}]}]})"};
}

Samples snapshotSamples()
{
    History history(test::busyDesign(), {.budget = 1});
    test::play(history, 2);
    history.apply(test::floorAt({2, 2}), "Dig");
    history.apply(Change(Release{.species = 2, .count = 2, .at = Point{9, 9}}), "Place");
    test::play(history, 9);
    history.seek(3);
    history.apply(test::withRatBreeding(*history.simulation().design(), 0.2), "Breed");
    history.apply(Change(Removal{SpeciesSet(1), {{0, 0, 9, 9}}}), "Remove");
    test::play(history, 3);
    History numbers(test::designFrom(kNumbers));
    numbers.apply(Change(Assignment{"damp", true, kOne, {{1, 1, 2, 2}}}), "Paint");
    test::play(numbers, 9);
    History dungeon(test::designFrom(kDungeon));
    test::play(dungeon, 3);
    for (const Change& change : std::vector<Change>{VaultPlacement{{"hut"}}, Connection{}, Stairs{},
                                                    ObjectPlacement{{"gem"}}, Gates{{"blue"}}})
        dungeon.apply(change, "Furnish");
    test::play(dungeon, 1);
    return {snapshotBytes(dungeon.recording()), snapshotBytes(numbers.recording()),
            snapshotBytes(history.recording()),
            snapshotBytes(history.recording(), SnapshotScope::ThisMoment)};
}

Samples contentsSamples()
{
    Samples samples = snapshotSamples();
    std::ranges::transform(samples, samples.begin(), unwrappedSnapshot);
    return samples;
}

Samples worldSamples()
{
    Samples samples;
    for (const DesignPtr& design : worldDesigns()) {
        Simulation simulation(design);
        test::run(simulation, 30);
        samples.push_back(static_cast<char>(samples.size()) + encodedWorld(simulation.world()));
    }
    return samples;
}

const Reader& chosenReader()
{
    static constexpr std::array<Reader, 8> kReaders{
        {{"species", readSpecies, shippedSamples<Source::Kind::Species>},
         {"scenario", readScenario, scenarioSamples},
         {"level", readLevel, levelSamples},
         {"grid", readGrid, gridSamples},
         {"tileset", readTileset, tilesetSamples},
         {"snapshot", readSnapshot, snapshotSamples},
         {"contents", readContents, contentsSamples},
         {"world", readWorld, worldSamples}}};
    static const Reader& chosen =
        kReaders.at(std::ranges::find(kReaders, qgetenv("WARREN_READER").toStdString(), &Reader::name) -
                    kReaders.begin());
    return chosen;
}

} // namespace
} // namespace warren

/// Starts the reader's corpus from good files.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const warren::Reader& reader = warren::chosenReader();
    const std::string corpus = fmt::format("corpus/{}", reader.name);
    std::filesystem::create_directories(corpus);
    int number = 0;
    for (const std::string& sample : reader.samples())
        warren::saveFile(fmt::format("{}/sample-{}", corpus, ++number), sample);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        warren::chosenReader().read({data, data + size});
    } catch (const warren::InputError&) {
        return 0; // Refusing is a right answer.
    }
    return 0;
}
