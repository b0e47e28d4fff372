// The tree from Tiled's JSON.
#include "core/formats/merging/json_keys.h"
#include "core/formats/merging/tree.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace warren {
namespace {

using Json = nlohmann::json;

std::string plainOf(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string plainAt(const Json& object, const char* key)
{
    return object.contains(key) ? plainOf(object[key]) : "";
}

bool isArrayOf(const Json& value, bool (Json::*is)() const)
{
    return value.is_array() && std::all_of(value.begin(), value.end(), std::mem_fn(is));
}

std::string csvOf(const Json& numbers, std::size_t row)
{
    std::string text;
    for (std::size_t count = 0; const Json& number : numbers) {
        text.append(count == 0                    ? ""
                    : row > 0 && count % row == 0 ? ",\n"
                                                  : ",") +=
            fmt::format_int(number.get<std::uint64_t>()).c_str();
        ++count;
    }
    return text;
}

/// The members of a class have no types of their own in JSON.
void addMembers(Element& property, const Json& members)
{
    for (const auto& [name, value] : members.items()) {
        const char* type = value.is_object()           ? "class"
                           : value.is_boolean()        ? "bool"
                           : value.is_number_integer() ? "int"
                           : value.is_number()         ? "float"
                                                       : "string";
        Element member{"property", {{"name", name}, {"type", type}}};
        if (value.is_object())
            addMembers(member, value);
        else
            setAttribute(member, value.is_array() || value.is_null() ? "\"value" : "value", plainOf(value));
        childOf(property, "properties").children.push_back(std::move(member));
    }
}

bool takeValue(Element& property, const std::string& type, const Json& value)
{
    if (type == "class" && value.is_object())
        addMembers(property, value);
    else if (type == "bool"                                         ? value.is_boolean()
             : type == "int" || type == "float" || type == "object" ? value.is_number()
                                                                    : value.is_string())
        setAttribute(property, "value", plainOf(value));
    else
        return false;
    return true;
}

Element elementOf(std::string_view name, const Json& object);

bool takeList(Element& element, std::string_view key, const Json& items)
{
    const auto* const list = std::ranges::find(kJsonLists, key, &JsonList::key);
    if (list == kJsonLists.end() || !isArrayOf(items, &Json::is_object))
        return false;
    Element& holder = list->isWrapped   ? childOf(element, key)
                      : key == "chunks" ? childOf(element, "data")
                                        : element;
    for (const Json& item : items) {
        const std::string type = key == "layers" ? plainAt(item, "type") : "";
        const bool isKnown = type == "objectgroup" || type == "imagelayer" || type == "group";
        holder.children.push_back(elementOf(isKnown ? std::string_view(type) : list->element, item));
    }
    return true;
}

bool takeTiles(Element& element, const std::string& key, const Json& value)
{
    if (element.name == "layer" && (key == "encoding" || key == "compression") && value.is_string()) {
        setAttribute(childOf(element, "data"), key, plainOf(value));
        return true;
    }
    return false;
}

bool takeShape(Element& object, const std::string& key, const Json& value)
{
    if (isAmong(kJsonShapes, key) && value == true) {
        childOf(object, key);
        return true;
    }
    if ((key != "polygon" && key != "polyline") || !isArrayOf(value, &Json::is_object))
        return false;
    std::string points;
    for (const Json& point : value)
        points += fmt::format("{}{},{}", points.empty() ? "" : " ", plainAt(point, "x"), plainAt(point, "y"));
    setAttribute(childOf(object, key), "points", points);
    return true;
}

bool takePlain(Element& element, const std::string& key, const Json& value)
{
    const auto* const image =
        std::ranges::find(kJsonImageKeys, key, &std::pair<std::string_view, std::string_view>::first);
    if (image != kJsonImageKeys.end() && (value.is_string() || value.is_number()))
        setAttribute(childOf(element, "image"), image->second, plainOf(value));
    else if (element.name == "text" && key == "text" && value.is_string())
        element.text = plainOf(value);
    else if (key == "wangid" && isArrayOf(value, &Json::is_number_unsigned))
        setAttribute(element, key, csvOf(value, 0));
    else if (isAmong(kJsonFlags, key) ? value.is_boolean()
             : isAmong(kJsonTexts, key)
                 ? value.is_string()
                 : value.is_number() &&
                       std::ranges::all_of(key, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
                       !key.empty())
        setAttribute(element, key, value.is_boolean() ? (value == true ? "1" : "0") : plainOf(value));
    else
        return false;
    return true;
}

bool takeMember(Element& element, const std::string& key, const Json& value, const Json& object)
{
    if (key == "value" && element.name == "property")
        return takeValue(element, plainAt(object, "type"), value);
    if (key == "data" && (element.name == "layer" || element.name == "chunk") &&
        (value.is_string() || isArrayOf(value, &Json::is_number_unsigned))) {
        (element.name == "layer" ? childOf(element, "data") : element).text =
            value.is_string() ? plainOf(value)
                              : csvOf(value, std::strtoul(plainAt(object, "width").c_str(), nullptr, 10));
        return true;
    }
    if (isAmong(kJsonObjects, key) && value.is_object()) {
        element.children.push_back(elementOf(key, value));
        return true;
    }
    return takeList(element, key, value) || takeTiles(element, key, value) ||
           (element.name == "object" && takeShape(element, key, value)) || takePlain(element, key, value);
}

Element elementOf(std::string_view name, const Json& object)
{
    Element element{std::string(name)};
    const bool typeIsItsName = name == "map" || name == "group" || name == "imagelayer" || isLayer(element);
    for (const auto& [key, value] : object.items())
        if ((key != "type" || !typeIsItsName) && !takeMember(element, key, value, object))
            element.attributes.emplace_back(kRawJson + key, value.dump());
    // Tiled sorts the keys of JSON, but needs TMX in this order.
    std::ranges::stable_sort(element.children, {}, [](const Element& child) {
        constexpr std::array<std::string_view, 7> kFirst{
            "editorsettings", "properties", "tileset", "tileoffset", "grid", "transformations", "image"};
        return std::ranges::find(kFirst, child.name) - kFirst.begin();
    });
    return element;
}

} // namespace

Element treeOfJson(std::string_view text, const std::string& path)
{
    Json document = Json::parse(text, nullptr, false);
    if (!document.is_object())
        throw InputError({path}, "this is not valid JSON");
    document.erase("warren"); // The seal.
    return elementOf("map", document);
}

} // namespace warren
