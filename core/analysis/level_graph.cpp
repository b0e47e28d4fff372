#include "core/analysis/level_graph.h"

namespace warren {
namespace {

void addEdgesAt(LevelGraph& graph, const FloorPlan& plan, Point cell)
{
    const auto opensInto = [&](Point from, int room, std::span<const Point> sides) {
        return graph.nodeAt.valueOr(from, kNoGroup) == graph.nodeAt[cell] &&
               std::ranges::any_of(
                   sides, [&](Point side) { return plan.roomAt.valueOr(from + side, kNoGroup) == room; });
    };
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        const int room = plan.roomAt.valueOr(cell + kSides[side], kNoGroup);
        if (room != kNoGroup && !opensInto(cell, room, std::span(kSides).first(side)) &&
            !opensInto(cell - Point{1, 0}, room, kSides) && !opensInto(cell - Point{0, 1}, room, kSides))
            graph.edges.push_back({room, graph.nodeAt[cell], cell});
    }
}

} // namespace

LevelGraph levelGraphOf(const Level& level, const FloorPlan& plan)
{
    CellSet outside = openCellsOf(level);
    forEachCell(wholeOf(level.size()),
                [&](Point cell) { outside[cell] &= plan.roomAt[cell] == kNoGroup ? 1 : 0; });
    CellGroups corridors = groupsOf(outside);
    LevelGraph graph{{plan.rooms.begin(), plan.rooms.end()}, {}, std::move(corridors.indexAt)};
    graph.nodes.insert(graph.nodes.end(), corridors.list.begin(), corridors.list.end());
    const auto rooms = static_cast<int>(plan.rooms.size());
    forEachCell(wholeOf(level.size()), [&](Point cell) {
        graph.nodeAt[cell] = outside[cell] != 0 ? rooms + graph.nodeAt[cell] : plan.roomAt[cell];
    });
    forEachCell(wholeOf(level.size()), [&](Point cell) {
        if (outside[cell] != 0)
            addEdgesAt(graph, plan, cell);
    });
    return graph;
}

} // namespace warren
