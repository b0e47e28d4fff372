// Why a species starved: its food was missing, fell, was grazed bare or taken by others, or did not pay.
#include "core/history/extinction/chain.h"
#include "core/history/extinction/rule_facts.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

/// Meals by the species at their other end, most first.
struct Meals {
    std::vector<std::pair<std::int64_t, SpeciesId>> shares;
    std::int64_t total = 0;
};

/// Those whose `side` of the key, the eater's or the food's, is this species.
Meals mealsWith(const Design& design, const Census& census, std::uint8_t CensusKey::* side, SpeciesId species)
{
    Meals meals;
    for (const auto& [key, count] : census) {
        if (key.figure != Figure::Meals || key.*side != species ||
            std::max(key.species, key.detail) >= design.species.size())
            continue;
        meals.shares.emplace_back(count, side == &CensusKey::species ? key.detail : key.species);
        meals.total += count;
    }
    std::ranges::sort(meals.shares, std::greater());
    return meals;
}

/// For one that had no meal in these ticks.
void tellFasting(const Chain& chain, SpeciesId eater, Range ticks)
{
    const Design& design = chain.design;
    const Species& species = design.species[eater];
    if (!chain.rulesHeld(ticks))
        return chain.link("it ate nothing", eater, ticks.min);
    if (!canDo(species, "eat"))
        return chain.out.add(canDo(species, "gain") || canDo(species, "feed")
                                 ? "it does not live by eating, so the figures do not show why"
                                 : "it has no rule that eats");
    const std::vector<SpeciesId> foods = foodsOf(design, species);
    if (foods.empty())
        return chain.out.add("nothing that it eats is in this design");
    const auto standing = [&](SpeciesId food) { return chain.evidence.highest(food, ticks).max; };
    const SpeciesId food = std::ranges::max(foods, {}, standing);
    if (standing(food) > 0)
        return chain.link(
            fmt::format("it ate nothing, though there were up to {} {}{}; the figures do not show why",
                        standing(food), chain.nameOf(food), chain.onFloor()),
            food, ticks.min);
    if (foods.size() > 1)
        return chain.link("there was none of its food" + chain.onFloor(), eater, ticks.min);

    const std::string subject = fmt::format("its food, {},", chain.nameOf(food));
    const Evidence whole{chain.evidence.record};
    if (design.species[food].absent)
        return chain.out.add(subject + " is left out of this run");
    if (const std::optional<Tick> gone = lastExtinction(whole.record, food, ticks.min);
        gone && whole.highest(food, ticks).max == 0 && !chain.followed[food])
        return Chain{chain.branch, design, whole, chain.out, chain.followed}.tellFall(
            subject, whole.finalFall(food, *gone));
    chain.link(fmt::format("there was none of its food, {}{}{}", chain.nameOf(food),
                           chain.onFloor().empty() ? "" : ",", chain.onFloor()),
               food, ticks.min);
}

/// Whether most of a plant's cells were growing back from a meal, on average.
bool isGrazedBare(const Chain& chain, SpeciesId plant, const Period& period, std::int64_t meals)
{
    const Species& species = chain.design.species[plant];
    if (species.countsRipe || species.vital(Vital::RegrowMin) || species.vital(Vital::RegrowMax) ||
        !chain.rulesHeld(period.ticks))
        return false;
    const double ticks = std::max(period.ticks.max - period.ticks.min, 1);
    const double regrowing =
        static_cast<double>(meals - figureOf(period.census, {Figure::Deaths, plant,
                                                             static_cast<std::uint8_t>(Cause::Eaten)})) *
        std::min((species.regrow.min + species.regrow.max) / 2.0, ticks * 0.75) / ticks;
    return regrowing > 0.6 * chain.evidence.mean(plant, period.ticks);
}

/// A rival does no harm while there is plenty for both. Only the time since it came counts.
bool isScarce(const Chain& chain, SpeciesId food, SpeciesId rival, Range ticks)
{
    const Period period =
        chain.evidence.during({std::max(ticks.min, chain.evidence.arrival(rival, ticks.max)), ticks.max});
    const std::int64_t meals = mealsWith(chain.design, period.census, &CensusKey::detail, food).total;
    const Species& species = chain.design.species[food];
    return species.regrow.max > 0 && !species.countsRipe
               ? isGrazedBare(chain, food, period, meals)
               : static_cast<double>(meals) >= chain.evidence.mean(food, period.ticks);
}

/// How often one ate and how often it has to, in ticks, if the first is too seldom.
std::optional<std::pair<double, double>> rareMeals(const Chain& chain, SpeciesId eater, const Period& period)
{
    const std::optional<double> lasts = ticksPerMeal(chain.design.species[eater]);
    const double between = chain.evidence.mean(eater, period.ticks) * (period.ticks.max - period.ticks.min) /
                           static_cast<double>(totalOf(period.census, Figure::Meals, eater));
    if (!lasts || !chain.rulesHeld(period.ticks) || between < *lasts + 1)
        return {};
    return std::pair(between, *lasts);
}

/// For one that starved from the moment that it came: the fall of its food shortly before.
std::optional<Fall> fallBeforeArrival(const Chain& chain, SpeciesId eater, SpeciesId food, Range ticks)
{
    if (chain.followed[food] || ticks.min > chain.evidence.arrival(eater, ticks.max))
        return {};
    return chain.fallOf(
        food, {std::max(chain.evidence.record.first, ticks.min - 2 * (ticks.max - ticks.min)), ticks.max});
}

/// For one whose food did not fall in these ticks.
void tellShortage(const Chain& chain, SpeciesId eater, SpeciesId food, const std::string& subject,
                  Range ticks)
{
    const Period period = chain.evidence.during(ticks);
    const Meals eaters = mealsWith(chain.design, period.census, &CensusKey::detail, food);
    const auto [most, greediest] = eaters.shares.front();
    const bool isBare = isGrazedBare(chain, food, period, eaters.total);
    const bool hasRival =
        greediest != eater && 2 * most > eaters.total && isScarce(chain, food, greediest, ticks);
    const auto rare = rareMeals(chain, eater, period);
    if (const std::optional<Fall> fall = fallBeforeArrival(chain, eater, food, ticks);
        fall && rare && !hasRival)
        return chain.tellFall(subject, *fall);

    const Bucket low = chain.evidence.lowest(food, ticks);
    chain.link(isBare ? fmt::format("{} was grazed bare{}", subject, chain.onFloor())
                      : fmt::format("{} numbered {} or more{}", subject, low.min, chain.onFloor()),
               food, low.first);
    if (hasRival) {
        chain.out.add(isBare ? ", and " : ", but ");
        chain.link(fmt::format("{} got {}% of the meals", chain.nameOf(greediest), 100 * most / eaters.total),
                   greediest, ticks.min);
    }
    if (isBare || hasRival)
        return;
    if (!rare)
        return chain.out.add(", and the figures do not show why that was not enough");
    chain.out.add(", but ");
    chain.link(fmt::format("each had a meal only every {:.0f} ticks, and needs one every {:.0f}", rare->first,
                           rare->second),
               eater, ticks.min);
}

/// The tick of its last meal of a food, if that was clearly before the food began to fall.
std::optional<Tick> fastBefore(const Chain& chain, SpeciesId eater, const Fall& food, Range ticks)
{
    constexpr std::int64_t kMissedMeals = 10; // Fewer could be chance.
    const CensusKey meals{Figure::Meals, eater, food.species};
    const Period period = chain.evidence.during(ticks);
    const Tick last = chain.evidence.whenReached(meals, period, 1);
    const bool hasStopped =
        last < food.ticks.min &&
        figureOf(period.census, meals) * (food.ticks.min - last) >= kMissedMeals * (last - period.ticks.min);
    return hasStopped ? std::optional(last) : std::nullopt;
}

} // namespace

void Chain::tellHunger(const Fall& fall) const
{
    const SpeciesId eater = fall.species;
    const CensusKey starved{Figure::Deaths, eater, static_cast<std::uint8_t>(Cause::Starved)};
    const Period period = evidence.during(fall.ticks);
    // What the food did after most had starved is no cause. What it did before the fall is, as far back as
    // they were living on their reserves.
    const Tick end = std::min(evidence.whenReached(starved, period, 0.75), fall.ticks.max);
    const Tick start = std::min(fall.ticks.min - (end - fall.ticks.min),
                                evidence.startOfLastMeals(eater, 2 * fall.from, fall.ticks.min));
    const Range ticks{std::min(std::max(start, evidence.arrival(eater, fall.ticks.max)), end), end};

    const Meals meals = mealsWith(design, evidence.during(ticks).census, &CensusKey::species, eater);
    if (meals.total == 0)
        return tellFasting(*this, eater, ticks);
    if (rulesHeld({end, end}) && eatsAtALoss(design.species[eater]))
        return out.add("a meal gives less energy than it spends while eating it");

    const auto subjectFor = [&](SpeciesId food) {
        return fmt::format("{}, {},",
                           meals.shares.size() == 1         ? "its food"
                           : food == meals.shares[0].second ? "its main food"
                                                            : "one of its foods",
                           nameOf(food));
    };
    std::optional<Fall> worst;
    std::int64_t mealsLost = 0;
    for (const auto& [count, food] : meals.shares)
        if (const std::optional<Fall> its = followed[food] ? std::nullopt : fallOf(food, ticks)) {
            mealsLost += count;
            worst = worst.value_or(*its);
        }
    if (!worst || 2 * mealsLost <= meals.total)
        return tellShortage(*this, eater, meals.shares[0].second, subjectFor(meals.shares[0].second), ticks);
    if (const std::optional<Tick> fast = fastBefore(*this, eater, *worst, ticks))
        return link(fmt::format("it had stopped eating {} by tick {}, while there were {}",
                                nameOf(worst->species), *fast, worst->from),
                    eater, *fast);
    tellFall(subjectFor(worst->species), *worst);
}

} // namespace warren
