// What has gone wrong on a farm, and which one thing the player is told of.
#pragma once

#include "core/sim/simulation.h"

#include <map>
#include <optional>

namespace warren {

struct Trouble {
    /// The worst first.
    enum class Kind { Eaten, Starving, Stuck, Field, Order };

    Kind kind = Kind::Eaten;
    std::string subject; // Tells it from others of its kind, and stays the same while its figures change.
    std::string text;
    int floor = 0;
    std::optional<Point> cell;
    std::string zone; // That of a field or an order, if it is painted.
    int rule = -1;    // Of an order, among the farmhands' rules.
};

/// The farmhands that have been eaten or have starved in the last kYieldTicks ticks, floor by floor.
std::vector<Trouble> deathsOn(const Simulation& simulation);
/// Those and all the rest.
std::vector<Trouble> troublesOn(const Simulation& simulation);

/// Deaths are told at once, and stay until they are dismissed. Anything else is told once it has lasted a
/// while, and for as long as it does. What has been dismissed is told again only after a quiet spell.
class Alerts {
public:
    void update(const std::vector<Trouble>& troubles, Tick now);
    /// Null if there is nothing to tell.
    const Trouble* current() const;
    void dismiss();

private:
    struct Known {
        Trouble trouble;
        Tick since = 0;
        Tick lastSeen = 0;
        bool dismissed = false;
    };

    std::map<std::pair<Trouble::Kind, std::string>, Known> known_;
    Tick now_ = 0;
};

} // namespace warren
