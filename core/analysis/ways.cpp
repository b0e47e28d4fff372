#include "core/analysis/ways.h"

namespace warren {

Ways::Ways(Size size, std::size_t floors)
    : size_(size), offsets_{-size.width, 1, size.width, -1, size.area(), -size.area()},
      links_(floors * size.area())
{
}

Ways::Ways(const Level& level) : Ways(level.size(), 1)
{
    linkSides(0, level);
}

Ways::Ways(std::span<const Layout> floors) : Ways(floors.front().level.size(), floors.size())
{
    constexpr int kDown = 1 << 4;
    constexpr int kUp = 1 << 5;
    for (int floor = 0; floor < std::ssize(floors); ++floor) {
        linkSides(floor, floors[floor].level);
        if (floor == 0)
            continue;
        for (const Point cell : floors[floor - 1].down) {
            links_[vertexOf(floor - 1, cell)] |= kDown;
            links_[vertexOf(floor, cell)] |= kUp;
        }
    }
}

void Ways::linkSides(int floor, const Level& level)
{
    forEachCell(wholeOf(size_), [&](Point cell) {
        for (int side = 0; side < 4 && isOpen(level[cell]); ++side)
            links_[vertexOf(floor, cell)] |= int{isOpen(terrainAt(level, cell + kSides[side]))} << side;
    });
}

Ways::Flood Ways::floodFrom(std::span<const Vertex> origins, const std::vector<bool>& closed) const
{
    std::vector<std::int32_t> steps(count(), kUnreached);
    std::vector<Vertex> queue(origins.begin(), origins.end());
    for (const Vertex origin : origins)
        steps[origin] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Vertex from = queue[next];
        forEachNeighbour(from, [&](Vertex to) {
            if (steps[to] == kUnreached && (closed.empty() || !closed[to])) {
                steps[to] = steps[from] + 1;
                queue.push_back(to);
            }
        });
    }
    return {std::move(steps), std::move(queue)};
}

} // namespace warren
