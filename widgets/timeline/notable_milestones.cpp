#include "widgets/timeline/notable_milestones.h"
#include "core/language/word.h"

#include <algorithm>
#include <map>

namespace warren {
namespace {

constexpr Tick kBriefLife = 100;
constexpr std::size_t kMostExtinctionsMarked = 3; // Of one species.

bool hasAction(const Species& species, std::string_view word)
{
    return std::ranges::any_of(species.rules, [word](const Rule& rule) {
        return std::ranges::find(rule.actions, wordNamed(word, Type::Actions), &Clause::word) !=
               rule.actions.end();
    });
}

bool startsWith(const Scenario& scenario, SpeciesId species)
{
    const auto releasesIt = [species](const FloorScript& script) {
        return std::ranges::any_of(script.setUp, [species](const Change& change) {
            const auto* release = std::get_if<Release>(&change);
            return release && release->species == species;
        });
    };
    return releasesIt(scenario) || std::ranges::any_of(scenario.floors, releasesIt);
}

bool endsGone(const Chart& chart, SpeciesId species)
{
    return species < chart.populations.size() && !chart.populations[species].empty() &&
           chart.populations[species].back().min == 0;
}

} // namespace

bool isFleeting(const Design& design, SpeciesId species)
{
    const Species& its = design.species[species];
    const bool expires = its.lifespan > 0 && (its.lifespan <= kBriefLife || its.rules.empty());
    return (expires || hasAction(its, "become")) && !hasAction(its, "breed") &&
           !startsWith(design.scenario, species);
}

std::vector<Milestone> notableMilestones(const Chart& chart, const Design& design)
{
    std::vector<Milestone> notable;
    std::map<SpeciesId, std::vector<Milestone>> extinctions;
    for (const Milestone& milestone : chart.milestones)
        (milestone.kind == Milestone::Kind::Extinction ? extinctions[milestone.species] : notable)
            .push_back(milestone);
    for (const auto& [species, times] : extinctions) {
        if (species >= design.species.size() || isFleeting(design, species))
            continue;
        if (times.size() <= kMostExtinctionsMarked)
            notable.insert(notable.end(), times.begin(), times.end());
        else if (endsGone(chart, species))
            notable.push_back(std::ranges::max(times, {}, &Milestone::tick));
    }
    std::ranges::sort(notable, {}, &Milestone::tick);
    return notable;
}

} // namespace warren
