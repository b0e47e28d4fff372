#include "widgets/editors/level/shapes.h"

#include "core/analysis/cell_groups.h"
#include "core/design/clip.h"
#include "core/engine/layers.h"

namespace warren {

QRegion lineBetween(Point from, Point to, int width)
{
    if (from.y > to.y)
        std::swap(from, to);
    const auto stamp = [&](int x, int y) {
        return QRect(x - (width - 1) / 2, y - (width - 1) / 2, width, width);
    };
    const std::int64_t across = to.x - from.x;
    const int rows = to.y - from.y;
    QRegion line;
    int enters = from.x;
    for (int row = 0; row <= rows; ++row) {
        const int leaves =
            row == rows ? to.x : from.x + qRound(static_cast<double>(across * (2 * row + 1)) / (2 * rows));
        line += stamp(enters, from.y + row) | stamp(leaves, from.y + row);
        enters = leaves;
    }
    return line;
}

QRegion boxBetween(Point from, Point to, int outline)
{
    const QRect box = QRect(from.x, from.y, 1, 1) | QRect(to.x, to.y, 1, 1);
    const QRect inside = box.adjusted(outline, outline, -outline, -outline);
    return outline > 0 && inside.isValid() ? QRegion(box) - inside : QRegion(box);
}

Point straightened(Point from, Point to)
{
    return std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Point{to.x, from.y} : Point{from.x, to.y};
}

std::vector<Rect> areasOf(const QRegion& cells, Size level)
{
    std::vector<Rect> areas;
    for (const QRect& part : cells.intersected(QRect(0, 0, level.width, level.height)))
        areas.push_back({part.x(), part.y(), part.width(), part.height()});
    return areas;
}

std::vector<Rect> floodFrom(const World& world, Point start)
{
    if (!world.size().contains(start))
        return {};
    CellSet alike =
        cellsWhere(world.terrain, [own = world.terrain[start]](Terrain other) { return other == own; });
    forEachCell(wholeOf(world[kLocks].size()), [&](Point cell) {
        if (world[kLocks][cell] != world[kLocks][start])
            alike[cell] = 0;
    });
    forEachCell(wholeOf(world[kKinds].size()), [&](Point cell) {
        if (world[kKinds][cell] != world[kKinds][start])
            alike[cell] = 0;
    });
    const CellGroups groups = groupsOf(alike);
    const std::int32_t group = groups.indexAt[start];
    return areasWhere(groups.list[group].box, [&](Point cell) { return groups.indexAt[cell] == group; });
}

} // namespace warren
