// What selection makes of inherited traits.
#include "core/analysis/level_analysis.h"
#include "tests/ecology/checks/trials.h"

#include <fmt/format.h>

namespace warren::ecology {

Findings checkOneAncestor(const Effort& effort)
{
    const std::string name = "one-ancestor";
    const Outcomes runs = runSeeds(effort, {name, {}, 12'000});
    const auto gutIn = [&](int realm) {
        return [&, realm](int run) { return runs[run].mean("forager.gut", Rect{128 * realm, 0, 128, 192}); };
    };
    const int apart = tally(effort, [&](int run) {
        return gutIn(1)(run) - gutIn(0)(run) >= 0.2 && gutIn(2)(run) - gutIn(1)(run) >= 0.2;
    });
    return {atLeast(16, apart, effort, name,
                    fmt::format("The mean gut ends 0.2 apart in the three realms ({} / {} / {})",
                                average(effort, gutIn(0)), average(effort, gutIn(1)),
                                average(effort, gutIn(2))))};
}

Findings checkArmsRace(const Effort& effort)
{
    const std::string name = "arms-race";
    const Outcomes hunted = runSeeds(effort, {name});
    const Outcomes spared = runSeeds(effort, {name, {.without = {"predator"}}});
    const auto with = [&](int run) { return hunted[run].mean("shellback.shell"); };
    const auto without = [&](int run) { return spared[run].mean("shellback.shell"); };
    return {atLeast(16, tally(effort, [&](int run) { return with(run) - without(run) >= 0.3; }), effort, name,
                    fmt::format("The mean shell ends 0.3 higher with predators ({} / {})",
                                average(effort, with), average(effort, without)))};
}

Findings checkNoseAndEye(const Effort& effort)
{
    const std::string name = "nose-and-eye";
    const auto sniffersShareOn = [&](const std::string& digger) {
        const Outcomes dug = runSeeds(effort, {digger, {}, 4000});
        const auto onThatLevel = [&](int run, Settings& settings) {
            settings.level = std::make_shared<Level>(dug[run].world.terrain);
        };
        return [runs = runSeeds(effort, {name, {}, {}, onThatLevel})](int run) {
            return static_cast<double>(runs[run].count("sniffer")) /
                   static_cast<double>(runs[run].count("predator"));
        };
    };
    const auto halls = sniffersShareOn("dwarves");
    const auto nest = sniffersShareOn("ants");
    return {atLeast(16, tally(effort, [&](int run) { return halls(run) > 0.5 && nest(run) < 0.5; }), effort,
                    name,
                    fmt::format("The sniffer leads on a level from dwarves, and the watcher on one from ants "
                                "(sniffers' share {} / {})",
                                average(effort, halls), average(effort, nest)))};
}

Findings checkEvolvingDiggers(const Effort& effort)
{
    const std::string name = "evolving-diggers";
    const std::array runs{runSeeds(effort, {name}), runSeeds(effort, {name, {.without = {"predator"}}})};
    const auto bold = [&](int spared) {
        return [&, spared](int run) { return runs[spared][run].mean("grubber.bold"); };
    };
    const auto deadEnds = [&](int spared) {
        return
            [&, spared](int run) { return analyzeLevel(runs[spared][run].world.terrain).metrics.deadEnds; };
    };
    const int changed = tally(effort, [&](int run) {
        return bold(1)(run) - bold(0)(run) >= 0.2 && deadEnds(0)(run) >= 1.5 * deadEnds(1)(run);
    });
    return {atLeast(16, changed, effort, name,
                    fmt::format("With predators the mean bold ends 0.2 lower ({} / {}), and there are 1.5x "
                                "the dead ends ({} / {})",
                                average(effort, bold(0)), average(effort, bold(1)),
                                average(effort, deadEnds(0)), average(effort, deadEnds(1))))};
}

} // namespace warren::ecology
