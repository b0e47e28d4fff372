#include "core/language/reading/positions.h"

namespace warren {

Point Positions::point(const Node& node) const
{
    if (isCentre(node))
        return steps_.back().centre();
    if (!node.isList() || node.items.size() != 2)
        node.fail("a position is centre or [x, y]");
    const int x = coordinate(node.items[0], "x", 0, own_.width - 1);
    const int y = coordinate(node.items[1], "y", 0, own_.height - 1);
    return rescaled(Point{x, y});
}

Rect Positions::area(const Node& node) const
{
    if (!node.isList() || node.items.size() != 4 || !node.items.front().isScalar())
        node.fail("an area is [x, y, width, height]");
    const int x = coordinate(node.items[0], "x", 0, own_.width - 1);
    const int y = coordinate(node.items[1], "y", 0, own_.height - 1);
    return rescaled(Rect{x, y, coordinate(node.items[2], "width", 1, own_.width - x),
                         coordinate(node.items[3], "height", 1, own_.height - y)});
}

std::vector<Rect> Positions::areas(const Node& node) const
{
    if (node.isEmpty())
        return {wholeOf(level_)};
    if (node.items.empty() || !node.items.front().isList())
        return {area(node)};
    std::vector<Rect> list;
    list.reserve(node.items.size());
    for (const Node& item : node.items)
        list.push_back(area(item));
    return list;
}

int Positions::coordinate(const Node& node, std::string_view name, int least, int most) const
{
    return numberOf(node, Key(name, Type::Number, "").whole(least, most), {design_});
}

} // namespace warren
