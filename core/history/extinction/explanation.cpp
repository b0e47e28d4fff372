#include "core/history/extinction/explanation.h"

#include "core/history/extinction/chain.h"
#include "core/history/extinction/interventions.h"
#include "core/history/extinction/rule_facts.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace warren {
namespace {

constexpr std::size_t kMostWaysTold = 3;

/// The event or edit that took the last of them in this very tick.
std::optional<Intervention> finalBlow(const Chain& chain, SpeciesId species, Tick tick)
{
    const CensusKey removed{Figure::Deaths, species, static_cast<std::uint8_t>(Cause::Removed)};
    std::vector<Intervention> removers =
        interventionsIn(chain.branch, {tick, tick}, Effect::Removal, species);
    std::erase_if(removers, [](const Intervention& one) { return !one.tick; });
    if (removers.empty() || figureOf(chain.evidence.during({tick - 1, tick}).census, removed) == 0)
        return {};
    return removers.size() == 1 ? removers[0] : Intervention{"an event or an edit", tick};
}

/// The commonest, and any other that took a fifth.
std::span<const Loss> worthTelling(const Toll& toll)
{
    const auto many =
        std::ranges::count_if(toll.losses, [&](const Loss& loss) { return 5 * loss.count >= toll.total; });
    return std::span(toll.losses).first(std::clamp<std::size_t>(many, 1, kMostWaysTold));
}

/// "of the last 160, 90 starved and 60 were eaten by stoat"
std::string tollText(const Toll& toll, const Design& design, SpeciesId species)
{
    const auto fate = [&](const Loss& loss) {
        return (!loss.isPassive() ? ""
                : loss.count == 1 ? "was "
                                  : "were ") +
               wordsFor(loss, design, species);
    };
    if (toll.losses.size() == 1 && !toll.isIncomplete)
        return fmt::format("the last {} {}", toll.total == 1 ? "one" : std::to_string(toll.total),
                           fate(toll.losses[0]));
    std::string text = toll.isIncomplete ? "" : fmt::format("of the last {}, ", toll.total);
    const std::span<const Loss> told = worthTelling(toll);
    for (const Loss& loss : told)
        text += fmt::format("{}{} {}",
                            &loss == &told.front()  ? ""
                            : &loss == &told.back() ? " and "
                                                    : ", ",
                            loss.count, fate(loss));
    return text;
}

/// Makes a sentence of the parts from this one on. A species' name keeps its case.
void makeSentence(Explanation& out, std::size_t first, const Design& design)
{
    std::string& text = out.parts[first].text;
    if (std::ranges::none_of(design.species, [&](const Species& one) {
            return text.starts_with(one.name + ' ') || text.starts_with(one.name + ',');
        }))
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    out.add(".");
}

void tellCause(const Chain& chain, const Fall& fall, const Toll& toll)
{
    // Old age takes its share in the best of times, so what came from outside goes first.
    std::vector<Loss> losses;
    std::ranges::copy(worthTelling(toll), std::back_inserter(losses));
    std::ranges::stable_partition(
        losses, [&](const Loss& loss) { return !loss.isNatural() && 3 * loss.count >= toll.total; });
    const Loss& lead = losses.front();
    chain.out.add(" ");
    const std::size_t first = chain.out.parts.size();
    if (!chain.tellBehind(fall, toll, lead)) {
        if (lead.way == Loss::Way::Unsuited && lead.other == kNoSpecies)
            chain.out.add("the figures do not show what changed it");
        else if (lead.isPassive() && lead.way != Loss::Way::Removed &&
                 totalOf(toll.period.census, Figure::Births, fall.species) == 0)
            chain.tellYoung(fall, toll);
        else
            return chain.out.parts.pop_back();
    }
    makeSentence(chain.out, first, chain.design);
}

/// It may well be the cause, but only another branch could show that.
void tellEditOfRules(const Chain& chain, const Fall& fall, const Toll& toll)
{
    Range ticks{fall.ticks.min - (fall.ticks.max - fall.ticks.min), fall.ticks.max - 1};
    if (toll.losses.front().way == Loss::Way::Starved) // They lived on their reserves for a while.
        ticks.min =
            std::min(ticks.min, chain.evidence.startOfLastMeals(fall.species, 2 * fall.from, fall.ticks.min));
    const std::vector<Intervention> edits = interventionsIn(chain.branch, ticks, Effect::Rules, fall.species);
    if (edits.empty())
        return;
    chain.out.add(" ");
    chain.link("This came after " + edits.back().name, fall.species, edits.back().tick.value_or(ticks.min));
    chain.out.add(".");
}

std::string whyNotYet(const Branch& branch, const Design& design, SpeciesId species, Tick tick)
{
    const Event* awaited = nullptr;
    bool wasTried = startsWith(design.scenario, species);
    for (const Event* event : eventsOf(design.scenario)) {
        if (!releases(event->changes, species))
            continue;
        const bool hasFired = std::ranges::any_of(branch.record.milestones, [&](const Milestone& one) {
            return one.kind == Milestone::Kind::Event && one.label == event->name && one.tick >= event->at &&
                   one.tick <= tick;
        });
        wasTried |= hasFired;
        if (!hasFired && !awaited)
            awaited = event;
    }
    if (awaited)
        return fmt::format("It waits to be released by {}.", nameOf(*awaited));
    if (wasTried)
        return "Its release placed none.";
    for (const SpeciesId maker : makersOf(design, species))
        if (maker != species)
            return fmt::format("It can come from {}.", design.species[maker].name);
    return "Neither the scenario's start nor an event releases it.";
}

bool isExtinctionOf(const Milestone& milestone, SpeciesId species)
{
    return milestone.kind == Milestone::Kind::Extinction && milestone.species == species;
}

} // namespace

std::string Explanation::text() const
{
    std::string whole;
    for (const Part& part : parts)
        whole += part.text;
    return whole;
}

Explanation explainExtinction(const Branch& branch, SpeciesId species, Tick tick)
{
    Explanation out{species};
    // An edit in that tick may be the user's answer to it, so the design is the one that the tick ran under.
    const Design& last = *branch.designAt(branch.endOf(tick));
    const Design& ran = *branch.designAt(branch.endOf(std::max(tick - 1, branch.record.first)));
    const Design& design = species < ran.species.size() ? ran : last;
    const Chain chain{branch, design, {branch.record}, out};
    chain.link(fmt::format("{} died out at tick {}", chain.nameOf(species), tick), species, tick);

    if (const std::optional<Intervention> blow = finalBlow(chain, species, tick)) {
        out.add(": ");
        chain.link(blow->name + " removed the last of them", species,
                   std::max(tick - 1, branch.record.first));
        out.add(".");
        return out;
    }
    const Fall fall = chain.evidence.finalFall(species, tick);
    const Toll toll = chain.tollOf(fall);
    const Range afterwards{tick, toll.period.ticks.max};
    const bool cameBack =
        afterwards.contains(nextExtinction(branch.record, species, tick).value_or(-1)) ||
        (afterwards.max > tick && chain.evidence.highest(species, {afterwards.max, afterwards.max}).min > 0);
    if (toll.losses.empty() || toll.isTooCoarse || cameBack) {
        out.add(toll.losses.empty() ? ". The figures do not show why."
                : cameBack          ? ". It came back too soon for the history to tell why."
                                    : ". The history is too thin by now to tell why.");
        return out;
    }
    out.add(": ");
    chain.link(tollText(toll, design, species), species, fall.ticks.min);
    if (toll.isIncomplete) {
        out.add(". Those that turn into another species are not counted, so the figures cannot tell what "
                "mattered most.");
        return out;
    }
    out.add(".");
    tellCause(chain, fall, toll);
    tellEditOfRules(chain, fall, toll);
    out.isByDesign = toll.losses.front().isNatural() &&
                     std::ranges::count(makersOf(design, species), species) == 0 &&
                     toll.losses.front().way != Loss::Way::OldAge;
    return out;
}

Explanation explainAbsence(const Branch& branch, SpeciesId species, Tick tick)
{
    if (const std::optional<Tick> gone = lastExtinction(branch.record, species, tick))
        return explainExtinction(branch, species, *gone);
    const Design& design = *branch.designAt(branch.endOf(tick));
    const std::string& name = design.species[species].name;
    // Some may have come and gone within a tick, or before the record began.
    const auto after = std::ranges::upper_bound(branch.record.census, tick, {}, &StoredCensus::tick);
    const bool hasLived = after != branch.record.census.begin() &&
                          std::ranges::any_of((after - 1)->entries, [&](const CensusEntry& entry) {
                              return entry.key.species == species && entry.key.figure == Figure::Deaths;
                          });
    Explanation out{species};
    out.add(design.species[species].absent ? name + " is left out of this run."
            : hasLived
                ? name + " is gone, and the history does not show when or why."
                : fmt::format("{} has not appeared. {}", name, whyNotYet(branch, design, species, tick)));
    return out;
}

std::optional<Tick> lastExtinction(const Record& record, SpeciesId species, Tick tick)
{
    for (const Milestone& milestone : std::views::reverse(record.milestones))
        if (isExtinctionOf(milestone, species) && milestone.tick <= tick)
            return milestone.tick;
    return {};
}

std::optional<Tick> nextExtinction(const Record& record, SpeciesId species, Tick tick)
{
    for (const Milestone& milestone : record.milestones)
        if (isExtinctionOf(milestone, species) && milestone.tick > tick)
            return milestone.tick;
    return {};
}

} // namespace warren
