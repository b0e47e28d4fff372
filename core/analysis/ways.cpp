#include "core/analysis/ways.h"

namespace warren {

Ways::Ways(std::span<const Layout> floors)
    : size_(floors.front().level.size()),
      offsets_{-size_.width, 1, size_.width, -1, size_.area(), -size_.area()},
      links_(floors.size() * size_.area())
{
    constexpr int kDown = 1 << 4;
    constexpr int kUp = 1 << 5;
    for (int floor = 0; floor < std::ssize(floors); ++floor) {
        const Level& level = floors[floor].level;
        forEachCell(wholeOf(size_), [&](Point cell) {
            for (int side = 0; side < 4 && isOpen(level[cell]); ++side)
                links_[vertexOf(floor, cell)] |= int{isOpen(terrainAt(level, cell + kSides[side]))} << side;
        });
        if (floor == 0)
            continue;
        for (const Point cell : floors[floor - 1].down) {
            links_[vertexOf(floor - 1, cell)] |= kDown;
            links_[vertexOf(floor, cell)] |= kUp;
        }
    }
}

std::vector<std::int32_t> Ways::stepsFrom(std::span<const Vertex> origins,
                                          const std::vector<bool>& closed) const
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
    return steps;
}

} // namespace warren
