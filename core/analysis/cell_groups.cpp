#include "core/analysis/cell_groups.h"
#include "core/analysis/disjoint_sets.h"

namespace warren {
namespace {

/// Cells side by side in one row.
struct CellRun {
    int y = 0;
    int left = 0;
    int end = 0;
};

std::vector<CellRun> runsOf(const CellSet& cells)
{
    std::vector<CellRun> runs;
    for (int y = 0; y < cells.height(); ++y) {
        const auto row = cells.row(y);
        for (auto left = std::ranges::find(row, 1); left != row.end();) {
            const auto end = std::find(left, row.end(), 0);
            runs.push_back({y, static_cast<int>(left - row.begin()), static_cast<int>(end - row.begin())});
            left = std::find(end, row.end(), 1);
        }
    }
    return runs;
}

DisjointSets setsOf(const std::vector<CellRun>& runs, Touch touch)
{
    DisjointSets sets(runs.size());
    const int slack = touch == Touch::SidesAndCorners ? 1 : 0;
    int firstAbove = 0;
    for (int index = 0; index < std::ssize(runs); ++index) {
        const CellRun run = runs[index];
        while (std::pair(runs[firstAbove].y, runs[firstAbove].end + slack) <= std::pair(run.y - 1, run.left))
            ++firstAbove;
        for (int above = firstAbove; runs[above].y < run.y && runs[above].left < run.end + slack; ++above)
            sets.join(above, index);
    }
    return sets;
}

void addRun(CellGroup& group, const CellRun& run)
{
    const int left = std::min(group.box.x, run.left);
    const int end = std::max(group.box.x + group.box.width, run.end);
    group.box = {left, group.box.y, end - left, run.y + 1 - group.box.y};
    group.area += run.end - run.left;
}

} // namespace

CellSet blocksIn(const CellSet& cells)
{
    CellSet blocks(cells.size());
    for (int y = 0; y + 1 < cells.height(); ++y) {
        const auto upper = cells.row(y);
        const auto lower = cells.row(y + 1);
        std::uint8_t* const row = &blocks[{0, y}];
        for (std::size_t x = 0; x + 1 < upper.size(); ++x)
            row[x] = upper[x] & upper[x + 1] & lower[x] & lower[x + 1];
    }
    return blocks;
}

CellSet coveredBy(const CellSet& blocks)
{
    CellSet cells(blocks.size());
    for (int y = 0; y < blocks.height(); ++y) {
        const auto upper = blocks.row(std::max(y - 1, 0));
        const auto lower = blocks.row(y);
        std::uint8_t* const row = &cells[{0, y}];
        row[0] = upper[0] | lower[0];
        for (std::size_t x = 1; x < upper.size(); ++x)
            row[x] = upper[x - 1] | upper[x] | lower[x - 1] | lower[x];
    }
    return cells;
}

CellSet corridorsIn(const CellSet& cells)
{
    CellSet corridors = coveredBy(blocksIn(cells));
    std::ranges::transform(cells.cells(), corridors.cells(), corridors.cells().begin(), std::greater());
    return corridors;
}

int CellGroups::largest() const
{
    return list.empty()
               ? kNoGroup
               : static_cast<int>(std::ranges::max_element(list, {}, &CellGroup::area) - list.begin());
}

CellGroups groupsOf(const CellSet& cells, Touch touch)
{
    const std::vector<CellRun> runs = runsOf(cells);
    DisjointSets sets = setsOf(runs, touch);

    CellGroups groups{{}, Grid<std::int32_t>(cells.size(), kNoGroup)};
    for (int index = 0; index < std::ssize(runs); ++index) {
        const CellRun& root = runs[sets.rootOf(index)];
        std::int32_t group = groups.indexAt[{root.left, root.y}];
        if (group == kNoGroup) {
            group = static_cast<std::int32_t>(groups.list.size());
            groups.list.push_back({{root.left, root.y}, {root.left, root.y, 0, 0}});
        }
        const CellRun& run = runs[index];
        addRun(groups.list[group], run);
        std::fill_n(&groups.indexAt[{run.left, run.y}], run.end - run.left, group);
    }
    return groups;
}

void keepGroups(CellGroups& groups, const std::vector<bool>& keep)
{
    std::vector<CellGroup> kept;
    std::vector<std::int32_t> renumbered(groups.list.size(), kNoGroup);
    for (std::size_t index = 0; index < groups.list.size(); ++index) {
        if (!keep[index])
            continue;
        renumbered[index] = static_cast<std::int32_t>(kept.size());
        kept.push_back(groups.list[index]);
    }
    groups.list = std::move(kept);
    for (std::int32_t& index : groups.indexAt.cells())
        if (index != kNoGroup)
            index = renumbered[index];
}

} // namespace warren
