#include "core/formats/level_json.h"

#include "core/analysis/layout.h"
#include "core/analysis/level_graph.h"
#include "core/engine/layers.h"
#include "core/formats/element.h"
#include "core/formats/level_text.h"
#include "core/io/disk.h"
#include "core/language/level_contents.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace warren {
namespace {

/// Writes an entry a line, as they come, since a level can have millions of plants.
class JsonWriter {
public:
    explicit JsonWriter(const std::string& path) : file_(path) { file_.write("{"); }

    /// In a list, an entry has no key.
    void add(std::string_view key, std::string_view json)
    {
        line_.assign(std::exchange(isEmpty_, false) ? "\n" : ",\n").append(2 * depth_, ' ');
        if (!key.empty())
            line_.append(jsonString(key)).append(": ");
        file_.write(line_.append(json));
    }

    template <class... Values>
    void item(fmt::format_string<Values...> form, Values&&... values)
    {
        add({}, fmt::format(form, std::forward<Values>(values)...));
    }

    template <class Write>
    void object(std::string_view key, Write write)
    {
        open(key, "{");
        write();
        close("}");
    }

    template <class Write>
    void list(std::string_view key, Write write)
    {
        open(key, "[");
        write();
        close("]");
    }

    template <class Items, class Json>
    void list(std::string_view key, const Items& items, Json json)
    {
        list(key, [&] {
            for (const auto& one : items)
                add({}, json(one));
        });
    }

    void commit()
    {
        close("}\n");
        file_.commit();
    }

private:
    void open(std::string_view key, std::string_view bracket)
    {
        add(key, bracket);
        ++depth_;
        isEmpty_ = true;
    }

    void close(std::string_view bracket)
    {
        --depth_;
        if (!std::exchange(isEmpty_, false))
            file_.write('\n' + std::string(2 * depth_, ' '));
        file_.write(bracket);
    }

    NewFile file_;
    std::string line_;
    std::size_t depth_ = 1;
    bool isEmpty_ = true;
};

std::string cellJson(std::optional<Point> cell)
{
    return cell ? fmt::format(R"({{"x": {}, "y": {}}})", cell->x, cell->y) : "null";
}

std::string locationJson(const World& floor, std::optional<Point> cell)
{
    return cell ? fmt::format(R"({{"floor": {}, "x": {}, "y": {}}})", floor.floor + 1, cell->x, cell->y)
                : "null";
}

std::string groupKeys(const CellGroup& group)
{
    return fmt::format(R"("x": {}, "y": {}, "width": {}, "height": {}, "area": {})", group.box.x, group.box.y,
                       group.box.width, group.box.height, group.area);
}

std::string roomJson(const Room& room)
{
    return fmt::format(R"({{{}, "centre": {}, "doors": [{}]}})", groupKeys(room), cellJson(room.centre),
                       fmt::join(room.doors, ", "));
}

std::string doorJson(const Door& door)
{
    return fmt::format(R"({{"x": {}, "y": {}, "rooms": [{}]}})", door.cell.x, door.cell.y,
                       fmt::join(door.rooms, ", "));
}

void writeRun(JsonWriter& out, const World& world, const Design& design)
{
    out.add("scenario", jsonString(design.scenario.name));
    out.add("seed", jsonSeed(world.seed));
    out.add("tick", std::to_string(world.tick));
    out.add("width", std::to_string(world.size().width));
    out.add("height", std::to_string(world.size().height));
}

void writeCells(JsonWriter& out, const World& world, const Design& design)
{
    const std::string text = levelText(world, design);
    const auto width = static_cast<std::size_t>(world.size().width);
    out.list("cells", [&] {
        for (std::size_t start = 0; start < text.size(); start += width + 1)
            out.add({}, jsonString(std::string_view(text).substr(start, width)));
    });
    std::vector<Surface> surfaces = design.surfaces();
    surfaces.insert(surfaces.end(), {{Terrain::Floor, kStairsDown}, {Terrain::Floor, kStairsUp}});
    out.object("legend", [&] {
        for (const Surface surface : surfaces)
            if (const char sign = design.signOf(surface); text.find(sign) != std::string::npos)
                out.add({&sign, 1},
                        fmt::format(R"({{"name": {}, "like": "{}"}})", jsonString(design.nameOf(surface)),
                                    design.nameOf({surface.terrain})));
    });
}

void writeLife(JsonWriter& out, const World& world, const Design& design)
{
    std::vector<std::string> names;
    names.reserve(design.species.size());
    for (const Species& species : design.species)
        names.push_back(jsonString(species.name));
    const auto add = [&](SpeciesId species, Point cell) {
        out.item(R"({{"species": {}, "x": {}, "y": {}}})", names[species], cell.x, cell.y);
    };
    out.list("creatures", [&] {
        forEachCreature(world,
                        [&](SpeciesId species, const Creature& creature) { add(species, creature.cell); });
    });
    const Grid<SpeciesId>& plants = world[kPlants];
    out.list("plants", [&] {
        forEachCell(wholeOf(plants.size()), [&](Point cell) {
            if (plants[cell] != kNoSpecies)
                add(plants[cell], cell);
        });
    });
}

/// The cells show it as rock.
void writeBedrock(JsonWriter& out, const World& world)
{
    const auto isBedrock = [&](int x, int y) {
        return x < world.size().width && surfaceAt(world, {x, y}) == Surface{Terrain::Bedrock};
    };
    out.list("bedrock", [&] {
        for (int y = 0; y < world.size().height; ++y) {
            for (int x = 0, first = 0; x <= world.size().width; ++x) {
                if (isBedrock(x, y))
                    continue;
                if (x > first)
                    out.add("", fmt::format(R"({{"x": {}, "y": {}, "width": {}}})", first, y, x - first));
                first = x + 1;
            }
        }
    });
}

void writeGraph(JsonWriter& out, const World& world, const FloorPlan& plan)
{
    const LevelGraph graph = levelGraphOf(world.terrain, plan);
    out.list("nodes", [&] {
        for (std::size_t id = 0; id < graph.nodes.size(); ++id) {
            const bool isRoom = id < plan.rooms.size();
            out.item(R"({{"id": {}, "type": "{}", {}, "cell": {}}})", id, isRoom ? "room" : "corridor",
                     groupKeys(graph.nodes[id]),
                     cellJson(isRoom ? plan.rooms[id].centre : graph.nodes[id].first));
        }
    });
    out.list("edges", [&] {
        for (const auto& [room, corridor, cell] : graph.edges)
            out.item(R"({{"from": {}, "to": {}, "x": {}, "y": {}, "door": {}}})", room, corridor, cell.x,
                     cell.y, world.terrain[cell] == Terrain::Door);
    });
    const Grid<KindId>& kinds = world[kKinds];
    out.list("stairs", [&] {
        forEachCell(wholeOf(kinds.size()), [&](Point cell) {
            if (isStairs(kinds[cell]))
                out.item(R"({{"node": {}, "x": {}, "y": {}, "leads": "{}"}})", graph.nodeAt[cell], cell.x,
                         cell.y, kinds[cell] == kStairsUp ? "up" : "down");
        });
    });
}

void writeFloor(JsonWriter& out, const LevelExport& level)
{
    const World& world = level.world;
    const Design& design = level.design;
    const Route& route = level.route;
    const FloorScript& script = design.scenario.floor(world.floor);
    if (isDungeon(design)) {
        out.add("name", jsonString(script.title));
        out.add("floor", std::to_string(world.floor + 1));
    }
    writeRun(out, world, design);
    writeCells(out, world, design);
    out.add("start", cellJson(route.start));
    out.add("exit", cellJson(route.exit));
    out.add("exit_distance", route.cells.empty() ? "null" : std::to_string(route.cells.size() - 1));
    out.list("markers", script.markers, markerJson);
    if (script.contents && !script.contents->deletedMarkers.empty())
        out.add("deleted_markers", jsonStrings(script.contents->deletedMarkers));
    out.list("objects", objectsOf(world, design), objectJson);
    out.list("rooms", level.plan.rooms, roomJson);
    out.list("doors", level.plan.doors, doorJson);
    out.object("graph", [&] { writeGraph(out, world, level.plan); });
    writeLife(out, world, design);
    writeBedrock(out, world);
    out.list("warnings", route.warnings, jsonString);
}

} // namespace

std::string markerJson(const Marker& marker)
{
    return fmt::format(R"({{"name": {}, "x": {}, "y": {}}})", jsonString(marker.name), marker.cell.x,
                       marker.cell.y);
}

std::string objectJson(const Object& object)
{
    std::vector<std::string> properties;
    properties.reserve(object.properties.size());
    for (const auto& [name, value, is] : object.properties)
        properties.push_back(jsonString(name) + ": " +
                             (is == Property::Is::Text ? jsonString(value) : value));
    return fmt::format(R"({{"type": {}, "x": {}, "y": {}, "properties": {{{}}}}})", jsonString(object.type),
                       object.cell.x, object.cell.y, fmt::join(properties, ", "));
}

void saveLevelJson(const std::string& path, const World& world, const Design& design, Warnings& warnings)
{
    JsonWriter out(path);
    writeFloor(out, levelExportOf(world, design, path, warnings));
    out.commit();
}

void saveDungeonJson(const std::string& path, const DungeonView& floors, const Design& design,
                     Warnings& warnings)
{
    JsonWriter out(path);
    writeRun(out, floors.front(), design);
    std::optional<Point> start;
    std::optional<Point> exit;
    out.list("floors", [&] {
        for (const World& world : floors) {
            const LevelExport level = levelExportOf(world, design, path, warnings);
            out.object({}, [&] { writeFloor(out, level); });
            start = world.floor == 0 ? level.route.start : start;
            exit = level.route.exit;
        }
    });
    out.add("start", locationJson(floors.front(), start));
    out.add("exit", locationJson(floors.back(), exit));
    out.commit();
}

} // namespace warren
