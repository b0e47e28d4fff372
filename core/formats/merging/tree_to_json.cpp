// The tree as Tiled's JSON.
#include "core/formats/merging/json_keys.h"
#include "core/formats/merging/tree.h"
#include "core/io/text.h"
#include "core/language/mapping.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace warren {
namespace {

/// Text that is no number stays text.
std::string jsonNumber(std::string_view text)
{
    const std::optional<double> number = parseNumber(text);
    if (!number || !std::isfinite(*number))
        return jsonString(text);
    const bool isWhole =
        text.find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0) == std::string_view::npos;
    return isWhole && !text.starts_with('0') && !text.starts_with("-0") ? std::string(text)
                                                                        : fmt::to_string(*number);
}

std::string jsonValueOf(const Element& property)
{
    const std::string& type = property["type"];
    const std::string& value = valueOf(property);
    if (const std::string* raw = property.find("\"value"))
        return *raw;
    if (type != "class")
        return type == "bool" ? fmt::to_string(value == "true" || value == "1")
               : type == "int" || type == "float" || type == "object" ? jsonNumber(value)
                                                                      : jsonString(value);
    std::vector<std::string> members;
    for (const Element& member : property.child("properties").children)
        if (member.name != kComment)
            members.push_back(jsonString(member["name"]) + ": " + jsonValueOf(member));
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

std::string jsonPoints(std::string_view points)
{
    std::vector<std::string> corners;
    for (const std::string_view pair : wordsIn(points))
        corners.push_back(fmt::format(R"({{"x": {}, "y": {}}})", jsonNumber(split(pair, ',').front()),
                                      jsonNumber(split(pair, ',').back())));
    return fmt::format("[{}]", fmt::join(corners, ", "));
}

class JsonTreeWriter {
public:
    std::string text;

    /// Without its closing brace.
    void open(const Element& element, std::size_t depth)
    {
        text += '{';
        for (const auto& [name, value] : element.attributes)
            if (element.name != "property" || (name != "value" && name != "\"value"))
                addAttribute(name, value);
        if (element.name == "map" || element.name == "group" || element.name == "imagelayer" ||
            isLayer(element))
            key("type") += jsonString(element.name == "layer" ? "tilelayer" : element.name);
        if (element.name == "property")
            key("value") += jsonValueOf(element);
        else if (element.name == "text")
            key("text") += jsonString(element.text);
        else if (element.name == "chunk")
            addTiles(element);
        else
            addChildren(element, depth);
    }

private:
    std::string& key(std::string_view name)
    {
        return text.append(text.back() == '{' ? "" : ", ").append(jsonString(name)) += ": ";
    }

    void addAttribute(const std::string& name, const std::string& value)
    {
        if (name.starts_with(kRawJson))
            key(name.substr(1)) += value;
        else if (name == "wangid")
            key(name) += value.find_first_not_of("0123456789,") == std::string::npos ? '[' + value + ']'
                                                                                     : jsonString(value);
        else
            key(name) += isAmong(kJsonTexts, name)   ? jsonString(value)
                         : isAmong(kJsonFlags, name) ? fmt::to_string(value == "1" || value == "true")
                                                     : jsonNumber(value);
    }

    void addTiles(const Element& holder)
    {
        std::string_view tiles = trimmed(holder.text);
        tiles.remove_suffix(tiles.ends_with(',') ? 1 : 0);
        if (isBase64_)
            key("data") += jsonString(tiles);
        else
            key("data").append("[\n").append(tiles) += ']';
    }

    void addList(std::string_view name, const Element& holder, std::size_t depth, bool evenIfEmpty)
    {
        bool isOpen = false;
        for (const Element& child : holder.children) {
            if (const auto* const list = std::ranges::find(kJsonLists, child.name, &JsonList::element);
                list == kJsonLists.end() || list->key != name)
                continue;
            (std::exchange(isOpen, true) ? text += ',' : key(name) += '[')
                .append(1, '\n')
                .append(depth + 1, ' ');
            open(child, depth + 1);
            text += '}';
        }
        if (isOpen)
            text += ']';
        else if (evenIfEmpty)
            key(name) += "[]";
    }

    void addData(const Element& data, std::size_t depth)
    {
        isBase64_ = data["encoding"] == "base64";
        for (const auto& [name, value] : data.attributes)
            addAttribute(name, value);
        if (trimmed(data.text).empty())
            addList("chunks", data, depth, true);
        else
            addTiles(data);
    }

    void addImage(const Element& image)
    {
        for (const auto& [name, attribute] : kJsonImageKeys)
            if (const std::string* value = image.find(attribute))
                key(name) += attribute == "source" ? jsonString(*value)
                             : attribute == "trans"
                                 ? jsonString(value->starts_with('#') ? *value : '#' + *value)
                                 : jsonNumber(*value);
    }

    void addChildren(const Element& element, std::size_t depth)
    {
        const bool hasLayers = element.name == "map" || element.name == "group";
        for (const Element& child : element.children) {
            const auto* const list = std::ranges::find(kJsonLists, child.name, &JsonList::key);
            if (list != kJsonLists.end()) {
                addList(child.name, child, depth, true);
            } else if (child.name == "data") {
                addData(child, depth);
            } else if (child.name == "image") {
                addImage(child);
            } else if (child.name == "polygon" || child.name == "polyline") {
                key(child.name) += jsonPoints(child["points"]);
            } else if (isAmong(kJsonShapes, child.name)) {
                key(child.name) += "true";
            } else if (isAmong(kJsonObjects, child.name) && !(hasLayers && isLayer(child))) {
                key(child.name);
                open(child, depth + 1);
                text += '}';
            }
        }
        for (const std::string_view name : {"tilesets", "tiles", "colors", "wangtiles"})
            addList(name, element, depth, false);
        if (hasLayers || element.name == "objectgroup")
            addList(hasLayers ? "layers" : "objects", element, depth, true);
    }

    bool isBase64_ = false;
};

/// TMX leaves these out where JSON has to give them.
void addDefaults(Element& element)
{
    using Defaults = std::initializer_list<std::pair<const char*, const char*>>;
    const auto add = [&](Defaults defaults) {
        for (const auto& [name, value] : defaults)
            if (!element.find(name))
                setAttribute(element, name, value);
    };
    if (isLayer(element) || element.name == "group" || element.name == "imagelayer")
        add({{"name", ""}, {"x", "0"}, {"y", "0"}, {"opacity", "1"}, {"visible", "1"}});
    if (element.name == "objectgroup")
        add({{"draworder", "topdown"}});
    if (element.name == "object" && !element.find("template"))
        add({{"name", ""}, {"width", "0"}, {"height", "0"}, {"rotation", "0"}, {"visible", "1"}});
    if (element.name == "tileset" && !element.find("source"))
        add({{"margin", "0"}, {"spacing", "0"}});
    if (element.name == "property")
        add({{"type", "string"}});
}

bool hasPlaceInJson(const Element& element, const Element& parent)
{
    const std::string& name = element.name;
    return name == kComment || name == "image" || name == "polygon" || name == "polyline" ||
           (name == "data" && parent.name == "layer") || isAmong(kJsonShapes, name) ||
           isAmong(kJsonObjects, name) || std::ranges::any_of(kJsonLists, [&](const JsonList& list) {
               return list.element == name || (list.isWrapped && list.key == name);
           });
}

} // namespace

void fitToJson(Element& element, const std::string& path)
{
    addDefaults(element);
    for (Element& child : element.children) {
        if (!hasPlaceInJson(child, element))
            throw InputError(
                {path, child.line, child.column},
                fmt::format("'{:.80}' has no place in a .tmj; export as .tmx to keep it", child.name));
        fitToJson(child, path);
    }
}

std::string jsonOfTree(const Element& map)
{
    JsonTreeWriter writer;
    writer.open(map, 0);
    writer.text += '\n';
    return std::move(writer.text);
}

} // namespace warren
