// Finds the events of warren_poll(), by comparing the world with what has been reported of it.
#pragma once

#include "core/api/warren.h"
#include "core/sim/simulation.h"
#include <optional>
#include <vector>

namespace warren {

class Tracker {
public:
    explicit Tracker(std::span<const warren_floor> floors, const Simulation& simulation);

    /// After each change of the world. It takes any memory that next() will need.
    void restart(const Simulation& simulation);

    std::optional<warren_event> next(std::span<const warren_floor> floors, const Simulation& simulation);

private:
    struct SeenFloor {
        Grid<std::uint8_t> terrain;
        Grid<std::uint8_t> kinds;
        Grid<std::uint8_t> plants;
        std::uint64_t objects = 0; // A hash.
    };

    struct SeenCreature {
        CreatureId id = 0;
        PackedPoint cell;
        std::uint8_t floor = 0;
        SpeciesId species = 0;
    };

    static void list(const Simulation& simulation, std::vector<SeenCreature>& creatures);
    std::optional<warren_event> nextOfCells(const warren_floor& now, SeenFloor& seen);
    std::optional<warren_event> nextOfCreatures();

    std::vector<SeenFloor> floors_;
    int floor_ = 0; // These two are how far the comparing has come.
    Point cell_;

    bool isComparingCreatures_ = false; // Then both lists are sorted, and done with up to their index.
    std::vector<SeenCreature> before_;
    std::vector<SeenCreature> now_;
    std::size_t inBefore_ = 0;
    std::size_t inNow_ = 0;
};

} // namespace warren
