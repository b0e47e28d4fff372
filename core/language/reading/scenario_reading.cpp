#include "core/language/reading/scenario_reading.h"

#include "core/language/client.h"
#include "core/language/drawn_level.h"
#include "core/language/level_size.h"
#include "core/language/reading/change_reading.h"
#include "core/language/reading/level_intake.h"
#include "core/world/random.h"

#include <fmt/format.h>

#include <charconv>
#include <map>

namespace warren {
namespace {

/// Reads the scenario that is run, or one of its floors.
class ScriptReader {
public:
    ScriptReader(const Node& file, std::span<const Node* const> parts, Shelf& shelf, Design& design,
                 std::size_t floor = 0)
        : files_{&file}, design_(design), mapping_(file, scenarioForm(), {&design}),
          inFile_(sizeOf(mapping_["size"]))
    {
        files_.insert(files_.end(), parts.begin(), parts.end());
        readLevel(shelf, floor);
    }

    Size sizeInFile() const { return inFile_; }
    /// If it gives none itself. A dungeon takes its first floor's, and a floor its dungeon's.
    void takeSizeOf(const ScriptReader& other)
    {
        if (!mapping_.has("size") && script_.start != Start::Level)
            inFile_ = other.inFile_;
    }
    const std::shared_ptr<const Level>& level() const { return script_.level; }

    Positions fitTo(Size size)
    {
        if (script_.level && script_.level->size() != size)
            mapping_["level"].fail(fmt::format("this level is {}x{}, and the floors of its dungeon are {}x{}",
                                               inFile_.width, inFile_.height, size.width, size.height));
        const Size written = mapping_.has("written_for") ? sizeOf(mapping_["written_for"]) : inFile_;
        const Rescaling toFile(written, inFile_);
        const std::vector<Rect> drawn = size == inFile_ || design_.settings.stretchesDrawing
                                            ? std::vector<Rect>()
                                            : drawing({design_, written, size, {toFile}});
        if (drawn.empty())
            return {design_, written, size, {Rescaling(written, size)}};
        drawingIsMoved_ = true;
        const Rescaling toLevel(inFile_, size, drawn);
        if (!toLevel.keepsEveryShape())
            design_.warnings.push_back(
                {{files_.front()->place().file},
                 fmt::format("what it paints does not fit in {}x{} cells, and is squeezed", size.width,
                             size.height)});
        return {design_, written, size, {toFile, toLevel}};
    }

    bool drawingIsMoved() const { return drawingIsMoved_; }

    FloorScript read(const Cast& cast, Vocabulary& vocabulary, const Positions& positions, int floor)
    {
        ChangeReader changes(cast, vocabulary, positions, floor);
        for (const Node* file : files_)
            changes.read(*file, script_);
        readMarkers(positions);
        return script_;
    }

private:
    void readLevel(Shelf& shelf, std::size_t floor)
    {
        const std::string level = mapping_["level"].isMap() ? "" : textOf(mapping_["level"], "level");
        script_.start = level == "rock" ? Start::Rock : level == "open" ? Start::Open : Start::Level;
        if (script_.start == Start::Level) {
            DrawnLevel own = shelf.level(mapping_["level"], design_);
            const Size drawn = own.level.size();
            if (!design_.settings.level)
                startOn(std::move(own), mapping_["level"].place());
            if (mapping_.has("size") && drawn != inFile_)
                mapping_["size"].fail(fmt::format("the level is {}x{}, so 'size' has to be that or left out",
                                                  drawn.width, drawn.height));
            inFile_ = drawn;
        }
        if (const Settings& settings = design_.settings; settings.level) {
            script_.start = Start::Level;
            script_.level = settings.level;
            if (settings.drawn)
                startOn(settings.drawn->at(floor), {});
        }
    }

    void startOn(DrawnLevel drawn, const Place& place)
    {
        if (!drawn.kinds.cells.empty())
            drawn = fittedTo(design_, drawn, place, design_.warnings);
        script_.level = std::make_shared<const Level>(std::move(drawn.level));
        if (!drawn.kinds.cells.empty())
            script_.kinds = std::make_shared<const Grid<KindId>>(std::move(drawn.kinds.cells));
        if (!drawn.contents.empty())
            script_.contents = std::make_shared<const LevelContents>(std::move(drawn.contents));
    }

    /// The areas that it paints, and that have to keep their shape.
    std::vector<Rect> drawing(const Positions& positions) const
    {
        std::vector<Rect> drawn;
        const auto add = [&](const Node& changes) {
            for (const Node& change : changes.each()) {
                const Form& word = checkedWordOf(change, Type::Changes);
                if (const Mapping mapping(change, word);
                    word.name() == "paint" && mapping.has("area") && !mapping.flag("stretches"))
                    std::ranges::copy(positions.areas(mapping["area"]), std::back_inserter(drawn));
            }
        };
        for (const Node* file : files_) {
            add((*file)["start"]);
            for (const Node& event : (*file)["events"].each())
                add(event["do"]);
        }
        return drawn;
    }

    void readMarkers(const Positions& positions)
    {
        std::map<std::pair<int, int>, std::string> names;
        for (const Node& marker : entriesOf(mapping_["markers"], "markers")) {
            const Point cell = script_.markers.emplace_back(Marker{marker.key, positions.point(marker)}).cell;
            const auto [other, isAlone] = names.try_emplace({cell.x, cell.y}, marker.key);
            if (!isAlone && positions.level() != positions.written())
                design_.warnings.push_back(
                    {marker.place(), fmt::format("at this size, the markers '{}' and '{}' share a cell",
                                                 other->second, marker.key)});
        }
    }

    std::vector<const Node*> files_; // It, and its parts.
    Design& design_;
    Mapping mapping_;
    Size inFile_;
    bool drawingIsMoved_ = false;
    FloorScript script_;
};

Size sizeToRun(const ScriptReader& reader, const Settings& settings)
{
    const Size size = reader.level() ? reader.level()->size() : settings.size.value_or(reader.sizeInFile());
    if (settings.size && settings.size != size)
        throw InputError(
            fmt::format("the run starts from a drawn level of {}x{}, so it cannot have another size",
                        size.width, size.height));
    return checkedLevelSize(size.width, size.height, {});
}

/// Gives the floors the dungeon's events and markers. Its `exit` is on the last.
void shareOut(Scenario& dungeon)
{
    for (const Event& event : dungeon.events)
        for (FloorScript& floor : std::span(dungeon.floors).first(event.isJoint ? 1 : dungeon.floors.size()))
            floor.events.push_back(event);
    for (const Marker& marker : dungeon.markers) {
        std::vector<Marker>& markers =
            (marker.name == kExitType ? dungeon.floors.back() : dungeon.floors.front()).markers;
        std::erase_if(markers, [&](const Marker& own) { return own.name == marker.name; });
        markers.push_back(marker);
    }
}

/// Drawn stairs that have no other end become floor.
void keepPairedStairs(std::span<FloorScript> floors)
{
    const auto kindAt = [&](std::size_t floor, Point cell) {
        return floor < floors.size() && floors[floor].kinds ? (*floors[floor].kinds)[cell] : kPlain;
    };
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        if (!floors[floor].kinds)
            continue;
        auto kinds = std::make_shared<Grid<KindId>>(*floors[floor].kinds);
        forEachCell(wholeOf(kinds->size()), [&](Point cell) {
            KindId& kind = (*kinds)[cell];
            if ((kind == kStairsDown && kindAt(floor + 1, cell) != kStairsUp) ||
                (kind == kStairsUp && (floor == 0 || kindAt(floor - 1, cell) != kStairsDown)))
                kind = kPlain;
        });
        const bool isPlain = std::ranges::count(kinds->cells(), kPlain) == kinds->size().area();
        floors[floor].kinds = isPlain ? nullptr : kinds;
    }
}

void readSalts(Scenario& scenario, const Node& seeds)
{
    for (std::size_t index = 1; index < scenario.floors.size(); ++index)
        scenario.floors[index].salt = keyed(0, index);
    for (const Node& entry : entriesOf(seeds, "floor_seeds")) {
        const double floor = parseNumber(entry.key).value_or(0);
        if (floor < 1 || floor > static_cast<double>(scenario.floors.size()) || floor != std::floor(floor))
            entry.failAtKey(fmt::format("'{:.40}' is not the number of a floor", entry.key));
        if (const std::uint64_t seed = seedOf(entry); seed != 0)
            scenario.floors[static_cast<int>(floor) - 1].salt = keyed(seed, static_cast<int>(floor) - 1);
    }
}

} // namespace

Size sizeOf(const Node& node)
{
    const bool isPair = node.isList() && node.items.size() == 2;
    return parseLevelSize(isPair ? node.items[0].text + "x" + node.items[1].text : textOf(node, "size"),
                          node.place());
}

std::uint64_t seedOf(const Node& node)
{
    const std::string& text = textOf(node, node.key);
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size())
        node.fail(fmt::format("a seed is a whole number from 0 up, not '{:.40}'", text));
    return seed;
}

void readScenario(Design& design, const Cast& cast, Shelf& shelf, Vocabulary& vocabulary)
{
    const Mapping mapping(*cast.scenario, scenarioForm(), {&design});
    Scenario scenario;
    scenario.name = mapping.text("name");
    scenario.about = mapping.text("about");
    mapping.choice("purpose"); // Only lists of examples use it, but a misspelt one is an error.
    scenario.overlay = mapping.text("overlay");
    scenario.ticks = mapping.number("ticks");
    scenario.seed = design.settings.seed.value_or(seedOf(mapping["seed"]));
    scenario.turns = static_cast<Turns>(mapping.choice("turns"));
    if (!cast.floors.empty() && mapping.has("level"))
        mapping["level"].failAtKey("each floor has its own 'level', so the dungeon takes none");
    if (const Settings& settings = design.settings;
        settings.level &&
        (settings.drawn ? settings.drawn->size() : 1) != std::max<std::size_t>(cast.floors.size(), 1))
        throw InputError("the run starts from an imported level, so it cannot have another number of floors");

    ScriptReader own(*cast.scenario, cast.parts, shelf, design);
    std::vector<ScriptReader> floors;
    for (const CastFloor& floor : cast.floors) {
        floors.emplace_back(*floor.scenario, floor.parts, shelf, design, floors.size());
        const Mapping its(*floor.scenario, scenarioForm(), {&design});
        if (!mapping.has("turns"))
            scenario.turns = static_cast<Turns>(its.choice("turns"));
        if (!mapping.has("ticks"))
            scenario.ticks = std::max(floors.size() == 1 ? 0 : scenario.ticks, its.number("ticks"));
    }
    if (!floors.empty())
        own.takeSizeOf(floors.front());
    for (ScriptReader& floor : floors)
        floor.takeSizeOf(own);
    scenario.size = sizeToRun(own, design.settings);

    if (constexpr std::int64_t kMostCells = std::int64_t{2} * kMaxSide * kMaxSide;
        std::ssize(floors) * scenario.size.area() > kMostCells)
        mapping["floors"].failAtKey(
            fmt::format("{} floors of {}x{} are too many: a dungeon has at most {} cells in all",
                        floors.size(), scenario.size.width, scenario.size.height, kMostCells));
    const Positions positions = own.fitTo(scenario.size);
    scenario.drawingIsMoved = own.drawingIsMoved();
    static_cast<FloorScript&>(scenario) = own.read(cast, vocabulary, positions, 0);
    for (int number = 1; ScriptReader & floor : floors) {
        scenario.floors.push_back(floor.read(cast, vocabulary, floor.fitTo(scenario.size), number));
        scenario.floors.back().title = cast.floors[number++ - 1].title;
    }
    if (!floors.empty())
        shareOut(scenario);
    keepPairedStairs(floors.empty() ? std::span(static_cast<FloorScript*>(&scenario), 1)
                                    : std::span(scenario.floors));
    takeInLevels(scenario, design);
    readSalts(scenario, mapping["floor_seeds"]);
    for (const Client& client : clients())
        if (client.read)
            client.read(design, cast, vocabulary, positions);
    design.scenario = std::move(scenario);
}

} // namespace warren
