#include "widgets/editors/level/shapes.h"

#include "core/analysis/cell_groups.h"
#include "core/engine/layers.h"

namespace warren {
namespace {

/// A run of cells that lies right under one of the same length makes that one taller.
std::vector<Rect> areasOfGroup(const CellGroups& groups, std::int32_t group)
{
    const Rect box = groups.list[group].box;
    std::vector<Rect> areas;
    std::vector<int> lastAt(groups.indexAt.width(), -1); // By column, the newest area that starts in it.
    for (int y = box.y; y < box.y + box.height; ++y) {
        const auto row = groups.indexAt.row(y);
        for (int x = box.x; x < box.x + box.width; ++x) {
            const int left = x;
            while (x < box.x + box.width && row[x] == group)
                ++x;
            if (x == left)
                continue;
            Rect* above = lastAt[left] < 0 ? nullptr : &areas[lastAt[left]];
            if (above && above->width == x - left && above->y + above->height == y) {
                ++above->height;
            } else {
                lastAt[left] = static_cast<int>(areas.size());
                areas.push_back({left, y, x - left, 1});
            }
        }
    }
    return areas;
}

} // namespace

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
    const CellGroups groups = groupsOf(alike);
    return areasOfGroup(groups, groups.indexAt[start]);
}

} // namespace warren
