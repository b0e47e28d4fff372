#include "core/analysis/playthrough.h"

#include "core/analysis/level_analysis.h"
#include <climits>
#include <set>

namespace warren {

namespace {

std::vector<Point> endsOf(const Layout& layout, std::string_view type)
{
    if (const std::vector<Point>& stairs = type == kStartType ? layout.up : layout.down; !stairs.empty())
        return stairs;
    const Route route = routeOf(layout.level, regionsOf(layout.level), markersOf(layout));
    const std::optional<Point> end = type == kStartType ? route.start : route.exit;
    return end && layout.level.contains(*end) ? std::vector{*end} : std::vector<Point>();
}

/// A walk that has just reached a key, or is at the start.
struct Errand {
    int steps = 0;
    std::vector<Ways::Vertex> at;
    std::vector<bool> keys; // By barrier.

    auto operator<=>(const Errand&) const = default;
};

/// The shortest few that differ in where they are or in what they hold.
std::vector<Errand> bestErrands(std::vector<Errand> errands, std::size_t most)
{
    std::ranges::sort(errands);
    std::set<std::pair<std::vector<Ways::Vertex>, std::vector<bool>>> seen;
    std::erase_if(errands, [&](const Errand& one) {
        return seen.size() == most || !seen.emplace(one.at, one.keys).second;
    });
    return errands;
}

} // namespace

Quest::Quest(std::span<const Layout> floors, const KeyRing& held) : ways_(floors)
{
    for (const Point cell : endsOf(floors.front(), kStartType))
        starts_.push_back(ways_.vertexOf(0, cell));
    for (const Point cell : endsOf(floors.back(), kExitType))
        exits_.push_back(ways_.vertexOf(static_cast<int>(floors.size()) - 1, cell));
    std::map<std::string_view, Barrier> byName;
    for (int floor = 0; floor < std::ssize(floors); ++floor)
        for (const Object& object : floors[floor].objects)
            if ((object.type == kGateType || object.type == kKeyType) &&
                floors[floor].level.contains(object.cell))
                (object.type == kGateType ? byName[object["name"]].gates : byName[object["name"]].keys)
                    .push_back(ways_.vertexOf(floor, object.cell));
    for (auto& [name, barrier] : byName)
        if (!barrier.gates.empty() && !held.contains(name))
            barriers_.emplace_back(std::move(barrier)).name = name;
}

std::vector<bool> Quest::closedCells(const std::vector<bool>& isOpen) const
{
    std::vector<bool> closed(ways_.count());
    for (std::size_t index = 0; index < barriers_.size(); ++index)
        if (!isOpen[index])
            for (const Ways::Vertex gate : barriers_[index].gates)
                closed[gate] = true;
    return closed;
}

std::vector<bool> Quest::reach(const std::vector<bool>& closed) const
{
    std::multimap<Ways::Vertex, const Barrier*> keys;
    std::vector<std::int32_t> shut(ways_.count()); // The gates on each cell that have not opened.
    for (const Barrier& barrier : barriers_) {
        for (const Ways::Vertex key : barrier.keys)
            keys.emplace(key, &barrier);
        for (const Ways::Vertex gate : barrier.gates)
            ++shut[gate];
    }
    std::vector<bool> isSeen(ways_.count());
    std::vector<bool> isReached(ways_.count());
    std::set<const Barrier*> opened;
    std::vector<Ways::Vertex> stack = starts_;
    while (!stack.empty()) {
        const Ways::Vertex at = stack.back();
        stack.pop_back();
        if (isReached[at])
            continue;
        isReached[at] = true;
        for (auto [key, end] = keys.equal_range(at); key != end; ++key)
            if (opened.insert(key->second).second)
                for (const Ways::Vertex gate : key->second->gates)
                    if (--shut[gate] == 0 && isSeen[gate])
                        stack.push_back(gate);
        ways_.forEachNeighbour(at, [&](Ways::Vertex to) {
            if (isSeen[to] || (!closed.empty() && closed[to]))
                return;
            isSeen[to] = true;
            if (shut[to] == 0)
                stack.push_back(to);
        });
    }
    return isReached;
}

std::optional<int> Quest::steps() const
{
    const std::size_t width = barriers_.size() <= kMaxGates ? 64 : 1;
    int best = INT_MAX;
    for (std::vector<Errand> errands{{0, starts_, std::vector<bool>(barriers_.size())}}; !errands.empty();) {
        std::vector<Errand> further;
        for (const Errand& errand : errands) {
            const std::vector<std::int32_t> steps =
                ways_.floodFrom(errand.at, closedCells(errand.keys)).steps;
            for (const Ways::Vertex exit : exits_)
                best = steps[exit] == kUnreached ? best : std::min(best, errand.steps + steps[exit]);
            for (std::size_t index = 0; index < barriers_.size(); ++index) {
                for (const Ways::Vertex key : barriers_[index].keys)
                    if (!errand.keys[index] && steps[key] != kUnreached && errand.steps + steps[key] < best)
                        further.emplace_back(Errand{errand.steps + steps[key], {key}, errand.keys})
                            .keys[index] = true;
            }
        }
        errands = bestErrands(std::move(further), width);
    }
    return best == INT_MAX ? std::nullopt : std::optional(best);
}

std::vector<std::string> Quest::gatesWithAWayRound() const
{
    std::vector<std::string> names;
    for (const Barrier& barrier : barriers_) {
        std::vector<bool> closed(ways_.count());
        for (const Ways::Vertex gate : barrier.gates)
            closed[gate] = true;
        if (std::ranges::any_of(exits_,
                                [isReached = reach(closed)](Ways::Vertex exit) { return isReached[exit]; }))
            names.push_back(barrier.name);
    }
    return names;
}

Playthrough playthroughOf(std::span<const Layout> floors, const KeyRing& held)
{
    const Quest quest(floors, held);
    const Ways& ways = quest.ways();
    const auto firstOf = [&](std::span<const Ways::Vertex> ends) {
        return ends.empty() ? std::nullopt : std::optional(ways.locationOf(ends.front()));
    };
    Playthrough playthrough{firstOf(quest.starts()), firstOf(quest.exits()), quest.steps(),
                            quest.gatesWithAWayRound()};
    const std::vector<std::int32_t> steps = ways.floodFrom(quest.starts()).steps;
    const std::vector<bool> isReached = quest.reach();
    for (const Ways::Vertex exit : quest.exits())
        if (steps[exit] != kUnreached)
            playthrough.exitDistance = std::min(playthrough.exitDistance.value_or(INT_MAX), steps[exit]);
    for (int floor = 0; floor < std::ssize(floors); ++floor) {
        for (const Object& object : floors[floor].objects) {
            std::optional<int> nearest;
            forEachCell(areaOf(object).within(floors[floor].level.size()), [&](Point cell) {
                if (const Ways::Vertex vertex = ways.vertexOf(floor, cell); isReached[vertex])
                    nearest = std::min(nearest.value_or(INT_MAX), steps[vertex]);
            });
            Playthrough::Finds& finds = playthrough.objects[object.type];
            ++finds.count;
            finds.unreachable += int{!nearest};
            if (nearest)
                finds.nearest = std::min(finds.nearest.value_or(INT_MAX), *nearest);
            else
                playthrough.stranded.emplace_back(object.type, Location{floor, object.cell});
        }
    }
    return playthrough;
}

} // namespace warren
