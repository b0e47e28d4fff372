// What the shipped scenarios promise, measured over many seeds.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace warren::ecology {

/// Targets are stated as so many seeds out of this number, and scale to any other.
constexpr int kFullSeeds = 20;

struct Effort {
    std::uint64_t firstSeed = 1;
    int seeds = kFullSeeds;
    bool brief = false; // Shorter runs and no large levels, for the test suite.
};

/// One row of the table.
struct Finding {
    std::string scenario;
    std::string what;
    std::string measured;
    std::string target;
    bool met = false;
};

using Findings = std::vector<Finding>;

struct Check {
    std::vector<std::string> scenarios; // Those that it runs, or else a name for it.
    Findings (*run)(const Effort&);
};

std::span<const Check> checks();

Findings checkDwarves(const Effort& effort);
Findings checkAnts(const Effort& effort);
Findings checkMaze(const Effort& effort);
Findings checkCaves(const Effort& effort);
Findings checkCatacombs(const Effort& effort);
Findings checkRiverCaves(const Effort& effort);
Findings checkMines(const Effort& effort);
Findings checkVaults(const Effort& effort);
Findings checkDeepDungeon(const Effort& effort);
Findings checkThreeFloors(const Effort& effort);
Findings checkDungeonLife(const Effort& effort);
Findings checkThreeRealms(const Effort& effort);
Findings checkLivingLevel(const Effort& effort);
Findings checkWallDwellers(const Effort& effort);
Findings checkFireGrassland(const Effort& effort);
Findings checkContested(const Effort& effort);
Findings checkOneAncestor(const Effort& effort);
Findings checkArmsRace(const Effort& effort);
Findings checkNoseAndEye(const Effort& effort);
Findings checkEvolvingDiggers(const Effort& effort);
Findings checkAntTrails(const Effort& effort);
Findings checkTermites(const Effort& effort);
Findings checkSegregation(const Effort& effort);
Findings checkSugarscape(const Effort& effort);
Findings checkDaisyworld(const Effort& effort);
Findings checkEpidemic(const Effort& effort);
Findings checkModelFarm(const Effort& effort);

} // namespace warren::ecology
