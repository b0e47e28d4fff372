// A whole Tiled map as one tree in the shape of TMX, whichever notation it is read from or written in.
#pragma once

#include "core/formats/element.h"

#include <algorithm>

namespace warren {

/// Starts the name of an attribute whose value is JSON that Warren does not understand.
constexpr char kRawJson = '"';

/// For a text that parseTiledMap has accepted. Tiles that XML has as elements become their parent's text.
Element treeOfXml(std::string_view text, const std::string& path);
Element treeOfJson(std::string_view text, const std::string& path);

/// A tree from the other notation has to be fitted first. Throws InputError if a part has no place in it.
void fitToXml(Element& element, const std::string& path);
void fitToJson(Element& element, const std::string& path);

/// These leave the end open for a seal: JSON lacks its last brace.
std::string xmlOfTree(const Element& map);
std::string jsonOfTree(const Element& map);

void setAttribute(Element& element, std::string_view name, std::string value);
void setNumber(Element& element, std::string_view name, double value);
void removeAttribute(Element& element, std::string_view name);
/// 0 if it has none.
double numberOf(const Element& element, std::string_view name);
int idOf(const Element& element);
/// Since Tiled 1.9 it may be called its class.
const std::string& typeOf(const Element& object);

/// Adds it if there is none.
Element& childOf(Element& parent, std::string_view name);

const std::string& valueOf(const Element& property);
/// Null if there is none.
const Element* findProperty(const Element& owner, std::string_view name);
/// In place of the one with its name, unless that has the same value.
void setProperty(Element& owner, const Element& property);
void setProperty(Element& owner, std::string_view name, std::string_view text);

/// Makes the paths in a map lead to the same files from another folder.
void movePaths(Element& map, const std::string& from, const std::string& to);

template <class Unwanted>
void removeProperties(Element& owner, Unwanted unwanted)
{
    std::erase_if(owner.children, [&](Element& child) {
        return child.name == "properties" && std::erase_if(child.children, unwanted) > 0 &&
               child.children.empty();
    });
}

/// The element and all inside it.
template <class Tree, class Visit>
void forEachElement(Tree& element, const Visit& visit)
{
    visit(element);
    for (auto& child : element.children)
        forEachElement(child, visit);
}

inline bool isLayer(const Element& element)
{
    return element.name == "layer" || element.name == "objectgroup";
}

/// In the order of a TiledMap's layers.
template <class Tree, class Visit>
void forEachLayer(Tree& group, const Visit& visit)
{
    for (auto& child : group.children) {
        if (child.name == "group")
            forEachLayer(child, visit);
        else if (isLayer(child))
            visit(child);
    }
}

} // namespace warren
