#include "core/farm/keys.h"
#include "core/farm/client.h"
#include "core/farm/work.h"
#include "core/words/parts.h"

#include <fmt/format.h>

namespace warren {
namespace {

constexpr int kMostInStock = 1'000'000'000;
constexpr int kMostStanding = kMaxSide * kMaxSide;

Key zoneKey(std::string_view name, std::string_view help)
{
    return {name, Type::Name, help};
}

Key choreKey(std::string_view name, Type type, std::string_view help)
{
    return Key(name, type, help).onlyFor(Kind::Creature);
}

Key inKey()
{
    return zoneKey("in", "The zone. Without it, the whole level.");
}

Key aboveKey()
{
    return Key("above", Type::Number, "It leaves this many standing there, ripe or not.")
        .whole(0, kMostStanding)
        .into(Slot::Min);
}

Key belowKey(std::string_view name = "below", std::string_view help = "It stops once this many stand there.")
{
    return Key(name, Type::Number, help).whole(0, kMostStanding).into(Slot::Max);
}

template <Gauge gauge>
void finishGauge(Clause& clause, const Node& node, const Design& design)
{
    clause.kind = static_cast<int>(gauge);
    if (gauge == Gauge::Inside || gauge == Gauge::Standing)
        atLeastOneByDefault(clause, node, design);
}

template <Chore chore>
void finishChore(Clause& clause, const Node& node, const Design& design)
{
    clause.kind = static_cast<int>(chore);
    if (chore == Chore::Sow && design.species[clause.species].kind != Kind::Plant)
        node["sow"].fail(fmt::format("only a plant can be sown, and '{}' is a creature", node["sow"].text));
}

template <Gauge gauge>
constexpr Meaning kGauge{
    .reads = Access::Shared, .finish = finishGauge<gauge>, .prepare = enrolErrand, .test = kTest<gaugeHolds>};

template <Chore chore>
constexpr Meaning kChore{
    .reads = Access::Occupants | Access::Shared,
    .writes = Access::Self | Access::Shared,
    .motion = Motion::Step,
    .radius = [](const Clause&,
                 const Design& design) { return kNearbySteps + habitatReachOf(design, kNoSpecies); },
    .column = [](const Clause&) { return Column{std::string(kErrandColumn)}; },
    .finish = finishChore<chore>,
    .prepare = enrolErrand,
    .action = {runStep<followOrder>, canFollowOrder}};

const Form& stockForm()
{
    static const Form form{"{count} {of}",
                           {Key("of", Type::Species, "The crop.").needed(),
                            Key("count", Type::Number, "How many.").whole(0, kMostInStock).needed("10")}};
    return form;
}

const Form& zoneForm()
{
    static const Form form{"{zone} at {area}",
                           {zoneKey("zone", "What orders and goals call it.").needed("Field 1"),
                            Key("area", Type::Areas, "Its cells.").needed("[1, 1, 2, 2]")}};
    return form;
}

} // namespace

std::vector<Word> gaugeWords()
{
    return {
        {{"the stock is {stock}",
          {Key("stock", Type::Bounds, "All that is in the farm's store.")
               .whole(0, kMostInStock)
               .needed("{min: 50}")}},
         kGauge<Gauge::Stock>},
        {{"the yield is {yield}",
          {Key("yield", Type::Bounds, "What the farm has harvested in the last 1,000 ticks.")
               .whole(0, kMostInStock)
               .needed("{min: 100}")}},
         kGauge<Gauge::Yield>},
        {{"it is in {inside}", {zoneKey("inside", "The cell lies in this zone.").needed("Field 1")}},
         kGauge<Gauge::Inside>},
        {{"there stand [at least {min} ][at most {max} ]{standing}[ in {in}]",
          {Key("standing", Type::Life, "Counts these in a zone, as they were when the tick began.")
               .needed("kin"),
           inKey(),
           Key("min", Type::Number, "The fewest. It is 1 if neither limit is given.")
               .whole(0, kMostStanding)
               .into(Slot::Min),
           Key("max", Type::Number, "The most.").whole(0, kMostStanding).into(Slot::Max)}},
         kGauge<Gauge::Standing>},
    };
}

std::vector<Word> choreWords()
{
    return {
        {{"harvest ripe {harvest}[ in {in}][ while more than {above} stand there]",
          {choreKey("harvest", Type::Life, "Walks to the nearest ripe one, and adds it to the stock.")
               .needed("plant"),
           inKey(), aboveKey()}},
         kChore<Chore::Harvest>},
        {{"sow {sow}[ in {in}][ while fewer than {below} stand there]",
          {choreKey("sow", Type::Species, "Walks to a cell where this crop can grow, and sows it from stock.")
               .needed(),
           inKey(), belowKey()}},
         kChore<Chore::Sow>},
        {{"lay bait[ in {bait}] while fewer than {below} lie there",
          {choreKey("bait", Type::Name, "Walks to this zone, and lays the farm's bait."),
           belowKey().orElse("1")}},
         kChore<Chore::Bait>},
        {{"fetch {fetch}[ from {in}][ while more than {above} stand there]",
          {choreKey("fetch", Type::Life, "Walks to the nearest of these, and picks it up.")
               .needed("creature"),
           inKey(), aboveKey()}},
         kChore<Chore::Fetch>},
        {{"carry what it holds[ to {drop}] and put it down",
          {choreKey("drop", Type::Name, "Walks to this zone, and puts down what it carries.")}},
         kChore<Chore::Drop>},
        {{"bar the doors[ of {bar}]",
          {choreKey("bar", Type::Name, "Walks to an open door in this zone, and bars it.")}},
         kChore<Chore::Bar>},
        {{"unbar the doors[ of {unbar}]",
          {choreKey("unbar", Type::Name, "Walks to a barred door in this zone, and opens it.")}},
         kChore<Chore::Unbar>},
        {{"light the dry plants[ in {light}]",
          {choreKey("light", Type::Name, "Walks to a dry plant in this zone, and sets it alight.")}},
         kChore<Chore::Light>},
        {{"hire a farmhand while there are fewer than {hire}",
          {belowKey("hire", "Pays for another farmhand, until there are this many.")
               .onlyFor(Kind::Creature)
               .needed("4")}},
         kChore<Chore::Hire>},
        {{"eat from the stock for {feed} energy",
          {choreKey("feed", Type::Number, "Takes one from the stock, and gains this much energy.")
               .energy(0)
               .needed("200")}},
         kChore<Chore::Feed>},
        {{"go to {go_to}",
          {choreKey("go_to", Type::Name, "Takes a step on the way to this zone. Impossible inside it.")
               .needed("Field 1")}},
         kChore<Chore::GoTo>},
    };
}

const Form& formOf(Chore chore)
{
    return clients()[kFarmClient].actions[static_cast<int>(chore)];
}

const Form& farmForm()
{
    static const Form form{
        "a farm[ kept by {keeper}]",
        {Key("keeper", Type::Species, "The creature that the player moves."),
         Key("hires", Type::Species, "The creature that is hired as a farmhand."),
         Key("orders", Type::Group, "The rule group of the farmhands that the player writes."),
         Key("bait", Type::Species, "The plant that is laid as bait."),
         Key("carries", Type::Life, "What can be picked up."),
         Key("lights", Type::Life, "The plants that are dry enough to light, and too tough to sow over."),
         Key("flame", Type::Species, "The plant that takes the place of one that is lit."),
         Key("labour", Type::Number, "The ticks that it takes to harvest or sow one cell.")
             .ticks()
             .orElse("12"),
         Key("stock", Type::Sections, "What is in the store at the start.").of(stockForm),
         Key("zones", Type::Sections, "The zones that are painted at the start.").of(zoneForm),
         Key("barred", Type::Areas, "The doors here are barred at the start."),
         Key("knows", Type::Names,
             "The chores that orders may use before the keeper has done them by hand.")}};
    return form;
}

const Form& goalForm()
{
    static const Form form{
        "{win}[ for {for} ticks][ with nothing touched{untouched}][, from tick {from}]",
        {Key("intro", Type::Text, "What the player is told at the start."),
         Key("win", Type::Tests,
             "Tests of stock, yield, standing and inside, which is about the keeper. All have to hold before "
             "the scenario's ticks are up.")
             .needed("[{stock: {min: 50}}]"),
         Key("for", Type::Number, "They have to hold for this long without a break.").ticks().orElse("0"),
         Key("untouched", Type::Flag, "That time starts again when the player does more than walk."),
         Key("from", Type::Number, "The earliest tick at which it can be won.").ticks().orElse("0"),
         Key("next", Type::Name, "A shipped challenge that is offered after a win.")}};
    return form;
}

} // namespace warren
