#include "core/analysis/rooms.h"

namespace warren {
namespace {

CellGroups roomGroupsOf(const Level& level)
{
    const CellSet blocks = blocksIn(cellsWhere(level, [](Terrain cell) { return cell == Terrain::Floor; }));
    const CellSet cores = blocksIn(blocks); // A 2x2 block of 2x2 blocks is 3x3.
    CellGroups wide = groupsOf(coveredBy(blocks));
    std::vector<bool> hasCore(wide.list.size());
    forEachCell(wholeOf(level.size()), [&](Point cell) {
        if (cores[cell])
            hasCore[wide.indexAt[cell]] = true;
    });
    keepGroups(wide, hasCore);
    return wide;
}

int offCentre(Point cell, Rect box)
{
    return std::abs(2 * (cell.x - box.x) + 1 - box.width) + std::abs(2 * (cell.y - box.y) + 1 - box.height);
}

void addDoor(FloorPlan& plan, const Level& level, Point cell)
{
    const auto open = [&](int side) { return isOpen(terrainAt(level, cell + kSides[side])); };
    const auto wall = [&](int side) { return isWall(terrainAt(level, cell + kSides[side])); };
    const auto leads = [&](int side) {
        return open(side) && open(side + 2) && wall(1 - side) && wall(3 - side);
    };
    Door door{cell, leads(0) || leads(1)};
    for (const Point side : kSides) {
        const int room = plan.roomAt.valueOr(cell + side, kNoGroup);
        if (room == kNoGroup || std::ranges::count(door.rooms, room) > 0)
            continue;
        door.rooms.push_back(room);
        plan.rooms[room].doors.push_back(static_cast<int>(plan.doors.size()));
    }
    plan.doors.push_back(std::move(door));
}

} // namespace

FloorPlan floorPlanOf(const Level& level)
{
    CellGroups groups = roomGroupsOf(level);
    FloorPlan plan{.roomAt = std::move(groups.indexAt)};
    for (const CellGroup& group : groups.list)
        plan.rooms.push_back({group, group.first});
    forEachCell(wholeOf(level.size()), [&](Point cell) {
        if (level[cell] == Terrain::Door)
            addDoor(plan, level, cell);
        if (plan.roomAt[cell] == kNoGroup)
            return;
        Room& room = plan.rooms[plan.roomAt[cell]];
        if (offCentre(cell, room.box) < offCentre(room.centre, room.box))
            room.centre = cell;
    });
    return plan;
}

} // namespace warren
