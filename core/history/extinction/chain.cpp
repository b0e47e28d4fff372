#include "core/history/extinction/chain.h"

#include "core/history/extinction/interventions.h"
#include "core/history/extinction/rule_facts.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

constexpr std::size_t kLongestChain = 3; // Of species that are followed.
constexpr Tick kFinestSamples = 16;      // What a record that was never thinned adds to a period.

/// The fall's ticks and as many before them, but none before the species came.
Range withRunUp(const Evidence& evidence, const Fall& fall)
{
    return {std::max(evidence.arrival(fall.species, fall.ticks.max),
                     fall.ticks.min - (fall.ticks.max - fall.ticks.min)),
            fall.ticks.max};
}

/// Where only the ripe ones count, every meal is a loss.
std::vector<Loss> lossesOfRipe(std::vector<Loss> deaths, const Census& census, const Design& design,
                               SpeciesId plant)
{
    std::erase_if(deaths, [](const Loss& loss) { return loss.way == Loss::Way::Eaten; });
    for (const auto& [key, meals] : census)
        if (key.figure == Figure::Meals && key.detail == plant && key.species < design.species.size())
            deaths.push_back({Loss::Way::Eaten, meals, key.species});
    return deaths;
}

/// The loss that accounts for a fall: one from outside that is enough for half of it, or else most of all.
const Loss* mainLoss(const Toll& toll, const Fall& fall)
{
    const auto outside = std::ranges::find(toll.losses, false, &Loss::isNatural);
    if (outside != toll.losses.end() && 2 * outside->count >= fall.from - fall.to &&
        4 * outside->count >= toll.total)
        return &*outside;
    return !toll.losses.empty() && 2 * toll.losses.front().count > toll.total ? &toll.losses.front()
                                                                              : nullptr;
}

} // namespace

void Chain::link(std::string text, SpeciesId species, Tick tick) const
{
    out.parts.push_back({std::move(text), species, tick, evidence.floor});
}

std::string Chain::onFloor() const
{
    return evidence.floor == kAllFloors ? "" : fmt::format(" on floor {}", evidence.floor + 1);
}

bool Chain::rulesHeld(Range ticks) const
{
    return branch.designAt(branch.endOf(ticks.min))->fingerprint == design.fingerprint;
}

Toll Chain::tollOf(const Fall& fall) const
{
    const SpeciesId id = fall.species;
    const Species& species = design.species[id];
    Toll toll{evidence.during(fall.ticks)};
    const Census& census = toll.period.census;
    toll.losses = deathsOf(census, design, id);
    if (species.countsRipe && followed.any())
        toll.losses = lossesOfRipe(toll.losses, census, design, id);
    for (const Loss& loss : toll.losses)
        toll.total += loss.count;

    // No figure counts those that become another species, or leave the floor. They are what is missing.
    const Range ticks = toll.period.ticks;
    const std::int64_t missing = evidence.lowest(id, {ticks.min, ticks.min}).min +
                                 totalOf(census, Figure::Births, id) + totalOf(census, Figure::Released, id) -
                                 toll.total -
                                 (fall.to == 0 ? 0 : evidence.highest(id, {ticks.max, ticks.max}).max);
    if (const std::vector<SpeciesId> successors = successorsOf(species); !successors.empty()) {
        const bool mayClimb = evidence.floor != kAllFloors && species.climbs > 0;
        toll.isIncomplete =
            mayClimb || (toll.total > 0 && (species.countsRipe || !predecessorsOf(design, id).empty()));
        const std::int64_t became = toll.total == 0 ? std::max(missing, fall.from - fall.to) : missing;
        if (became > 0 && !toll.isIncomplete) {
            toll.losses.push_back(
                {Loss::Way::Became, became, successors.size() == 1 ? successors[0] : kNoSpecies});
            toll.total += became;
        }
    }
    toll.isIncomplete |= 2 * toll.total < fall.from - fall.to;
    std::ranges::stable_sort(toll.losses, std::greater(), &Loss::count);

    // Once a species is gone nothing more happens to it, so the end of the period can be anywhere.
    const bool staysGone = fall.to == 0 && !nextExtinction(evidence.record, id, fall.ticks.max) &&
                           evidence.highest(id, {ticks.max, ticks.max}).min == 0;
    const Tick slack = fall.ticks.min - ticks.min + (staysGone ? 0 : ticks.max - fall.ticks.max);
    const std::int64_t others = toll.losses.empty() ? 0 : toll.total - toll.losses.front().count;
    toll.isTooCoarse = slack > std::max(kFinestSamples, (fall.ticks.max - fall.ticks.min) / 2) &&
                       2 * others > fall.from - fall.to;
    return toll;
}

bool Chain::tellBehind(const Fall& fall, const Toll& toll, const Loss& loss) const
{
    const auto next = [&](const Evidence& figures) {
        return Chain{branch, design, figures, out, SpeciesSet(followed).set(fall.species)};
    };
    const auto where = [&](CensusKey key) { return next(evidence.whereMost(key, fall.ticks)); };
    const auto whereDied = [&] { return where({Figure::Deaths, fall.species, loss.cause}); };
    if (loss.way == Loss::Way::Became)
        return false;
    if (loss.other != kNoSpecies)
        return where({Figure::KilledBy, fall.species, loss.other}).tellKiller(fall, loss.other);
    switch (loss.way) {
    case Loss::Way::Starved: whereDied().tellHunger(fall); return true;
    case Loss::Way::Unsuited: return whereDied().tellHabitat(fall);
    case Loss::Way::Removed: return tellRemover(fall);
    case Loss::Way::OldAge:
    case Loss::Way::OwnRule: next(evidence).tellYoung(fall, toll); return true;
    default: return false;
    }
}

bool Chain::tellKiller(const Fall& fall, SpeciesId killer) const
{
    if (followed[killer])
        return false;
    const Range ticks = withRunUp(evidence, fall);
    const Bucket most = evidence.highest(killer, fall.ticks);
    const Bucket fewest = evidence.lowest(killer, {ticks.min, most.first});
    if (most.max == 0 || 2 * most.max < 3 * fewest.min)
        return false;
    if (fewest.min == 0 && evidence.floor == kAllFloors && !design.species[killer].countsRipe) {
        const Tick arrived = evidence.arrival(killer, most.last + 1);
        link(fmt::format("{} had arrived at tick {}", nameOf(killer), arrived), killer, arrived);
    } else {
        link(fmt::format("{} had risen from {} to {}{}", nameOf(killer), fewest.min, most.max, onFloor()),
             killer, most.first);
    }
    return true;
}

bool Chain::tellHabitat(const Fall& fall) const
{
    const Species& species = design.species[fall.species];
    // A plant finds out at its next turn.
    const Range ticks{std::max(evidence.record.first, fall.ticks.min - species.pace), fall.ticks.max};
    if (!rulesHeld(ticks))
        return false;
    if (!needsOnlyTerrain(species)) {
        for (const SpeciesId other : habitatSpeciesOf(design, species))
            if (const std::optional<Fall> its = fallOf(other, ticks); its && !followed[other]) {
                tellFall(fmt::format("{}, on which its habitat depends,", nameOf(other)), *its);
                return true;
            }
        return false;
    }
    const std::vector<Intervention> changes = interventionsIn(branch, ticks, Effect::Terrain, fall.species);
    std::vector<SpeciesId> diggers;
    std::ranges::copy_if(design.listed, std::back_inserter(diggers), [&](SpeciesId id) {
        return design.species[id].digs && evidence.highest(id, ticks).max > 0;
    });
    if (changes.size() + diggers.size() != 1)
        return false;
    if (diggers.empty())
        link(changes[0].name + " had changed the terrain", fall.species,
             changes[0].tick.value_or(fall.ticks.min));
    else
        link(fmt::format("only {} could have changed the terrain{}", nameOf(diggers[0]), onFloor()),
             diggers[0], fall.ticks.min);
    return true;
}

bool Chain::tellRemover(const Fall& fall) const
{
    const std::vector<Intervention> removers =
        interventionsIn(branch, fall.ticks, Effect::Removal, fall.species);
    if (removers.size() != 1)
        return false;
    link("that was " + removers[0].name, fall.species, removers[0].tick.value_or(fall.ticks.min));
    return true;
}

void Chain::tellYoung(const Fall& fall, const Toll& toll) const
{
    const SpeciesId id = fall.species;
    const CensusKey births{Figure::Births, id};
    const std::vector<SpeciesId> makers = makersOf(design, id);
    const std::int64_t born = figureOf(toll.period.census, births);
    const Period life = evidence.during({evidence.record.first, fall.ticks.max});

    if (makers.size() == 1 && makers[0] != id && !followed[makers[0]])
        if (const std::optional<Fall> its =
                fallOf(makers[0], {evidence.arrival(id, fall.ticks.max), fall.ticks.max}))
            return tellFall(fmt::format("{}, from which it comes,", nameOf(makers[0])), *its);
    if (!predecessorsOf(design, id).empty())
        return out.add("the figures do not show why too few others turned into it");
    const Tick last = evidence.whenReached(births, life, 1);
    if (born > 0 && 2 * last > fall.ticks.min + fall.ticks.max)
        return link(fmt::format("only {} new {} came in that time, and the figures do not show why", born,
                                born == 1 ? "one" : "ones"),
                    id, fall.ticks.min);
    if (makers.empty() && rulesHeld(fall.ticks))
        return out.add("no rule makes new ones");
    if (figureOf(life.census, births) == 0)
        return link("it never had young", id, evidence.arrival(id, fall.ticks.max));
    link(fmt::format("it had no young after tick {}", last), id, last);
}

std::optional<Fall> Chain::fallOf(SpeciesId species, Range ticks) const
{
    const Bucket high = evidence.highest(species, ticks);
    const Bucket low = evidence.lowest(species, {high.first, ticks.max});
    if (high.max == 0 || low.first <= high.first || 2 * low.min > high.max ||
        2 * evidence.mean(species, {low.last, ticks.max}) > static_cast<double>(high.max))
        return {};
    return Fall{species, {high.first, low.last}, high.max, low.min};
}

void Chain::tellFall(const std::string& subject, const Fall& fall) const
{
    link(fmt::format("{} had fallen from {} to {}{}{}", subject, fall.from, fall.to,
                     design.species[fall.species].countsRipe ? " ripe" : "", onFloor()),
         fall.species, fall.ticks.max);
    const Toll toll = tollOf(fall);
    const Loss* loss = toll.isIncomplete || toll.isTooCoarse ? nullptr : mainLoss(toll, fall);
    if (!loss)
        return out.add(toll.isTooCoarse ? "; the history is too thin by now to tell why"
                                        : "; the figures show no one cause of that");

    const char* share = loss->count == toll.total ? "they" : 2 * loss->count > toll.total ? "most" : "many";
    out.add("; ");
    link(fmt::format("{} had {}{}", share, loss->isPassive() ? "been " : "",
                     wordsFor(*loss, design, fall.species)),
         loss->other == kNoSpecies ? fall.species : loss->other, fall.ticks.min);
    // A killer's name is answer enough.
    if (loss->other != kNoSpecies || followed.count() >= kLongestChain)
        return;
    out.add(loss->way == Loss::Way::Removed ? ": " : "; ");
    if (!tellBehind(fall, toll, *loss))
        out.parts.pop_back();
}

} // namespace warren
