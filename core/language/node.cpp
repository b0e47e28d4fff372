#include "core/language/node.h"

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
    const auto trimmed = [](std::string_view lines) {
        return lines.substr(0, lines.find_last_not_of('\n') + 1);
    };
    if (shape != other.shape || trimmed(text) != trimmed(other.text) || items.size() != other.items.size())
        return false;
    return std::ranges::equal(items, other.items, [&](const Node& mine, const Node& theirs) {
        const Node* match = isList() || mine.key == theirs.key ? &theirs : other.find(mine.key);
        return match && mine == *match;
    });
}

Path operator/(Path path, PathStep step)
{
    path.push_back(std::move(step));
    return path;
}

const Node* findAt(const Node& root, const Path& path)
{
    const Node* node = &root;
    for (const PathStep& step : path) {
        if (const int* index = std::get_if<int>(&step))
            node = *index >= 0 && *index < std::ssize(node->each()) ? &node->each()[*index] : nullptr;
        else
            node = node->find(std::get<std::string>(step));
        if (!node)
            return nullptr;
    }
    return node;
}

std::optional<Path> pathTo(const Node& root, const std::function<bool(const Node&)>& wanted)
{
    if (wanted(root))
        return Path{};
    for (int index = 0; index < std::ssize(root.items); ++index) {
        if (std::optional<Path> path = pathTo(root.items[index], wanted)) {
            path->insert(path->begin(), root.isMap() ? PathStep(root.items[index].key) : PathStep(index));
            return path;
        }
    }
    return std::nullopt;
}

} // namespace warren
