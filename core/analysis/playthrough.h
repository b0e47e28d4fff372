// Whether a player can get from the start to the exit, with the keys that lie on the way.
#pragma once

#include "core/analysis/ways.h"
#include <map>
#include <set>

namespace warren {

/// The names of the keys that a player starts with.
using KeyRing = std::set<std::string, std::less<>>;

/// A gate opens to any key of its `name`, and a key is never used up.
class Quest {
public:
    /// It starts on the first floor and ends on the last, as markersOf() and routeOf() say. Borrows the
    /// floors.
    explicit Quest(std::span<const Layout> floors, const KeyRing& held = {});

    const Ways& ways() const { return ways_; }
    /// Each has one, unless it is stairs. A level without floor has none.
    std::span<const Ways::Vertex> starts() const { return starts_; }
    std::span<const Ways::Vertex> exits() const { return exits_; }

    /// By vertex: whether the player can ever get there, if those in `closed` never open.
    std::vector<bool> reach(const std::vector<bool>& closed = {}) const;
    /// Of the shortest walk, or nothing if it cannot be finished. Where more than six keys can be fetched in
    /// any order, a shorter one may exist.
    std::optional<int> steps() const;
    /// The names of the gates that the player need not pass.
    std::vector<std::string> gatesWithAWayRound() const;

private:
    struct Barrier {
        std::string name;
        std::vector<Ways::Vertex> gates;
        std::vector<Ways::Vertex> keys;
    };

    /// `isOpen` is by barrier.
    std::vector<bool> closedCells(const std::vector<bool>& isOpen) const;

    Ways ways_;
    std::vector<Ways::Vertex> starts_;
    std::vector<Ways::Vertex> exits_;
    std::vector<Barrier> barriers_;
};

struct Playthrough {
    std::optional<Location> start;
    std::optional<Location> exit;
    std::optional<int> steps; // See Quest::steps().
    std::vector<std::string> gatesWithAWayRound;

    struct Finds {
        int count = 0;
        int unreachable = 0;        // Even with every key that can be had.
        std::optional<int> nearest; // Steps from the start, with all gates open.
    };
    std::map<std::string, Finds> objects; // By type.

    std::vector<std::pair<std::string, Location>> stranded; // The types and places of the unreachable ones.
    std::optional<int> exitDistance;                        // With all gates open.
};

Playthrough playthroughOf(std::span<const Layout> floors, const KeyRing& held = {});

} // namespace warren
