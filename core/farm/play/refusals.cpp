#include "core/farm/play/refusals.h"

#include "core/farm/keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>

namespace warren {
namespace {

std::string_view lackOf(Chore chore)
{
    switch (chore) {
    case Chore::Harvest: return "nothing ripe";
    case Chore::Sow: return "no ground to sow";
    case Chore::Fetch: return "nothing to pick up";
    case Chore::Bar: return "no open door";
    case Chore::Unbar: return "no barred door";
    case Chore::Light: return "no dry plant";
    case Chore::Haul: return "no store";
    case Chore::GoUp: return "no way up";
    case Chore::GoDown: return "no way down";
    default: return "no room";
    }
}

std::string priceSentence(const KeeperMove& move, SpeciesId object, const Design& design)
{
    if (move.chore == Chore::Sow)
        return fmt::format("You have no {} to sow. Harvest some first.", spokenName(design, object));
    return fmt::format("{} costs {} from the stock. Harvest more first.",
                       move.chore == Chore::Hire ? "A farmhand" : "Bait", costOf(design.species[object]));
}

} // namespace

std::string spokenName(const Design& design, SpeciesId species)
{
    std::string name = species == kNoSpecies ? "" : design.species[species].name;
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string spokenNames(const Design& design, const Things& things)
{
    std::vector<std::string> names;
    for (const SpeciesId id : design.listed)
        if (things.includes(id))
            names.push_back(spokenName(design, id));
    return fmt::to_string(fmt::join(names, " or "));
}

std::string whyRefused(Refusal refusal, const KeeperMove& move, SpeciesId object, const Design& design)
{
    const bool works = move.kind == KeeperMove::Kind::Work;
    switch (refusal) {
    case Refusal::NoKeeper: return "There is no keeper on the level.";
    case Refusal::KeeperIsHere: return "The keeper is on the level already.";
    case Refusal::NotOffered:
        return works && move.chore == Chore::Sow ? "Only a crop can be sown."
                                                 : "That cannot be done on this farm.";
    case Refusal::NotYet: return "A later milestone opens that.";
    case Refusal::NoStock: return priceSentence(move, object, design);
    case Refusal::HandsFull: return "Your hands are full. Put down what you carry first.";
    case Refusal::HandsEmpty: return "You are carrying nothing.";
    case Refusal::TooManyZones:
        return fmt::format("A farm can have at most {} zones, each of {} parts.", kMaxZones, kMaxZoneAreas);
    case Refusal::GoalZone: return "The goal is about that zone, so it has to stay as it is.";
    case Refusal::ZoneElsewhere: return "Another floor has a zone of that name.";
    case Refusal::OutOfReach: return "That is out of reach.";
    case Refusal::Blocked: return works ? "That takes open floor." : "That is solid, and you cannot dig.";
    case Refusal::Barred: return "That door is barred. Unbar it first.";
    case Refusal::NothingThere: return fmt::format("There is {} within reach.", lackOf(move.chore));
    case Refusal::Unripe: return "Nothing is ripe yet. Wait a while.";
    case Refusal::Occupied: return "Something is in the way there.";
    case Refusal::Tough: return "That plant is too tough to pull up, but it would burn.";
    case Refusal::Unsuited: return fmt::format("No {} can live there.", spokenName(design, object));
    case Refusal::NoWay: return "You can find no way there.";
    default: return {};
    }
}

std::string whyIdle(Refusal refusal, const Clause& order, std::int64_t standing)
{
    const Chore chore = choreOf(order);
    const std::string place = order.name.empty() ? "the level" : order.name;
    const std::string inPlace = order.name.empty() ? "" : " in " + order.name;
    switch (refusal) {
    case Refusal::NotLearnt: return fmt::format("the keeper has yet to {} by hand", wordOf(chore).name());
    case Refusal::NotYet: return "a later milestone opens that chore";
    case Refusal::NoZone: return fmt::format("there is no zone named {}", order.name);
    case Refusal::TooFew:
        return fmt::format("{} stand{}, and its order leaves {}", standing, inPlace, order.range.min);
    case Refusal::Enough:
        return chore == Chore::Hire ? "there are enough farmhands"
                                    : fmt::format("{} stand{} already", standing, inPlace);
    case Refusal::Staffed: return fmt::format("others are seeing to the work{}", inPlace);
    case Refusal::Arrived: return fmt::format("it is in {}", place);
    case Refusal::NoStock: return fmt::format("there is too little in stock to {}", wordOf(chore).name());
    case Refusal::HandsFull: return "its hands are full";
    case Refusal::HandsEmpty: return "it carries nothing";
    case Refusal::NotOffered: return fmt::format("this farm has nothing to {}", wordOf(chore).name());
    case Refusal::NoWay:
        return chore == Chore::Haul ? "there is no way to a store"
                                    : fmt::format("there is no way to the work{}", inPlace);
    case Refusal::NothingThere: return fmt::format("there is {}{}", lackOf(chore), inPlace);
    case Refusal::Surveying:
        return fmt::format("it is looking for the way{}", order.name.empty() ? "" : " to " + place);
    default: return "it is about to start";
    }
}

} // namespace warren
