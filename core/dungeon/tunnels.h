// The shortest tunnels from some regions of a floor, round whatever cannot be dug.
#pragma once

#include "core/analysis/ways.h"
#include "core/engine/engine.h"
#include "core/world/random.h"

namespace warren {

class Tunnels {
public:
    /// `owners` has a region for each cell that tunnels may start from, and kNoGroup elsewhere.
    Tunnels(Engine& engine, Grid<std::int32_t> owners, Random random);

    /// The nearest region, or kNoGroup if no tunnel can get there.
    int ownerOf(Point cell) const { return owners_.valueOr(cell, kUnreached); }
    int lengthTo(Point cell) const { return lengths_[cell]; }
    /// Digs a cell that has an owner, and the way there. It keeps straight where it can.
    void digTo(Point cell);

private:
    Engine& engine_;
    Grid<std::int32_t> owners_;
    Grid<std::int32_t> lengths_;
    Random random_;
};

/// Unlocked rock, floor or door.
bool canTunnelThrough(const World& world, Point cell);
/// It is locked, and no tunnel can come up beside it.
bool isWalledOff(const World& world, Point cell);

} // namespace warren
