#include "core/analysis/choke_points.h"

#include "core/world/creature.h"

#include <deque>

namespace warren {
namespace {

/// A cell on the path of Hopcroft and Tarjan's depth-first search for cut vertices.
struct CutVisit {
    PackedPoint cell;
    int nextSide = 0;
    int earliest = 0;     // The first-visited cell that the search below this one has touched.
    int parted = 0;       // The cells below that depend on this one,
    int largestPiece = 0; // and the largest piece of them.
};

/// `order` is 0 for an open cell not yet visited and negative for rock. Appends each choking cell.
void findCuts(const CellGroup& region, Grid<std::int32_t>& order, std::vector<ChokePoint>& cuts)
{
    int visited = order[region.first] = 1;
    std::deque<CutVisit> path{{region.first, 0, visited}}; // It can be as long as the region is large.
    while (true) {
        CutVisit& visit = path.back();
        if (visit.nextSide < std::ssize(kSides)) {
            const Point next = Point(visit.cell) + kSides[visit.nextSide++];
            const int seen = order.valueOr(next, -1);
            if (seen > 0)
                visit.earliest = std::min(visit.earliest, seen);
            else if (seen == 0)
                path.push_back({next, 0, order[next] = ++visited});
            continue;
        }
        const CutVisit done = visit;
        const int others = region.area - 1;
        const int cutOff = others - std::max(done.largestPiece, others - done.parted);
        if (cutOff >= kMinCutOff)
            cuts.push_back({done.cell, cutOff});
        path.pop_back();
        if (path.empty())
            return;
        CutVisit& parent = path.back();
        parent.earliest = std::min(parent.earliest, done.earliest);
        if (done.earliest >= order[parent.cell]) {
            const int piece = visited + 1 - order[done.cell];
            parent.parted += piece;
            parent.largestPiece = std::max(parent.largestPiece, piece);
        }
    }
}

std::vector<ChokePoint> cutsOf(const CellSet& open, const CellGroups& regions)
{
    Grid<std::int32_t> order(open.size());
    std::ranges::transform(open.cells(), order.cells().begin(), [](int isOpen) { return isOpen - 1; });
    std::vector<ChokePoint> cuts;
    for (const CellGroup& region : regions.list)
        if (region.area > kMinCutOff)
            findCuts(region, order, cuts);
    return cuts;
}

} // namespace

Chokes chokesOf(const CellSet& open, const CellGroups& regions)
{
    const std::vector<ChokePoint> cuts = cutsOf(open, regions);
    Chokes chokes{{}, CellSet(open.size())};
    for (const ChokePoint& cut : cuts)
        chokes.cells[cut.cell] = 1;

    CellSet betweenForks(open.size());
    for (const ChokePoint& cut : cuts)
        betweenForks[cut.cell] = sidesIn(chokes.cells, cut.cell) <= 2;
    const CellGroups passages = groupsOf(betweenForks);
    chokes.points.resize(passages.list.size());
    for (const ChokePoint& cut : cuts) {
        const int passage = passages.indexAt[cut.cell];
        if (passage != kNoGroup && cut.cutOff > chokes.points[passage].cutOff)
            chokes.points[passage] = cut;
    }
    std::ranges::stable_sort(chokes.points, std::greater(), &ChokePoint::cutOff);
    return chokes;
}

} // namespace warren
