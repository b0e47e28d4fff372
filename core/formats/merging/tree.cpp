#include "core/formats/merging/tree.h"

#include "core/io/paths.h"

#include "core/language/mapping.h"

#include <fmt/format.h>

namespace warren {

void setAttribute(Element& element, std::string_view name, std::string value)
{
    const auto found =
        std::ranges::find(element.attributes, name, &std::pair<std::string, std::string>::first);
    if (found == element.attributes.end())
        element.attributes.emplace_back(name, std::move(value));
    else
        found->second = std::move(value);
}

void setNumber(Element& element, std::string_view name, double value)
{
    setAttribute(element, name, fmt::format("{:.12g}", value + 0.0));
}

void removeAttribute(Element& element, std::string_view name)
{
    std::erase_if(element.attributes, [&](const auto& attribute) { return attribute.first == name; });
}

double numberOf(const Element& element, std::string_view name)
{
    return std::clamp(parseNumber(element[name]).value_or(0), -1.0 * UINT32_MAX, 1.0 * UINT32_MAX);
}

int idOf(const Element& element)
{
    return static_cast<int>(std::clamp(numberOf(element, "id"), 0.0, 1.0 * INT32_MAX));
}

const std::string& typeOf(const Element& object)
{
    return object["class"].empty() ? object["type"] : object["class"];
}

Element& childOf(Element& parent, std::string_view name)
{
    std::vector<Element>& children = parent.children;
    const auto found = std::ranges::find(children, name, &Element::name);
    return found != children.end()
               ? *found
               : *children.insert(name == "properties" ? children.begin() : children.end(),
                                  {std::string(name)});
}

const std::string& valueOf(const Element& property)
{
    return property.find("value") ? property["value"] : property.text;
}

const Element* findProperty(const Element& owner, std::string_view name)
{
    const std::vector<Element>& all = owner.child("properties").children;
    const auto found = std::ranges::find_if(all, [&](const Element& one) { return one["name"] == name; });
    return found == all.end() ? nullptr : &*found;
}

void setProperty(Element& owner, const Element& property)
{
    for (Element& old : childOf(owner, "properties").children) {
        if (old["name"] != property["name"])
            continue;
        const bool areNumbers =
            old["type"] == "float" && parseNumber(valueOf(old)) == parseNumber(valueOf(property));
        if (valueOf(old) != valueOf(property) && !areNumbers)
            old = property;
        return;
    }
    childOf(owner, "properties").children.push_back(property);
}

void setProperty(Element& owner, std::string_view name, std::string_view text)
{
    setProperty(
        owner, {"property", {{"name", std::string(name)}, {"type", "string"}, {"value", std::string(text)}}});
}

void movePaths(Element& map, const std::string& from, const std::string& to)
{
    const auto move = [&](Element& element, std::string_view name) {
        if (const std::string& path = element[name];
            !path.empty() && !path.starts_with('/') && path.find(":/") == std::string::npos)
            setAttribute(element, name, pathFrom(to, pathIn(from, path)));
    };
    forEachElement(map, [&](Element& element) {
        if (element.name == "tileset" || element.name == "image")
            move(element, "source");
        else if (element.name == "object")
            move(element, "template");
        else if (element.name == "property" && element["type"] == "file")
            move(element, "value");
    });
}

} // namespace warren
