#include "core/formats/level_json_reading.h"

#include "core/formats/element.h"
#include "core/formats/level_text.h"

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
        constexpr std::array<std::string_view, 6> kRead{"floors",  "cells",   "legend",
                                                        "markers", "objects", "properties"};
        if (element.name == "objects" && parent.name == "objects") {
            takeObject(element);
            return ElementUse::Take;
        }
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
        for (const auto& [name, value] : element.child("properties").attributes)
            object.properties.push_back({name, value});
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
        std::map<std::string, int> repeated; // The objects begin with the markers.
        for (const Element& marker : floor.child("markers").children) {
            const std::optional<Point> cell = cellIn(marker);
            if (!cell)
                throw InputError(placeOf(marker), "a marker has whole numbers for x and y");
            file.markers.push_back({marker["name"], *cell});
            ++repeated[marker["name"]];
        }
        const Element& objects = floor.child("objects");
        for (std::size_t index = objects.firstTaken; index < objects.endTaken; ++index)
            if (const Object& object = objects_[index];
                !object.properties.empty() || repeated[object.type]-- <= 0)
                file.objects.push_back(object);
        return file;
    }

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
