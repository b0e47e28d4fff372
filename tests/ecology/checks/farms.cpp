// What management is worth on a farm.
#include "core/farm/play/ledger.h"
#include "tests/ecology/checks/trials.h"

#include <fmt/format.h>

namespace warren::ecology {
namespace {

constexpr const char* kModelFarm = "model-farm";

double harvestOf(const Outcome& outcome)
{
    return static_cast<double>(ledgerTotal(outcome.world.census, Account::Harvested));
}

/// Of those that were picked in the last 1,000 ticks.
double yieldOfAGourd(const Outcome& outcome)
{
    const auto [count, amount] = outcome.world[kFarm].picked.of(outcome.design->speciesNamed("gourd"));
    return static_cast<double>(amount) / static_cast<double>(count);
}

Settings withOnly(const std::string& crop)
{
    Settings settings{.traits = {{"", "everywhere", 1}}};
    for (const char* other : {"glowcap", "gourd", "cress"})
        if (other != crop)
            settings.without.emplace_back(other);
    return settings;
}

} // namespace

Findings checkModelFarm(const Effort& effort)
{
    const std::vector<std::pair<const char*, Settings>> mistakes{
        {"every door open", {.traits = {{"", "open_doors", 1}}}},
        {"everything harvested", {.traits = {{"", "spared", 0}}}},
        {"no predators", {.without = {"predator"}}},
        {"glowcap alone", withOnly("glowcap")},
        {"gourd alone", withOnly("gourd")},
        {"cress alone", withOnly("cress")}};
    const Outcomes managed = runSeeds(effort, {kModelFarm});
    Findings findings;
    for (const auto& [mistake, settings] : mistakes) {
        const Outcomes other = runSeeds(effort, {kModelFarm, settings});
        const auto ratio = [&](int run) { return harvestOf(managed[run]) / harvestOf(other[run]); };
        findings.push_back(atLeast(
            16, tally(effort, [&](int run) { return ratio(run) >= 2; }), effort, kModelFarm,
            fmt::format("It yields twice as much as with {} ({}x)", mistake, average(effort, ratio))));
    }
    const Outcomes careless = runSeeds(effort, {kModelFarm, {.traits = {{"", "choosy", 0}}}});
    const auto gain = [&](int run) { return yieldOfAGourd(managed[run]) / yieldOfAGourd(careless[run]); };
    findings.push_back(atLeast(
        16, tally(effort, [&](int run) { return gain(run) >= 1.5; }), effort, kModelFarm,
        fmt::format("Sparing the largest raises what one gourd gives by half ({}x)", average(effort, gain))));
    return findings;
}

} // namespace warren::ecology
