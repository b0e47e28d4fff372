#include "tests/widgets/charts/sample_run.h"

namespace warren::test {

DesignPtr sampleDesign(const std::string& grass, const std::string& rabbit)
{
    Design design{.scenario = {.name = "meadow"},
                  .species = {{.name = grass, .kind = Kind::Plant, .look = {.color = 0x00a000}},
                              {.name = rabbit, .look = {.color = 0x0000ff}, .upkeep = 1},
                              {.name = "hound", .look = {.color = 0xff0000}, .upkeep = 1}},
                  .listed = {kGrass, kRabbit, kHound}};
    design.roster.activities.emplace_back("graze");
    return std::make_shared<const Design>(design);
}

Chart sampleChart()
{
    Chart chart{0, 1'000'000, {{}, {}, {}}};
    for (Tick tick = 0; tick < chart.last; tick += 2000)
        for (const auto& [species, count] : {std::pair(kGrass, 1000), {kRabbit, 100}, {kHound, 10}})
            chart.populations[species].push_back({tick, tick + 1999, count, count, count * 2000});
    chart.populations[kRabbit][150].max = 50'000;
    chart.populations[kRabbit][350].min = 0;

    for (int thousands = 0; thousands <= 1000; thousands += 2) {
        const int eaten = 20 * std::max(thousands - 500, 0);
        Census census{{{Figure::Births, kRabbit}, 30 * thousands},
                      {{Figure::Deaths, kRabbit, static_cast<std::uint8_t>(Cause::Starved)}, 5 * thousands},
                      {{Figure::Deaths, kRabbit, static_cast<std::uint8_t>(Cause::Eaten)}, eaten},
                      {{Figure::KilledBy, kRabbit, kHound}, eaten},
                      {{Figure::Meals, kHound, kRabbit}, eaten},
                      {{Figure::Meals, kRabbit, kGrass}, 400 * thousands},
                      {{Figure::ActivityTicks, kRabbit, 0}, 750 * thousands},
                      {{Figure::ActivityTicks, kRabbit, 1}, 250 * thousands}};
        std::erase_if(census, [](const auto& entry) { return entry.second == 0; });
        chart.census.push_back({thousands * 1000, census});
    }
    chart.milestones = {{Milestone::Kind::Event, 200'000, kNoSpecies, "<b>hounds</b> move in"},
                        {Milestone::Kind::Extinction, 701'234, kRabbit}};
    return chart;
}

} // namespace warren::test
