#include "core/rules/node.h"

#include <algorithm>
#include <utility>

namespace warren {

Node Node::scalar(std::string text)
{
    return {.shape = Shape::Scalar, .text = std::move(text)};
}

Node Node::list(std::vector<Node> items)
{
    return {.shape = Shape::List, .items = std::move(items)};
}

Node Node::map(std::vector<Node> items)
{
    return {.shape = Shape::Map, .items = std::move(items)};
}

Node Node::keyed(std::string name) const
{
    Node copy = *this;
    copy.key = std::move(name);
    return copy;
}

const Node* Node::find(std::string_view name) const
{
    const auto found = std::ranges::find(items, name, &Node::key);
    return isMap() && found != items.end() ? &*found : nullptr;
}

const Node& Node::operator[](std::string_view name) const
{
    static const Node nothing;
    const Node* found = find(name);
    return found ? *found : nothing;
}

std::span<const Node> Node::each() const
{
    if (isList() || isEmpty())
        return items;
    return {this, 1};
}

Place Node::place() const
{
    return {file ? *file : std::string(), spot.line, spot.column};
}

void Node::fail(std::string cause) const
{
    throw InputError(place(), std::move(cause));
}

void Node::failAtKey(std::string cause) const
{
    throw InputError({place().file, keySpot.line, keySpot.column}, std::move(cause));
}

bool Node::operator==(const Node& other) const
{
    return shape == other.shape && text == other.text &&
           std::ranges::equal(items, other.items, [&](const Node& one, const Node& another) {
               return (!isMap() || one.key == another.key) && one == another;
           });
}

} // namespace warren
