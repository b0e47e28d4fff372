#include "core/farm/keys.h"
#include "core/farm/client.h"
#include "core/farm/errands.h"
#include "core/farm/gauges.h"
#include "core/farm/orders.h"
#include "core/io/text.h"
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
    return zoneKey("in", "The zone, on any floor. Without it, a chore is for the floor that it is on.");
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

Key cropKey()
{
    return {"of", Type::Species, "Only this crop."};
}

/// The second half of an errand that fetches and delivers. It stands inside the first.
Clause deliveryOf(const Clause& fetch, const Node& node)
{
    return {.word = &wordOf(Chore::Drop),
            .place = node.place(),
            .owner = fetch.owner,
            .things = fetch.things,
            .range = {0, fetch.range.max},
            .kind = static_cast<int>(Chore::Drop),
            .name = composed(node.text)};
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
    if (chore != Chore::Fetch)
        return;
    if (node["to"].isEmpty() && !node["below"].isEmpty())
        node["below"].failAtKey("'below' counts those in the zone that it carries them to, so it needs 'to'");
    if (!node["to"].isEmpty())
        clause.clauses = {deliveryOf(clause, node["to"])};
    clause.name = composed(node["in"].text);
    clause.range.max = INT32_MAX;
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
    .column =
        [](const Clause&) { return Column{std::string(chore == Chore::Haul ? kLoadColumn : kErrandColumn)}; },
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
                            Key("area", Type::Areas, "Its cells.").needed("[1, 1, 2, 2]"),
                            Key("floor", Type::Number, "The floor of a dungeon that it is on.")
                                .whole(1, kMaxFloors)
                                .orElse("1")}};
    return form;
}

const Form& hintForm()
{
    static const Form form{"{hint}",
                           {Key("hint", Type::Text, "What the player is told.").needed("Look closely.")}};
    return form;
}

const Form& parForm()
{
    static const Form form{"{ticks} ticks, {farmhands} farmhands and {orders} orders",
                           {Key("ticks", Type::Number, "The tick of the win.").ticks().needed("5000"),
                            Key("farmhands", Type::Number, "The most that there have been at once.")
                                .whole(0, kMostStanding)
                                .orElse("0"),
                            Key("orders", Type::Number, "The most that have been in force at once.")
                                .whole(0, kMaxChores)
                                .orElse("0")}};
    return form;
}

/// Those that a goal and a milestone share, between some of their own.
std::vector<Key> objectiveKeys(std::vector<Key> keys, std::initializer_list<Key> last)
{
    keys.insert(
        keys.end(),
        {Key("intro", Type::Text, "What the player is told: the goal, and not the way."),
         Key("hints", Type::Sections, "What the player is told on request, one after another.").of(hintForm),
         Key("win", Type::Tests,
             "Tests of stock, yield, each, standing and inside, which is about the keeper. All have to hold.")
             .needed("[{stock: {min: 50}}]"),
         Key("for", Type::Number, "They have to hold for this long without a break.").ticks().orElse("0"),
         Key("untouched", Type::Flag, "That time starts again when the player does more than walk.")});
    keys.insert(keys.end(), last);
    return keys;
}

} // namespace

std::vector<Word> gaugeWords()
{
    return {
        {{"the stock[ of {of}] is {stock}",
          {Key("stock", Type::Bounds, "All that is in the farm's store.")
               .whole(0, kMostInStock)
               .needed("{min: 50}"),
           cropKey()}},
         kGauge<Gauge::Stock>},
        {{"the yield[ of {of}] is {yield}",
          {Key("yield", Type::Bounds, "What has reached the stock in the last 1,000 ticks.")
               .whole(0, kMostInStock)
               .needed("{min: 100}"),
           cropKey()}},
         kGauge<Gauge::Yield>},
        {{"{it} <is|is not> in {inside}",
          {zoneKey("inside", "The cell lies in this zone.").needed("Field 1")}},
         kGauge<Gauge::Inside>},
        {{"the count of {standing bare}[ in {in}] is [{min..max}|<at least 1|0>]",
          {Key("standing", Type::Life,
               "Counts these in a zone or on all floors, as they were when the tick began.")
               .needed("kin"),
           inKey(),
           Key("min", Type::Number, "The fewest. It is 1 if neither limit is given.")
               .whole(0, kMostStanding)
               .into(Slot::Min),
           Key("max", Type::Number, "The most.").whole(0, kMostStanding).into(Slot::Max)}},
         kGauge<Gauge::Standing>},
        {{"what one[ {of}] gives is {each}",
          {Key("each", Type::Bounds,
               "What one has given on average, of those harvested in the last 1,000 ticks.")
               .whole(0, kMostInStock)
               .needed("{min: 5}"),
           cropKey()}},
         kGauge<Gauge::Each>},
    };
}

std::vector<Word> choreWords()
{
    return {
        {{"harvest ripe {harvest bare}[ in {in}][, the {take} first,][{above=0}| while more than 1 stands "
          "there{above=1}| while more than {above} stand there]",
          {choreKey("harvest", Type::Life,
                    "Walks to the nearest ripe one, and adds it to the stock, or to its basket if the farm "
                    "has a store.")
               .needed("plant"),
           inKey(), aboveKey(),
           Key("take", Type::Choice,
               "Which it takes, so that those that it leaves are the others. Without it, any.")
               .oneOf({"smallest", "biggest"})}},
         kChore<Chore::Harvest>},
        {{"sow {sow}[ in {in}][ while none stands there{below=1}| while fewer than {below} stand there]",
          {choreKey("sow", Type::Species, "Walks to a cell where this crop can grow, and sows it from stock.")
               .needed(),
           inKey(), belowKey()}},
         kChore<Chore::Sow>},
        {{"lay bait[ in {bait}] while [none lies{below=1}|fewer than {below} lie] there",
          {choreKey("bait", Type::Name, "Walks to this zone, and lays the farm's bait."),
           belowKey().orElse("1")}},
         kChore<Chore::Bait>},
        {{"fetch {fetch}[ from {in}][ to {to}][{above=0}| while more than 1 stands there{above=1}| while "
          "more than {above} stand there][, to keep {below} there]",
          {choreKey("fetch", Type::Life, "Walks to the nearest of these, and picks it up.")
               .needed("creature"),
           inKey(), aboveKey(), zoneKey("to", "It then carries it to this zone, and puts it down."),
           belowKey("below", "It stops once this many stand in that one.")}},
         kChore<Chore::Fetch>},
        {{"carry what it holds[ to {drop}] and put it down",
          {choreKey("drop", Type::Name, "Puts down what it carries, in this zone or else where it stands.")}},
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
        {{"hire a farmhand while there [is none{hire=1}|are fewer than {hire}]",
          {belowKey("hire", "Pays for another farmhand, until there are this many.")
               .onlyFor(Kind::Creature)
               .needed("4")}},
         kChore<Chore::Hire>},
        {{"eat from the stock for {feed energy}",
          {choreKey("feed", Type::Number, "Takes one from the stock, and gains this much energy.")
               .energy(0)
               .needed("200")}},
         kChore<Chore::Feed>},
        {{"go to {go_to}",
          {choreKey("go_to", Type::Name, "Takes a step on the way to this zone. Impossible inside it.")
               .needed("Field 1")}},
         kChore<Chore::GoTo>},
        {{"haul its basket to the store",
          {choreKey("haul", Type::Nothing,
                    "Walks to the nearest store, and adds what it has harvested to the stock.")}},
         kChore<Chore::Haul>},
        {{"go up a floor",
          {choreKey("go_up", Type::Nothing, "Walks to the nearest stairs up, and takes them.")}},
         kChore<Chore::GoUp>},
        {{"go down a floor",
          {choreKey("go_down", Type::Nothing, "Walks to the nearest stairs down, and takes them.")}},
         kChore<Chore::GoDown>},
    };
}

const Word& wordOf(Chore chore)
{
    return clients()[kFarmClient].actions[static_cast<int>(chore)];
}

std::optional<Chore> choreNamed(std::string_view name)
{
    const std::vector<Word>& words = clients()[kFarmClient].actions;
    const auto found = std::ranges::find(words, name, &Word::name);
    return found == words.end() ? std::nullopt : std::optional(static_cast<Chore>(found - words.begin()));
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
         Key("store", Type::Name,
             "The type of object to which farmhands haul their harvest. Without it, that goes straight into "
             "the stock."),
         Key("basket", Type::Number, "A farmhand stops harvesting, and hauls, once it holds this much.")
             .whole(1, kMostInStock)
             .orElse("12"),
         Key("food", Type::Life, "The crops that pay for meals, bait and hiring. Without it, all."),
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
        "{win}[ for {for tick(s)}][ with nothing touched{untouched}][, from tick {from}]",
        objectiveKeys(
            {}, {Key("from", Type::Number, "The earliest tick at which it can be won.").ticks().orElse("0"),
                 Key("par", Type::Section, "The score of a good game. Less is better.").of(parForm),
                 Key("next", Type::Name, "A shipped challenge that is offered after a win.")})};
    return form;
}

const Form& milestoneForm()
{
    static const Form form{
        "{milestone}: {win}[ for {for tick(s)}][ with nothing touched{untouched}]",
        objectiveKeys({Key("milestone", Type::Name, "What it is called.").needed("A full store")},
                      {Key("reward", Type::Text, "What the player is told when it is reached."),
                       Key("allows", Type::Names, "Chores that nobody can do until then."),
                       Key("do", Type::Changes, "What happens then.")})};
    return form;
}

} // namespace warren
