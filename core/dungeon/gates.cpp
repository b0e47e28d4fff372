#include "core/dungeon/gates.h"

#include "core/analysis/playthrough.h"
#include "core/dungeon/furnishing.h"
#include "core/dungeon/min_cut.h"
#include "core/dungeon/partition.h"
#include <climits>
#include <fmt/format.h>
#include <set>

namespace warren {

namespace {

using Vertex = Ways::Vertex;

constexpr int kWidestGate = 40;

/// Progress is a cell's steps from the start less those to the exit. A side branch has that of its fork, and
/// a step changes it by two at most.
class GatePlanner {
public:
    GatePlanner(Engines floors, std::span<const Layout> layouts, Random random)
        : floors_(floors), quest_(layouts), ways_(quest_.ways()),
          fromStart_(ways_.floodFrom(quest_.starts()).steps), toExit_(ways_.floodFrom(quest_.exits()).steps),
          isBehind_(ways_.count()), parts_(ways_.count(), kNoGroup), random_(random)
    {
        for (const std::unique_ptr<Engine>& engine : floors)
            vaults_.push_back(vaultCellsOf(engine->world));
        for (const Vertex exit : quest_.exits())
            if (fromStart_[exit] != kUnreached)
                length_ = std::min(length_, fromStart_[exit]);
        for (Vertex vertex = 0; vertex < static_cast<Vertex>(ways_.count()); ++vertex)
            if (fromStart_[vertex] != kUnreached && toExit_[vertex] != kUnreached)
                ahead_.push_back(vertex);
        for (const Vertex vertex : ahead_)
            parts_[vertex] = 0;
        span_ = {-length_, length_};
        keepToLargestPart(layouts);
    }

    /// Returns why not, or nothing if the gate and its key have been added to objects().
    std::string plan(const std::string& name, int gatesLeft)
    {
        if (length_ == INT_MAX)
            return "no way leads from the start to the exit";
        const std::vector<Parting> partings =
            ahead_.empty() ? std::vector<Parting>() : partingsFor(gatesLeft);
        if (partings.empty())
            return fmt::format(
                "the {} steps from the start to the exit have no place left where {} cells or fewer "
                "would bar the way",
                length_, kWidestGate);
        for (const Parting& parting : partings) {
            if (const std::optional<Vertex> key = keyFor(parting)) {
                add(kKeyType, name, *key);
                for (const Vertex gate : parting.gates)
                    add(kGateType, name, gate);
                const std::vector<std::int32_t> steps =
                    ways_.floodFrom(quest_.starts(), parting.isGate).steps;
                for (std::size_t vertex = 0; vertex < steps.size(); ++vertex) {
                    isBehind_[vertex] = isBehind_[vertex] || steps[vertex] != kUnreached;
                    parts_[vertex] += int{parts_[vertex] != kNoGroup && steps[vertex] == kUnreached &&
                                          !parting.isGate[vertex]};
                }
                std::erase_if(ahead_, [&](Vertex vertex) { return isBehind_[vertex]; });
                return {};
            }
        }
        return "the part before it has no vacant floor off the direct route, where its key could lie";
    }

    Grid<std::int32_t> partsOn(int floor) const
    {
        Grid<std::int32_t> parts(floors_[floor]->world.size());
        std::copy_n(&parts_[ways_.vertexOf(floor, {})], parts.cells().size(), parts.cells().begin());
        return parts;
    }

    /// Each with its floor.
    const std::vector<std::pair<int, Object>>& objects() const { return objects_; }

private:
    struct Parting {
        std::vector<Vertex> gates;
        std::vector<bool> isGate;
        std::vector<Vertex> before; // The part that it ends.
        std::int64_t cost = 0;
    };

    /// Of those that earlier gates have cut the way into.
    void keepToLargestPart(std::span<const Layout> layouts)
    {
        std::vector<bool> isGate(ways_.count());
        for (int floor = 0; floor < std::ssize(layouts); ++floor)
            for (const Object& object : layouts[floor].objects)
                if (object.type == kGateType)
                    isGate[ways_.vertexOf(floor, object.cell)] = true;
        const auto isOnRoute = [&](Vertex vertex) { return fromStart_[vertex] + toExit_[vertex] == length_; };
        if (std::ranges::none_of(ahead_, [&](Vertex vertex) { return isGate[vertex]; }))
            return;
        std::vector<bool> isSeen = isGate;
        std::vector<Vertex> largest;
        for (const Vertex first : ahead_) {
            if (isGate[first])
                ways_.forEachNeighbour(first, [&](Vertex other) { besideGates_.insert(other); });
            if (isSeen[first] || !isOnRoute(first))
                continue;
            std::vector<Vertex> part{first};
            isSeen[first] = true;
            for (std::size_t next = 0; next < part.size(); ++next)
                ways_.forEachNeighbour(part[next], [&](Vertex other) {
                    if (!isSeen[other])
                        isSeen[part.emplace_back(other)] = true;
                });
            if (part.size() > largest.size())
                largest = std::move(part);
        }
        std::ranges::sort(largest);
        ahead_ = std::move(largest);
        span_ = {length_, -length_};
        std::vector<bool> isInPart(ways_.count());
        for (const Vertex vertex : ahead_) {
            isInPart[vertex] = true;
            if (isOnRoute(vertex))
                span_ = {std::min(span_.min, progressOf(vertex)), std::max(span_.max, progressOf(vertex))};
        }
        std::vector<Vertex> origins;
        std::ranges::copy_if(quest_.starts(), std::back_inserter(origins),
                             [&](Vertex start) { return !isInPart[start]; });
        const std::vector<std::int32_t> steps = ways_.floodFrom(origins, isInPart).steps;
        for (std::size_t vertex = 0; vertex < steps.size(); ++vertex)
            isBehind_[vertex] = steps[vertex] != kUnreached;
    }

    int progressOf(Vertex vertex) const { return fromStart_[vertex] - toExit_[vertex]; }

    /// Whether an object could stand there, if it is of either class.
    bool isFree(Vertex vertex, bool orADoor) const
    {
        const auto [floor, cell] = ways_.locationOf(vertex);
        const Engine& engine = *floors_[floor];
        return !vaults_[floor][cell] &&
               (isVacant(engine, cell) || (orADoor && engine.world.terrain[cell] == Terrain::Door &&
                                           !engine.hasObjectAt(engine.cells.cellOf(cell))));
    }

    void add(std::string_view type, const std::string& name, Vertex vertex)
    {
        const auto [floor, cell] = ways_.locationOf(vertex);
        objects_.emplace_back(floor, Object{std::string(type), cell, {{"name", name}}});
        isBehind_[vertex] = true;
        if (type == kGateType)
            ways_.forEachNeighbour(vertex, [&](Vertex other) { besideGates_.insert(other); });
    }

    std::optional<Parting> partingWithin(Range progress) const
    {
        const auto roleOf = [&](Vertex vertex) {
            if (isBehind_[vertex] || !std::ranges::binary_search(ahead_, vertex))
                return isBehind_[vertex] ? CutRole::Before : CutRole::Beyond;
            if (!progress.contains(progressOf(vertex)))
                return progressOf(vertex) < progress.min ? CutRole::Before : CutRole::Beyond;
            return isFree(vertex, true) && !besideGates_.contains(vertex) ? CutRole::Between
                                                                          : CutRole::Uncuttable;
        };
        std::vector<Vertex> between;
        std::ranges::copy_if(ahead_, std::back_inserter(between),
                             [&](Vertex vertex) { return progress.contains(progressOf(vertex)); });
        std::optional<std::vector<Vertex>> gates = minimumCut(ways_, between, roleOf, kWidestGate);
        if (!gates)
            return std::nullopt;
        Parting parting{std::move(*gates), std::vector<bool>(ways_.count())};
        for (const Vertex gate : parting.gates)
            parting.isGate[gate] = true;
        const std::vector<std::int32_t> steps = ways_.floodFrom(quest_.starts(), parting.isGate).steps;
        if (std::ranges::any_of(quest_.exits(), [&](Vertex exit) { return steps[exit] != kUnreached; }))
            return std::nullopt;
        std::ranges::copy_if(ahead_, std::back_inserter(parting.before),
                             [&](Vertex vertex) { return steps[vertex] != kUnreached; });
        return parting;
    }

    /// The narrowest in each of some stretches about the next even share, those that are narrow and even
    /// first.
    std::vector<Parting> partingsFor(int gatesLeft) const
    {
        constexpr Range kStretches[] = {
            {95, 105}, {80, 120}, {100, 130}, {60, 140}, {120, 160}}; // In percent of it.
        constexpr int kRoomForAGate = 6;                              // In progress.
        std::vector<int> progress(ahead_.size());
        std::ranges::transform(ahead_, progress.begin(), [&](Vertex vertex) { return progressOf(vertex); });
        std::ranges::sort(progress);
        const std::int64_t share = std::ssize(ahead_) / (gatesLeft + 1) + 1;
        const auto progressAt = [&](int percent) {
            return progress[std::min(percent * share / 100, std::ssize(progress) - 1)];
        };
        std::vector<Parting> partings;
        for (const auto& [from, to] : kStretches) {
            const int last = span_.max - 1 - kRoomForAGate * (gatesLeft - 1);
            const int min = std::max(std::min(progressAt(from), last - kRoomForAGate / 2) - kRoomForAGate / 2,
                                     span_.min + 1);
            const int max =
                std::min(std::max(progressAt(to), min + kRoomForAGate / 2) + kRoomForAGate / 2, last);
            std::vector<int> firsts{min};
            // A side branch goes whole to one side, so a stretch is also tried from just past a large one's
            // fork.
            if (const int past = std::min(progressAt(from) + 1, max - 1);
                past > min && progressAt(from) == progressAt(from + 4))
                firsts.push_back(past);
            for (const int first : firsts) {
                if (std::optional<Parting> parting =
                        first < max ? partingWithin({first, max}) : std::nullopt) {
                    const std::int64_t span = share + 2 * std::abs(std::ssize(parting->before) - share);
                    parting->cost = (std::ssize(parting->gates) + 2) * (span * 1000 / share * span / share);
                    partings.push_back(std::move(*parting));
                }
            }
        }
        std::ranges::stable_sort(partings, {}, &Parting::cost);
        return partings;
    }

    /// One of the cells that take the longest detours.
    std::optional<Vertex> keyFor(const Parting& parting)
    {
        const std::vector<bool> isReached = quest_.reach(parting.isGate);
        const auto detourOf = [&](Vertex vertex) { return fromStart_[vertex] + toExit_[vertex] - length_; };
        std::vector<Vertex> cells;
        std::ranges::copy_if(parting.before, std::back_inserter(cells), [&](Vertex vertex) {
            return isReached[vertex] && detourOf(vertex) > 0 && isFree(vertex, false);
        });
        if (cells.empty())
            return std::nullopt;
        const int longest = detourOf(std::ranges::max(cells, {}, detourOf));
        std::erase_if(cells, [&](Vertex vertex) { return detourOf(vertex) * 4 < longest * 3; });
        return anyOf(cells, random_);
    }

    Engines floors_;
    Quest quest_;
    const Ways& ways_;
    std::vector<std::int32_t> fromStart_;
    std::vector<std::int32_t> toExit_;
    int length_ = INT_MAX;
    Range span_; // The progress at the ends of what is to be cut.
    std::vector<CellSet> vaults_;
    std::vector<Vertex> ahead_; // Of the last gate. Ascending.
    std::vector<bool> isBehind_;
    std::vector<std::int32_t> parts_; // By vertex: the new gates that lie before it.
    std::set<Vertex> besideGates_;
    Random random_;
    std::vector<std::pair<int, Object>> objects_;
};

bool hasGateOrKey(Engines floors, const std::string& name)
{
    return std::ranges::any_of(floors, [&](const std::unique_ptr<Engine>& engine) {
        return std::ranges::any_of(engine->world[kObjects], [&](const Object& object) {
            return (object.type == kGateType || object.type == kKeyType) && object["name"] == name;
        });
    });
}

} // namespace

void carryOut(Engines all, const Gates& gates)
{
    const Engines floors = gates.floor == 0 ? all : all.subspan(gates.floor - 1, 1);
    Engine& first = *floors.front();
    const auto warn = [&](const std::string& name, const std::string& cause) {
        first.warn(gates.place,
                   fmt::format("the gate '{}' cannot be placed at tick {}{}: {}", name, first.now,
                               gates.names.size() > 1 ? ", so none is" : "", cause),
                   floors.size() == 1);
    };
    for (const std::string& name : gates.names)
        if (hasGateOrKey(all, name))
            return warn(name, "a gate or a key has that name already, and one key would open both");

    pinEnd(first, kStartType, gates.place);
    pinEnd(*floors.back(), kExitType, gates.place);
    std::vector<Layout> layouts;
    for (const std::unique_ptr<Engine>& engine : floors)
        layouts.push_back(layoutOf(engine->world, *engine->design));
    GatePlanner planner(floors, layouts, nextDraws(first));
    for (auto left = static_cast<int>(gates.names.size()); const std::string& name : gates.names)
        if (const std::string cause = planner.plan(name, left--); !cause.empty())
            return warn(name, cause);
    for (const auto& [floor, object] : planner.objects())
        addObjects(*floors[floor], {object}, gates.place);
    for (int floor = 0; floor < std::ssize(floors); ++floor)
        lockBetweenParts(*floors[floor], planner.partsOn(floor));
}

} // namespace warren
