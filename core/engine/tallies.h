// What one thread has counted and not yet handed in. Sums do not depend on which thread did what.
#pragma once

#include "core/language/design.h"
#include "core/world/census.h"
#include "core/world/creature.h"

#include <vector>

namespace warren {

/// Plants that are waiting for a tick, which may have gone since. Some wait for several rounds.
struct PlantWheel {
    static constexpr std::size_t kTicks = 256;

    struct Entry {
        PackedPoint cell;
        Tick tick = 0;
    };

    std::array<std::vector<Entry>, kTicks> byTick;

    std::vector<Entry>& at(Tick tick) { return byTick[tick % kTicks]; }
};

class Tallies {
public:
    explicit Tallies(const Design& design);

    std::int64_t& of(Figure figure, SpeciesId species, std::size_t detail = 0)
    {
        return figures_[(species * kFigures + static_cast<std::size_t>(figure)) * details_ + detail];
    }

    void handIn(Census& census);

    struct Population {
        std::int64_t living = 0;
        std::int64_t unripe = 0;
        std::uint64_t untidyBands = 0; // A bit for each band that has to settle.
        bool hasFarStrays = false;     // Some have been pushed past the next band.
        bool hasStrays = false;        // Some are in a nursery, or have left the rows of their band.
    };

    std::vector<Population> populations; // By species. These are never handed in: the totals are their sums.
    std::vector<PlantWheel> ripening;    // These two are by band.
    std::vector<PlantWheel> withering;
    std::vector<Point> shafts; // Where stairs are to lead down, after the tick.
    std::int64_t openCells = 0;
    bool terrainChanged = false;

private:
    static constexpr std::size_t kFigures = static_cast<std::size_t>(Figure::Released) + 1;

    std::size_t details_;
    std::vector<std::int64_t> figures_;
};

} // namespace warren
