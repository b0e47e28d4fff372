#include "core/formats/level_json_reading.h"

#include "core/analysis/layout.h"
#include "core/analysis/route.h"
#include "core/formats/element.h"
#include "core/formats/level_text.h"
#include "core/io/text.h"
#include "core/language/mapping.h"

#include <fmt/format.h>

#include <charconv>
#include <map>

namespace warren {
namespace {

std::optional<Point> cellIn(const Element& element)
{
    const auto take = [&](std::string_view key, int& number) {
        const std::string& text = element[key];
        return std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    };
    Point cell;
    return take("x", cell.x) && take("y", cell.y) ? std::optional(cell) : std::nullopt;
}

std::vector<std::uint32_t> numbersOf(const Element& array)
{
    std::vector<std::uint32_t> numbers;
    for (const std::string_view text : split(array.text, ','))
        if (std::uint32_t number = 0;
            std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc())
            numbers.push_back(number);
    return numbers;
}

Property jsonProperty(const std::string& name, const std::string& value, char type)
{
    if (const std::optional<double> number = type == 'n' ? parseNumber(value) : std::nullopt)
        return {name, fmt::to_string(*number), Property::Is::Number};
    return type == 'f' ? Property{name, fmt::to_string(value == "1"), Property::Is::Flag}
                       : Property{name, value};
}

/// The file gives its ends whether they were placed or not, so they count if they are not where Warren finds
/// them. A dungeon repeats the start of its first floor and the exit of its last.
void addMovedEnds(LevelFile& file, const Element& floor, const Element& dungeon)
{
    if (floor.child("start").name.empty())
        return;
    LevelContents& contents = file.contents;
    std::vector<Object> placed;
    placed.reserve(contents.markers.size() + contents.objects.size());
    for (const Marker& marker : contents.markers)
        placed.push_back({marker.name, marker.cell});
    std::ranges::copy(contents.objects, std::back_inserter(placed));
    const Route route = routeOf(file.level, regionsOf(file.level),
                                markersOf(layoutOf(file.level, file.kinds.cells, std::move(placed))));
    const auto endOf = [&](std::string_view type, std::optional<Point> found) {
        const Element& repeated = dungeon.child(type);
        const bool isMoved =
            repeated["floor"] == floor["floor"] && cellIn(repeated) && cellIn(repeated) != found;
        return std::pair(type, cellIn(isMoved ? repeated : floor.child(type)));
    };
    const std::array ends{endOf(kStartType, route.start), endOf(kExitType, route.exit)};
    if (ends[0].second == route.start && ends[1].second == route.exit)
        return;
    for (const auto& [type, cell] : ends)
        if (cell && file.level.size().contains(*cell) && isOpen(file.level[*cell]) &&
            !isStairs(file.kinds.cells.valueOr(*cell, kPlain)))
            moveEnd(contents, {std::string(type), *cell});
}

class JsonLevelReader {
public:
    JsonLevelReader(std::string_view text, const std::string& path) : path_(path)
    {
        root_ = parseJson(text, path, [this](const Element& parent, const Element& element) {
            return consume(parent, element);
        });
    }

    std::vector<LevelFile> floors(const TerrainSigns& own) const
    {
        std::vector<LevelFile> floors;
        if (!root_.child("layers").name.empty())
            return floors;
        if (badObject_)
            throw InputError(*badObject_, "an object has a type, and whole numbers for x and y");
        const std::vector<Element>& listed = root_.child("floors").children;
        if (listed.empty() || !root_.child("cells").name.empty()) {
            floors.push_back(floorIn(root_, path_ + " (cells)", own));
            return floors;
        }
        if (std::ssize(listed) > kMaxFloors)
            throw InputError(placeOf(listed[kMaxFloors]),
                             fmt::format("a dungeon can have at most {} floors", kMaxFloors));
        for (const Element& floor : listed)
            floors.push_back(
                floorIn(floor, fmt::format("{} (cells of floor {})", path_, floors.size() + 1), own));
        return floors;
    }

private:
    Place placeOf(const Element& element) const { return {path_, element.line, element.column}; }

    ElementUse consume(const Element& parent, const Element& element)
    {
        constexpr std::array<std::string_view, 14> kRead{
            "start",  "exit",  "bedrock", "life",    "at",      "layers_read", "earlier_changes",
            "floors", "cells", "legend",  "markers", "objects", "properties",  "deleted_markers"};
        if (element.name == "objects" && parent.name == "objects") {
            takeObject(element);
            return ElementUse::Take;
        }
        if (element.name == "plants" || element.name == "creatures")
            return parent.name == element.name ? takeLife(element) : ElementUse::Keep;
        const bool isRead =
            parent.name.empty() || parent.name == "legend" || std::ranges::count(kRead, element.name) > 0;
        return isRead ? ElementUse::Keep : ElementUse::Drop;
    }

    /// A bad one is no fault until the file is known not to be Tiled's.
    void takeObject(const Element& element)
    {
        const std::optional<Point> cell = cellIn(element);
        if ((!cell || element["type"].empty()) && !badObject_)
            badObject_ = placeOf(element);
        Object& object = objects_.emplace_back(Object{element["type"], cell.value_or(Point{})});
        const Element& properties = element.child("properties");
        for (std::size_t index = 0; const auto& [name, value] : properties.attributes)
            object.properties.push_back(jsonProperty(name, value, properties.types[index++]));
        taken_.push_back({static_cast<std::uint32_t>(objects_.size() - 1)});
    }

    ElementUse takeLife(const Element& element)
    {
        const std::optional<Point> cell = cellIn(element);
        if (!cell || element["species"].empty())
            throw InputError(placeOf(element),
                             "a plant or a creature has a species, and whole numbers for x and y");
        const auto [species, isNew] = speciesIndex_.try_emplace(element["species"], species_.size());
        if (isNew)
            species_.push_back(species->first);
        taken_.push_back({species->second, packedCell(cell->x, cell->y)});
        return ElementUse::Take;
    }

    static PackedPoint packedCell(std::int64_t x, std::int64_t y)
    {
        return Point{static_cast<int>(std::clamp<std::int64_t>(x, -1, kMaxSide)),
                     static_cast<int>(std::clamp<std::int64_t>(y, -1, kMaxSide))};
    }

    void addLife(LevelContents& contents, const Element& floor) const
    {
        for (const Element* list : {&floor.child("plants"), &floor.child("creatures")})
            for (std::size_t index = list->firstTaken; index < list->endTaken; ++index)
                if (const auto [species, cell] = taken_[index]; cell)
                    contents.life[species_[species]].push_back(*cell);
        for (const Element& species : floor.child("life").children) {
            const std::vector<std::uint32_t> numbers = numbersOf(species.child("at"));
            for (std::size_t index = 1; index < numbers.size(); index += 2)
                contents.life[species["species"]].push_back(packedCell(numbers[index - 1], numbers[index]));
        }
    }

    static void addBedrock(LevelFile& file, const Element& runs)
    {
        for (const Element& run : runs.children) {
            const Point written = cellIn(run).value_or(Point{-1, -1});
            const PackedPoint first = packedCell(written.x, written.y);
            const auto width =
                static_cast<int>(std::clamp(parseNumber(run["width"]).value_or(1), 0.0, 1.0 * kMaxSide));
            forEachCell(Rect{first.x, first.y, width, 1}.within(file.level.size()), [&](Point cell) {
                if (file.level[cell] == Terrain::Rock && file.kinds.cells.valueOr(cell, kPlain) == kPlain)
                    file.level[cell] = Terrain::Bedrock;
            });
        }
    }

    TerrainSigns signsIn(const Element& legend, const TerrainSigns& own) const
    {
        TerrainSigns signs;
        for (const Element& entry : legend.children) {
            if (entry.name.size() != 1 || entry["name"].empty())
                throw InputError(placeOf(entry),
                                 "a legend gives one character of ASCII a 'name' and a 'like'");
            signs.push_back({entry.name[0], entry["name"], classNamed(entry["like"], placeOf(entry))});
        }
        std::ranges::copy(withUsualSigns(own), std::back_inserter(signs));
        return signs;
    }

    LevelFile floorIn(const Element& floor, const std::string& cellsPath, const TerrainSigns& own) const
    {
        const Element& rows = floor.child("cells");
        if (rows.children.empty() || !rows.text.empty())
            throw InputError(&floor == &root_ ? Place{path_} : placeOf(floor),
                             "a level in JSON has 'cells', a string for each row, or Tiled's 'layers'");
        std::string text;
        for (const Element& row : rows.children)
            text += row.text + '\n';
        LevelFile file{parseLevelText(text, cellsPath, signsIn(floor.child("legend"), own))};
        addBedrock(file, floor.child("bedrock"));
        LevelContents& contents = file.contents;
        addObjects(contents, floor);
        addLife(contents, floor);
        contents.scenario = root_["scenario"];
        contents.layersRead = numbersOf(floor.child("layers_read"));
        if (const Element& keys = floor.child("earlier_changes"); !keys.name.empty())
            contents.earlierChanges = numbersOf(keys);
        std::ranges::transform(floor.child("deleted_markers").children,
                               std::back_inserter(contents.deletedMarkers), &Element::text);
        checkContents(file, path_);
        addMovedEnds(file, floor, root_);
        return file;
    }

    void addObjects(LevelContents& contents, const Element& floor) const
    {
        std::map<std::string, int> repeated; // An export's objects begin with the markers.
        for (const Element& marker : floor.child("markers").children) {
            const std::optional<Point> cell = cellIn(marker);
            if (!cell)
                throw InputError(placeOf(marker), "a marker has whole numbers for x and y");
            contents.markers.push_back({marker["name"], *cell});
            repeated[marker["name"]] += floor.child("life").name.empty() ? 1 : 0;
        }
        const Element& objects = floor.child("objects");
        for (std::size_t index = objects.firstTaken; index < objects.endTaken; ++index) {
            if (taken_[index].cell)
                continue;
            if (const Object& object = objects_[taken_[index].index];
                !object.properties.empty() || repeated[object.type]-- <= 0)
                contents.objects.push_back(object);
        }
    }

    /// One of the species on a cell, or else one of the objects.
    struct Taken {
        std::uint32_t index = 0;
        std::optional<PackedPoint> cell;
    };

    std::vector<Taken> taken_;
    std::vector<std::string> species_;
    std::map<std::string, std::uint32_t> speciesIndex_;
    const std::string& path_;
    std::vector<Object> objects_;
    std::optional<Place> badObject_;
    Element root_;
};

} // namespace

std::vector<LevelFile> parseLevelJson(std::string_view text, const std::string& path, const TerrainSigns& own)
{
    return JsonLevelReader(text, path).floors(own);
}

} // namespace warren
