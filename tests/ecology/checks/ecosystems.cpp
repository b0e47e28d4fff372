// Who lives on which level.
#include "core/analysis/level_analysis.h"
#include "core/design/design_files.h"
#include "core/world/random.h"
#include "tests/ecology/checks/trials.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace warren::ecology {
namespace {

/// Counts the seeds on which dwarves (0), ants (1) and maze (2) give at least `kinds` different answers.
Finding differing(const Effort& effort, const std::string& scenario, const std::string& what,
                  std::size_t kinds, const std::function<std::string(int digger, int run)>& answer)
{
    const int seen = tally(effort, [&](int run) {
        return std::set{answer(0, run), answer(1, run), answer(2, run)}.size() >= kinds;
    });
    const auto on = [&](int digger) { return usual(effort, [&](int run) { return answer(digger, run); }); };
    return atLeast(18, seen, effort, scenario, fmt::format("{} ({} / {} / {})", what, on(0), on(1), on(2)));
}

int chainsAlive(const Outcomes& runs)
{
    return static_cast<int>(std::ranges::count_if(runs, &Outcome::chainAlive));
}

/// Moves every trait of every species, diggers too, by up to 20% either way.
void jitter(const Design& design, Settings& settings)
{
    Random random(settings.seed.value_or(0));
    for (const Species& species : design.species)
        for (const Trait& trait : species.traits) {
            const double value = trait.value * random.in({800, 1200}) / 1000;
            settings.traits.push_back({species.name, trait.name, std::min(value, trait.max.value_or(value))});
        }
}

double killsPer1000HuntingTicks(const Outcomes& runs, std::string_view predator)
{
    std::int64_t kills = 0;
    std::int64_t ticks = 0;
    for (const Outcome& run : runs) {
        const SpeciesId id = run.design->speciesNamed(predator);
        const auto& activities = run.design->roster.activities;
        const auto hunt =
            static_cast<std::uint8_t>(std::ranges::find(activities, "hunt") - activities.begin());
        kills += totalOf(run.world.census, Figure::Meals, id);
        ticks += figureOf(run.world.census, {Figure::ActivityTicks, id, hunt});
    }
    return 1000.0 * static_cast<double>(kills) / static_cast<double>(ticks);
}

/// The digger that prevails, the layout and the dominant plant.
std::array<std::string, 3> contestResult(const Outcome& run)
{
    const bool caverns = analyzeLevel(run.world.terrain).metrics.roomShare > 0.5;
    return {run.count("borer") > run.count("delver") ? "borer" : "delver", caverns ? "caverns" : "tunnels",
            run.dominantPlant()};
}

} // namespace

Findings checkDungeonLife(const Effort& effort)
{
    std::vector<Outcomes> runs;
    Findings findings;
    for (const std::string name : {"dwarf-halls", "ant-nest", "labyrinth"}) {
        RunPlan plan{.scenario = name, .briefTicks = 7000};
        runs.push_back(runSeeds(effort, plan));
        findings.push_back(
            atLeast(18, chainsAlive(runs.back()), effort, name, "A plant, a grazer and a predator survive"));
        plan.adjust = [design = openDesign(name)](int, Settings& settings) { jitter(*design, settings); };
        findings.push_back(atLeast(15, chainsAlive(runSeeds(effort, plan)), effort, name,
                                   "The same with every trait jittered by 20%"));
    }

    findings.push_back(differing(effort, "those three", "Different dominant plants", 3,
                                 [&](int digger, int run) { return runs[digger][run].dominantPlant(); }));
    findings.push_back(differing(effort, "those three", "Different sets of animals", 3,
                                 [&](int digger, int run) { return runs[digger][run].animals(); }));

    const double halls = killsPer1000HuntingTicks(runs[0], "hound");
    const double nest = killsPer1000HuntingTicks(runs[1], "hound");
    findings.push_back({"dwarf-halls, ant-nest", "A hound's kills in 1,000 ticks of hunting",
                        fmt::format("{:.1f} and {:.1f}", halls, nest), "2x apart",
                        std::max(halls, nest) >= 2 * std::min(halls, nest)});

    const auto invaded = [&](const std::string& scenario, const Settings& settings) {
        return invasions(effort, {scenario, settings, 10'000}, "invader");
    };
    const std::string what = "The invader takes hold";
    findings.push_back(atLeast(16, invaded("labyrinth", {}), effort, "labyrinth", what));
    findings.push_back(atMost(4, invaded("ant-nest", {}), effort, "ant-nest", what));
    findings.push_back(atLeast(16, invaded("ant-nest", {.without = {"predator"}}), effort, "ant-nest",
                               what + " without predators"));
    return findings;
}

Findings checkThreeRealms(const Effort& effort)
{
    const std::string name = "three-realms";
    const Size size = effort.brief ? Size{192, 96} : Size{384, 192};
    const Outcomes runs = runSeeds(effort, {name, {.size = size}, 7000});
    const auto realm = [&](int digger) {
        return Rect{size.width / 3 * digger, 0, size.width / 3, size.height};
    };
    const int joined =
        tally(effort, [&](int run) { return regionsOf(runs[run].world.terrain).list.size() == 1; });
    return {
        atLeast(19, joined, effort, name, "One piece"),
        differing(effort, name, "Each third has its own dominant plant", 3,
                  [&](int digger, int run) { return runs[run].dominantPlant(realm(digger)); }),
        differing(effort, name, "Each third has its own commonest grazer", 3,
                  [&](int digger, int run) { return runs[run].commonestGrazer(realm(digger)); }),
    };
}

Findings checkWallDwellers(const Effort& effort)
{
    const std::string name = "wall-dwellers";
    std::vector<Outcomes> runs;
    Findings findings;
    for (const std::string digger : {"dwarves", "ants", "maze"}) {
        const Outcomes dug = runSeeds(effort, {digger, {}, 4000});
        const auto onThatLevel = [&](int run, Settings& settings) {
            settings.level = std::make_shared<Level>(dug[run].world.terrain);
        };
        runs.push_back(runSeeds(effort, {name, {}, 4000, onThatLevel}));
        const int diverse = tally(effort, [&](int run) {
            return std::ranges::count_if(runs.back()[run].living,
                                         [](std::int64_t cells) { return cells > 0; }) >= 3;
        });
        findings.push_back(
            atLeast(19, diverse, effort, name, "Three of the four survive on a level from " + digger));
    }
    findings.push_back(differing(effort, name, "The leader is not the same on all", 2,
                                 [&](int digger, int run) { return runs[digger][run].dominantPlant(); }));
    return findings;
}

Findings checkFireGrassland(const Effort& effort)
{
    const std::string name = "fire-grassland";
    const Outcomes with = runSeeds(effort, {name, {}, 4000});
    const Outcomes without = runSeeds(effort, {name, {.without = {"bush"}}, 4000});
    const int forests = tally(effort, [&](int run) {
        return without[run].count("tree") >= std::max<std::int64_t>(1000, 10 * with[run].count("tree"));
    });
    const auto invaded = [&](const Settings& settings) {
        return invasions(effort, {name, settings, 13'000}, "bush_eater");
    };
    const std::string what = "The bush eater takes hold";
    return {
        atLeast(19, forests, effort, name, "Without bushes, 10 times the trees and at least 1,000"),
        atMost(4, invaded({}), effort, name, what),
        atLeast(16, invaded({.without = {"predator"}}), effort, name, what + " without predators"),
    };
}

Findings checkContested(const Effort& effort)
{
    const std::string name = "contested";
    const Outcomes with = runSeeds(effort, {name});
    const Outcomes without = runSeeds(effort, {name, {.without = {"hound"}}});
    const int changed = tally(effort, [&](int run) {
        return with[run].count("digger") > 0 && without[run].count("digger") > 0 &&
               std::ranges::equal(contestResult(with[run]), contestResult(without[run]), std::not_equal_to{});
    });
    const auto usualResult = [&](const Outcomes& runs) {
        return usual(effort,
                     [&](int run) { return fmt::format("{}", fmt::join(contestResult(runs[run]), ", ")); });
    };
    return {atLeast(16, changed, effort, name,
                    fmt::format("Leaving out the hound changes digger, layout and plant ({} / {})",
                                usualResult(with), usualResult(without)))};
}

} // namespace warren::ecology
