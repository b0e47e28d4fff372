// The tree from Tiled's JSON.
#include "core/formats/merging/json_keys.h"
#include "core/formats/merging/tree.h"

#include <fmt/format.h>
#include <rapidjson/document.h>
#include <rapidjson/writer.h>

namespace warren {
namespace {

using Json = rapidjson::Value;

std::string rawOf(const Json& value)
{
    rapidjson::StringBuffer text;
    rapidjson::Writer<rapidjson::StringBuffer> writer(text);
    value.Accept(writer);
    return {text.GetString(), text.GetSize()};
}

std::string plainOf(const Json& value)
{
    return value.IsString() ? std::string(value.GetString(), value.GetStringLength()) : rawOf(value);
}

std::string plainAt(const Json& object, const char* key)
{
    const auto found = object.FindMember(key);
    return found == object.MemberEnd() ? "" : plainOf(found->value);
}

bool isArrayOf(const Json& value, bool (Json::*is)() const)
{
    return value.IsArray() && std::all_of(value.Begin(), value.End(), std::mem_fn(is));
}

std::string csvOf(const Json& numbers, std::size_t row)
{
    std::string text;
    for (std::size_t count = 0; const Json& number : numbers.GetArray()) {
        text.append(count == 0                    ? ""
                    : row > 0 && count % row == 0 ? ",\n"
                                                  : ",") += fmt::format_int(number.GetUint()).c_str();
        ++count;
    }
    return text;
}

/// The members of a class have no types of their own in JSON.
void addMembers(Element& property, const Json& members)
{
    for (const auto& [name, value] : members.GetObject()) {
        const char* type = value.IsObject()   ? "class"
                           : value.IsBool()   ? "bool"
                           : value.IsInt()    ? "int"
                           : value.IsNumber() ? "float"
                                              : "string";
        Element member{"property", {{"name", plainOf(name)}, {"type", type}}};
        if (value.IsObject())
            addMembers(member, value);
        else
            setAttribute(member, value.IsArray() || value.IsNull() ? "\"value" : "value", plainOf(value));
        childOf(property, "properties").children.push_back(std::move(member));
    }
}

bool takeValue(Element& property, const std::string& type, const Json& value)
{
    if (type == "class" && value.IsObject())
        addMembers(property, value);
    else if (type == "bool"                                         ? value.IsBool()
             : type == "int" || type == "float" || type == "object" ? value.IsNumber()
                                                                    : value.IsString())
        setAttribute(property, "value", plainOf(value));
    else
        return false;
    return true;
}

Element elementOf(std::string_view name, const Json& object);

bool takeList(Element& element, std::string_view key, const Json& items)
{
    const auto* const list = std::ranges::find(kJsonLists, key, &JsonList::key);
    if (list == kJsonLists.end() || !isArrayOf(items, &Json::IsObject))
        return false;
    Element& holder = list->isWrapped   ? childOf(element, key)
                      : key == "chunks" ? childOf(element, "data")
                                        : element;
    for (const Json& item : items.GetArray()) {
        const std::string type = key == "layers" ? plainAt(item, "type") : "";
        const bool isKnown = type == "objectgroup" || type == "imagelayer" || type == "group";
        holder.children.push_back(elementOf(isKnown ? std::string_view(type) : list->element, item));
    }
    return true;
}

bool takeTiles(Element& element, const std::string& key, const Json& value)
{
    if (element.name == "layer" && (key == "encoding" || key == "compression") && value.IsString()) {
        setAttribute(childOf(element, "data"), key, plainOf(value));
        return true;
    }
    return false;
}

bool takeShape(Element& object, const std::string& key, const Json& value)
{
    if (isAmong(kJsonShapes, key) && value.IsTrue()) {
        childOf(object, key);
        return true;
    }
    if ((key != "polygon" && key != "polyline") || !isArrayOf(value, &Json::IsObject))
        return false;
    std::string points;
    for (const Json& point : value.GetArray())
        points += fmt::format("{}{},{}", points.empty() ? "" : " ", plainAt(point, "x"), plainAt(point, "y"));
    setAttribute(childOf(object, key), "points", points);
    return true;
}

bool takePlain(Element& element, const std::string& key, const Json& value)
{
    const auto* const image =
        std::ranges::find(kJsonImageKeys, key, &std::pair<std::string_view, std::string_view>::first);
    if (image != kJsonImageKeys.end() && (value.IsString() || value.IsNumber()))
        setAttribute(childOf(element, "image"), image->second, plainOf(value));
    else if (element.name == "text" && key == "text" && value.IsString())
        element.text = plainOf(value);
    else if (key == "wangid" && isArrayOf(value, &Json::IsUint))
        setAttribute(element, key, csvOf(value, 0));
    else if (isAmong(kJsonFlags, key) ? value.IsBool()
             : isAmong(kJsonTexts, key)
                 ? value.IsString()
                 : value.IsNumber() &&
                       std::ranges::all_of(key, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
                       !key.empty())
        setAttribute(element, key, value.IsBool() ? (value.IsTrue() ? "1" : "0") : plainOf(value));
    else
        return false;
    return true;
}

bool takeMember(Element& element, const std::string& key, const Json& value, const Json& object)
{
    if (key == "value" && element.name == "property")
        return takeValue(element, plainAt(object, "type"), value);
    if (key == "data" && (element.name == "layer" || element.name == "chunk") &&
        (value.IsString() || isArrayOf(value, &Json::IsUint))) {
        (element.name == "layer" ? childOf(element, "data") : element).text =
            value.IsString() ? plainOf(value)
                             : csvOf(value, std::strtoul(plainAt(object, "width").c_str(), nullptr, 10));
        return true;
    }
    if (isAmong(kJsonObjects, key) && value.IsObject()) {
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
    for (const auto& member : object.GetObject())
        if (const std::string key = plainOf(member.name);
            (key != "type" || !typeIsItsName) && !takeMember(element, key, member.value, object))
            element.attributes.emplace_back(kRawJson + key, rawOf(member.value));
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
    rapidjson::Document document;
    if (document.Parse<rapidjson::kParseFullPrecisionFlag>(text.data(), text.size()).HasParseError() ||
        !document.IsObject())
        throw InputError({path}, "this is not valid JSON");
    document.EraseMember("warren"); // The seal.
    return elementOf("map", document);
}

} // namespace warren
