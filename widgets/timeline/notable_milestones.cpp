#include "widgets/timeline/notable_milestones.h"

#include <algorithm>
#include <map>

namespace warren {
namespace {

constexpr std::size_t kMostExtinctionsMarked = 3; // Of one species.

bool endsGone(const Chart& chart, SpeciesId species)
{
    return species < chart.populations.size() && !chart.populations[species].empty() &&
           chart.populations[species].back().min == 0;
}

} // namespace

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
