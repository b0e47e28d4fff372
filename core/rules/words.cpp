// The words of rules and scenarios. A new test, target or action is a row here and a function in core/sim.
#include "core/rules/farm_keys.h"
#include "core/rules/keys.h"

#include <algorithm>
#include <array>

namespace warren {
namespace {

constexpr int kMostCounted = (2 * kMaxReach + 1) * (2 * kMaxReach + 1);

Key cellKey(std::string_view name = "at",
            std::string_view help = "The cell, in place of the target or its own.")
{
    return {name, Type::Offset, help};
}

Key radiusKey(std::string_view name, int least, std::string_view help)
{
    return Key(name, Type::Number, help).whole(least, kMaxReach - 1).into(Slot::Within);
}

Key creatureKey(std::string_view name, Type type, std::string_view help)
{
    return Key(name, type, help).onlyFor(Kind::Creature);
}

std::vector<Form> testWords()
{
    return {
        {"a {chance} chance comes up",
         {Key("chance", Type::Number, "Holds by chance.").chance().needed("0.5")},
         Op::Chance},
        {"the cell[ {at}] has {is}",
         {Key("is", Type::Things, "The cell holds one of these. The one who asks never counts.")
              .needed("floor"),
          cellKey("at", "Another cell to look at.")},
         Op::Is},
        {"there is [at least {min} ][at most {max} ]{count} within {within}[ of the cell {at}][, sides "
         "only{sides}]",
         {Key("count", Type::Things,
              "Counts the cells of a square that hold one of these, leaving itself out.")
              .needed("kin"),
          radiusKey("within", 0, "The square reaches this far from its centre.").orElse("1"),
          Key("min", Type::Number, "The fewest. It is 1 if neither limit is given.")
              .whole(0, kMostCounted)
              .into(Slot::Min),
          Key("max", Type::Number, "The most.").whole(0, kMostCounted).into(Slot::Max),
          cellKey("at", "Another cell to centre the square on."),
          Key("sides", Type::Flag, "Counts only the four cells beside the centre.")},
         Op::Count},
        {"a pattern fits{pattern}[ any way round{rotate}][ or mirrored{mirror}]",
         {Key("pattern", Type::Pattern, "The cells around fit a pattern. As a test, it turns nobody.")
              .needed(R"("o\n@\n")"),
          ruleForm()["legend"],
          Key("rotate", Type::Flag, "Any of the four facings will do.").into(Slot::Rotate),
          Key("mirror", Type::Flag, "Its mirror image will do.").into(Slot::Mirror)},
         Op::Pattern},
        {"its age is {age}",
         {Key("age", Type::Bounds, "Its age in ticks.").ticks().needed("{min: 100}")},
         Op::Age},
        {"its energy is {energy}",
         {creatureKey("energy", Type::Bounds, "Its energy.").energy().needed("{min: 100}")},
         Op::Energy},
        {"the timer {timer} shows[ at least {min}][ at most {max}]",
         {creatureKey("timer", Type::Timer, "The ticks since this timer was reset, or since it appeared.")
              .needed("clock"),
          Key("min", Type::Number, "The fewest.").ticks().into(Slot::Min),
          Key("max", Type::Number, "The most.").ticks().into(Slot::Max)},
         Op::Timer},
        {"it carries {carries}",
         {creatureKey("carries", Type::Life, "It carries one of these, or its seed.").needed("anything")},
         Op::Carries},
        {"it is hidden", {creatureKey("hidden", Type::Nothing, "It is hiding.")}, Op::Hidden},
        {"not ({not})",
         {Key("not", Type::Tests, "These tests do not all hold.").needed("[{is: door}]")},
         Op::Not},
        {"({any})",
         {Key("any", Type::Tests, "At least one of these tests holds.").needed("[{is: door}]")},
         Op::Any},
    };
}

std::vector<Form> targetWords()
{
    return {
        {"{here} in its own cell",
         {Key("here", Type::Things, "Something in its own cell.").needed("food")},
         Op::Here},
        {"the cell {at}", {cellKey("at", "A cell, as it faces.").needed("ahead")}, Op::At},
        {"{neighbour} next to it[ or at a corner{diagonals}]",
         {Key("neighbour", Type::Things, "A random one of the cells beside it that hold this and pass where.")
              .needed("free"),
          Key("diagonals", Type::Flag, "The four corners count too.")},
         Op::Neighbour},
        {"any cell next to it",
         {Key("random_neighbour", Type::Nothing,
              "Any one of the four cells beside it, which has to pass where.")},
         Op::RandomNeighbour},
        {"any cell within {random_within}",
         {radiusKey("random_within", 1, "Any one other cell this near, which has to pass where.")
              .needed("2")},
         Op::RandomWithin},
        {"the end of a walk of {walk} steps[ through {through}]",
         {Key("walk", Type::Range,
              "The end of a random walk that never steps straight back. N means 1 to N steps.")
              .whole(1, kMaxReach)
              .needed("4"),
          Key("through", Type::Terrain, "The terrain that the walk can cross.").orElse("open")},
         Op::Walk},
        {"the nearest {seen} in sight within {within}",
         {Key("seen", Type::Things,
              "The nearest in line of sight that passes where. Rock and doors block sight, and hidden "
              "creatures are not seen.")
              .needed("food"),
          radiusKey("within", 1, "How far it sees.").needed("5")},
         Op::Seen},
    };
}

std::vector<Form> actionWords()
{
    return {
        {"move[ {move}]",
         {cellKey(
             "move",
             "Moves to this cell, or the target, or ahead. It turns towards a target, and stops hiding.")},
         Op::Move},
        {"turn {turn}",
         {creatureKey("turn", Type::Choice, "Turns. side is left or right at random, and any is any facing.")
              .oneOf({"right", "back", "left", "side", "any", "target"})
              .needed("side")},
         Op::Turn},
        {"approach it",
         {creatureKey("approach", Type::Nothing, "Takes the step that brings it nearest to the target.")},
         Op::Approach},
        {"flee from it",
         {creatureKey("flee", Type::Nothing, "Takes the step that brings it farthest from the target.")},
         Op::Flee},
        {"hide[ no longer{hide}]",
         {creatureKey("hide", Type::Flag, "Hides from sight until it moves. With false, it comes out.")
              .orElse("true")},
         Op::Hide},
        {"dig[ {dig}]",
         {cellKey("dig",
                  "Makes floor of the rock or door in this cell, or the target, or ahead. Impossible on "
                  "bedrock and locked cells.")},
         Op::Dig},
        {"fill[ {fill}]",
         {cellKey("fill", "Makes rock of this cell, or the target, or ahead. Impossible under a creature.")},
         Op::Fill},
        {"place a door[ {door}]",
         {cellKey("door", "Places a door in this cell, or the target, or ahead.")},
         Op::Door},
        {"eat[ {what}][ {at}] for {eat} energy",
         {creatureKey("eat", Type::Number,
                      "Eats a creature, or else a ripe plant, and gains this much energy.")
              .energy()
              .needed("20"),
          Key("what", Type::Life, "What it eats here.").ripe().orElse("food"), cellKey()},
         Op::Eat},
        {"breed[ a {breed}][ {at}]",
         {creatureKey(
              "breed", Type::Species,
              "Shares its energy equally with a child, of its own species unless one is named. A solid "
              "child needs a free cell beside it."),
          cellKey()},
         Op::Breed},
        {"put {put}[ {at}][ in place of {replaces}]",
         {Key("put", Type::Species, "Makes a plant or creature. A plant needs a bare cell in its habitat.")
              .needed(),
          cellKey(), Key("replaces", Type::Life, "The plants that a plant may take the place of.")},
         Op::Put},
        {"become {become}",
         {Key("become", Type::Species,
              "Changes to a species of the same kind. A creature keeps its age, energy, facing and timers.")
              .needed()},
         Op::Become},
        {"lay the mark {mark}[ {at}] for {for} ticks",
         {Key("mark", Type::Mark, "Lays a mark that knows who laid it. A cell holds one.").needed("scent"),
          Key("for", Type::Number, "How long it lasts.").ticks(1).needed("100"), cellKey()},
         Op::Mark},
        {"pick up {pick_up}[ {at}]",
         {creatureKey("pick_up", Type::Life, "Takes one of these off the level, if it carries nothing.")
              .needed("plant"),
          cellKey()},
         Op::PickUp},
        {"take a seed[ {take_seed}]",
         {creatureKey("take_seed", Type::Offset,
                      "Carries a seed of the plant in this cell, or the target, or its own.")},
         Op::TakeSeed},
        {"put down what it carries[ {put_down}]",
         {creatureKey("put_down", Type::Offset,
                      "Plants or frees what it carries in this cell, or the target, or its own.")},
         Op::PutDown},
        {"reset the timer {reset}",
         {creatureKey("reset", Type::Timer, "Starts a timer again from 0.").needed("clock")},
         Op::Reset},
        {"gain {gain} energy",
         {creatureKey("gain", Type::Number, "Gains energy, or loses it if the number is negative.")
              .energy()
              .needed("10")},
         Op::Gain},
        {"wait[ {wait} ticks]",
         {Key("wait", Type::Number, "Does nothing. A number makes a creature's turn that much longer.")
              .ticks()},
         Op::Wait},
        {"die[ ({die})]",
         {Key("die", Type::Cause, "Dies, and is counted under this cause.").orElse("died")},
         Op::Die},
    };
}

std::vector<Form> changeWords()
{
    const Key area("area", Type::Areas, "Where. Without it, the whole level.");
    return {
        {"release [{count} ]{release}[ on {density} of the cells][ at {at}][ in {area}]",
         {Key("release", Type::Species, "Puts creatures or plants on cells that suit them.").needed(),
          Key("count", Type::Number, "How many. Under start, it scales with the level's area.")
              .whole(0, 1'000'000)
              .orElse("1"),
          Key("density", Type::Number, "In place of a count, the chance of one on each cell that suits it.")
              .chance(),
          Key("at", Type::Point,
              "All start here or as near as they can. In solid rock the cell is dug for them."),
          area, Key("ripe", Type::Number, "The share of the plants that start ripe.").chance().orElse("1"),
          Key("age", Type::Range, "Their age at the start.").ticks().orElse("0")}},
        {"paint {paint}[ in {area}]",
         {Key("paint", Type::Choice, "Changes the terrain, or locks it against diggers.")
              .oneOf({"bedrock", "rock", "floor", "door", "lock", "unlock"})
              .needed("floor"),
          area,
          Key("stretches", Type::Flag,
              "At another size its areas stretch with the level. Otherwise they move, and keep their shape.")
              .orElse("false")}},
        {"remove {remove}[ in {area}]",
         {Key("remove", Type::Life, "Takes these off the level.").needed("creature"), area}},
    };
}

} // namespace

std::span<const Form> wordsOf(Type type)
{
    static const std::vector<Form> tests = withGauges(testWords());
    static const std::vector<Form> targets = targetWords();
    static const std::vector<Form> actions = withChores(actionWords());
    static const std::vector<Form> changes = changeWords();
    switch (type) {
    case Type::Tests: return tests;
    case Type::Target: return targets;
    case Type::Actions: return actions;
    case Type::Changes: return changes;
    default: return {};
    }
}

const Form* wordOf(const Node& node, Type type)
{
    const auto words = wordsOf(type);
    const auto named = [&](std::string_view name) {
        const auto found = std::ranges::find(words, name, &Form::name);
        return found == words.end() ? nullptr : &*found;
    };
    if (!node.isMap())
        return named(node.text);
    for (const Node& item : node.items)
        if (const Form* word = named(item.key))
            return word;
    return nullptr;
}

std::span<const ThingWord> thingWords()
{
    static constexpr auto words = std::to_array<ThingWord>({
        {"rock", "Rock, locked or not.", kAnyRock},
        {"diggable", "Rock that is not locked.", kDiggable},
        {"bedrock", "Bedrock, which also lies all around the level.", groundOf(Terrain::Bedrock)},
        {"wall", "Rock or bedrock.", kWalls},
        {"floor", "Floor.", groundOf(Terrain::Floor)},
        {"door", "A door.", groundOf(Terrain::Door)},
        {"open", "Floor or a door.", kOpenGround},
        {"passable", "The terrain that the species passes."},
        {"free", "A cell that it could move into now."},
        {"bare", "A cell with no plant."},
        {"plant", "Any plant."},
        {"creature", "Any creature."},
        {"anything", "Any plant or creature."},
        {"kin", "Its own species."},
        {"food", "What its diet lists."},
    });
    return words;
}

std::span<const PatternSign> patternSigns()
{
    static constexpr auto signs = std::to_array<PatternSign>({
        {'@', "Itself, facing up"},
        {'?', "Anything"},
        {'#', "Rock or bedrock", kWalls},
        {'%', "Diggable rock", kDiggable},
        {'.', "Floor", groundOf(Terrain::Floor)},
        {'+', "A door", groundOf(Terrain::Door)},
        {'o', "Floor or a door", kOpenGround},
        {'n', "Not a door", kWalls | groundOf(Terrain::Floor)},
    });
    return signs;
}

std::span<const NamedOffset> namedOffsets()
{
    static constexpr auto offsets = std::to_array<NamedOffset>(
        {{"here", {0, 0}}, {"ahead", {1, 0}}, {"left", {0, -1}}, {"right", {0, 1}}, {"back", {-1, 0}}});
    return offsets;
}

} // namespace warren
