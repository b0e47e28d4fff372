#include "core/history/extinction/losses.h"

#include "core/history/extinction/rule_facts.h"

#include <algorithm>

namespace warren {
namespace {

using Way = Loss::Way;
static_assert(static_cast<int>(Way::Removed) == static_cast<int>(Cause::Removed));

/// The census counts killers apart from causes, so the killer's rules have to say which it could have been.
std::vector<Cause> causesOpenTo(SpeciesId killer, const Census& census, const Design& design,
                                SpeciesId victim)
{
    const Species& its = design.species[killer];
    std::vector<Cause> causes;
    for (const auto& [cause, isOpen] :
         {std::pair(Cause::Eaten, figureOf(census, {Figure::Meals, killer, victim}) > 0),
          std::pair(Cause::Replaced, canReplace(its, victim)), std::pair(Cause::Taken, canDo(its, "pick_up")),
          std::pair(Cause::Unsuited, its.digs)})
        if (isOpen && figureOf(census, {Figure::Deaths, victim, static_cast<std::uint8_t>(cause)}) > 0)
            causes.push_back(cause);
    return causes;
}

} // namespace

bool Loss::isPassive() const
{
    return !isNatural() && way != Way::Starved && (way != Way::Unsuited || other != kNoSpecies);
}

std::vector<Loss> deathsOf(const Census& census, const Design& design, SpeciesId species)
{
    std::map<Cause, std::int64_t> untold;
    for (const auto& [key, count] : census)
        if (key.species == species && key.figure == Figure::Deaths &&
            key.detail < design.roster.causes.size())
            untold[static_cast<Cause>(key.detail)] = count;
    const auto tell = [&](Cause cause, std::int64_t most) {
        const std::int64_t told = std::min(untold[cause], most);
        untold[cause] -= told;
        return told;
    };

    std::vector<Loss> losses;
    std::int64_t unmatched = 0;
    for (const auto& [key, count] : census) {
        if (key.species != species || key.figure != Figure::KilledBy || key.detail >= design.species.size())
            continue;
        const std::vector<Cause> causes = causesOpenTo(key.detail, census, design, species);
        const std::int64_t told = causes.size() == 1 ? tell(causes.front(), count) : 0;
        unmatched += count - told;
        losses.push_back({told == count ? static_cast<Way>(causes.front()) : Way::Killed, count, key.detail});
    }
    for (const Cause cause : {Cause::Eaten, Cause::Replaced, Cause::Taken, Cause::Unsuited})
        unmatched -= tell(cause, unmatched);
    for (const auto& [cause, count] : untold)
        if (count > 0)
            losses.push_back({cause > Cause::Removed ? Way::OwnRule : static_cast<Way>(cause), count,
                              kNoSpecies, static_cast<std::uint8_t>(cause)});
    std::ranges::stable_sort(losses, std::greater(), &Loss::count);
    return losses;
}

std::string wordsFor(const Loss& loss, const Design& design, SpeciesId species)
{
    const std::string other = loss.other == kNoSpecies ? "" : design.species[loss.other].name;
    const std::string by = other.empty() ? "" : " by " + other;
    switch (loss.way) {
    case Way::Starved: return "starved";
    case Way::OldAge: return "died of old age";
    case Way::Eaten: return "eaten" + by;
    case Way::Replaced: return "replaced" + by;
    case Way::Unsuited: return other.empty() ? "died for lack of habitat" : "dug up or buried" + by;
    case Way::Taken: return "taken" + by;
    case Way::Removed: return "removed";
    case Way::Killed: return "killed" + by;
    case Way::Became: return "turned into " + (other.empty() ? "other species" : other);
    case Way::OwnRule: break;
    }
    return "died " + wordsForOwnDeath(design, design.species[species], loss.cause);
}

} // namespace warren
