#include "core/farm/play/moves.h"

#include "core/farm/keeper.h"
#include "core/farm/keys.h"
#include "core/farm/plan.h"
#include "core/farm/play/deeds.h"
#include "core/farm/play/farm_report.h"
#include "core/farm/play/order_edits.h"
#include "core/io/text.h"
#include "core/language/mapping.h"
#include "core/yaml/reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace warren {
namespace {

constexpr int kMostRepeats = 10'000;

std::vector<Form> makeMoveWords()
{
    const Key at("at", Type::Point, "The cell. Without it, the nearest where it can be done.");
    const Key times = Key("times", Type::Number, "How often at most.").whole(1, kMostRepeats).orElse("1");
    const Key takes = Key("takes", Type::Number, "The most ticks that each takes.").ticks();
    const Key floor = Key("floor", Type::Number, "The floor, from 1. Without it, the keeper's or the first.")
                          .whole(1, kMaxFloors);
    return {
        {"", {Key("harvest", Type::Species, "Harvests this crop, or any."), at, times, takes}},
        {"",
         {Key("sow", Type::Species, "Sows this crop, or the one of which there is most."), at, times, takes}},
        {"", {Key("bait", Type::Point, "Lays bait."), takes}},
        {"", {Key("fetch", Type::Species, "Picks up this, or anything."), at, takes}},
        {"", {Key("drop", Type::Point, "Puts down what the keeper carries."), takes}},
        {"", {Key("bar", Type::Point, "Bars a door."), takes}},
        {"", {Key("unbar", Type::Point, "Unbars a door."), takes}},
        {"", {Key("light", Type::Point, "Lights a dry plant."), takes}},
        {"",
         {Key("hire", Type::Number, "Hires this many farmhands.").whole(1, kMostRepeats).orElse("1"), takes}},
        {"", {Key("go_up", Type::Point, "Takes these stairs up, or the nearest."), takes}},
        {"", {Key("go_down", Type::Point, "Takes these stairs down, or the nearest."), takes}},
        {"",
         {Key("step", Type::Choice, "Steps that way.")
              .oneOf({kCompass.begin(), kCompass.end()})
              .needed("east"),
          times, takes}},
        {"", {Key("walk", Type::Point, "Walks there by the shortest way.").needed("[3, 4]")}},
        {"", {Key("wait", Type::Number, "Lets this many ticks pass.").ticks().needed("100")}},
        {"", {Key("wait_until", Type::Number, "Lets the ticks pass up to this one.").ticks().needed("1000")}},
        {"",
         {Key("wait_for_milestone", Type::Number,
              "Lets the ticks pass up to the next milestone, and no more than these.")
              .ticks()
              .needed("5000")}},
        {"", {Key("enter", Type::Point, "Enters the level as the keeper.").needed("[3, 4]"), floor}},
        {"",
         {Key("zone", Type::Name, "Paints a zone.").needed(), Key("area", Type::Areas, "Its cells.").needed(),
          floor}},
        {"", {Key("erase", Type::Areas, "Erases every zone there.").needed("[3, 4, 2, 2]"), floor}},
        {"", {Key("keep", Type::Number, "Turns the last chores into orders.").whole(1, 4).orElse("1")}},
        {"", {Key("order", Type::Rules, "Adds these orders.").needed("{do: {hire: 4}}")}},
        {"", {Key("new_orders", Type::Rules, "Replaces all orders by these.").needed("[]")}},
        {"", {Key("orders", Type::Name, "Replaces all orders by those of this file.").needed("FILE")}},
        {"", {Key("stage", Type::Name, "Reports the yield under this name.").needed()}},
        {"",
         {Key("repeat", Type::Number, "Makes some moves this many times.").whole(1, kMostRepeats).needed("3"),
          Key("do", Type::Sections, "The moves.").needed()}},
    };
}

std::span<const Form> moveWords()
{
    static const std::vector<Form> words = makeMoveWords();
    return words;
}

const Form& moveWordOf(const Node& node)
{
    std::vector<std::string> names;
    for (const Form& word : moveWords()) {
        if (node.isScalar() ? node.text == word.name() : node.find(word.name()) != nullptr)
            return word;
        names.emplace_back(word.name());
    }
    if (!node.isScalar() && (!node.isMap() || node.items.empty()))
        node.fail("one move belongs here, such as harvest or {walk: [3, 4]}");
    node.fail(unknownName("move", node.isScalar() ? node.text : node.items.front().key, names));
}

std::vector<int> wholesOf(const Node& node, std::size_t count, std::string_view shape)
{
    if (!node.isList() || node.items.size() != count)
        node.fail(fmt::format("'{}' takes {}", node.key, shape));
    std::vector<int> numbers;
    numbers.reserve(count);
    for (const Node& item : node.items)
        numbers.push_back(numberOf(item, Key(node.key, Type::Number, "").whole(0, kMaxSide)));
    return numbers;
}

Rect placeOf(const Node& node, Type type)
{
    if (type == Type::Point) {
        const std::vector<int> numbers = wholesOf(node, 2, "[x, y]");
        return {numbers[0], numbers[1], 1, 1};
    }
    const std::vector<int> numbers = wholesOf(node, 4, "[x, y, width, height]");
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

Point pointOf(const Node& node)
{
    const Rect place = placeOf(node, Type::Point);
    return {place.x, place.y};
}

/// Gives an error that has no place in the moves, such as one in a draft, the place of a move.
template <class Work>
auto blaming(const Node& node, Work work)
{
    try {
        return work();
    } catch (const InputError& error) {
        node.fail(error.cause());
    }
}

DesignPtr withOrdersBeside(const Design& design, const Node& name)
{
    const std::string path = (std::filesystem::path(*name.file).parent_path() / name.text).string();
    try {
        return withOrdersFile(design, path);
    } catch (const InputError& error) {
        if (error.place().line > 0)
            throw;
        name.fail(error.what());
    }
}

void checkValue(const Node& value, const Key& key, const Design* design)
{
    if (key.type == Type::Number)
        numberOf(value, key);
    if (key.type == Type::Name || key.type == Type::Species)
        nameOf(value, key.name);
    if (key.type == Type::Point || key.type == Type::Areas) {
        const Rect place = placeOf(value, key.type);
        const Size size = design ? design->scenario.size : Size{kMaxSide, kMaxSide};
        if (place.within(size) != place || place.width == 0 || place.height == 0)
            value.fail(fmt::format("that is not on a level of {}x{}", size.width, size.height));
    }
    if (!design)
        return;
    if (key.name == "floor" && numberOf(value, key) > design->scenario.floorCount())
        value.fail(
            fmt::format("there is no floor {}; the last is {}", value.text, design->scenario.floorCount()));
    if (key.type == Type::Species)
        blaming(value, [&] { return design->speciesNamed(value.text); });
    if (key.name == "new_orders")
        blaming(value, [&] { return withOrdersReplaced(*design, value.each()); });
    if (key.name == "order")
        for (const Node& order : value.each())
            blaming(order, [&] { return withOrdersAdded(*design, {&order, 1}); });
    if (key.name == "orders")
        withOrdersBeside(*design, value);
}

void checkMoves(const Node& moves, const Design* design, bool nested = false)
{
    for (const Node& move : moves.each()) {
        const Form& word = moveWordOf(move);
        const Mapping mapping(move, word);
        if (word.name() == "repeat" && nested)
            move.fail("a repeat cannot hold another");
        if (word.name() == "repeat")
            checkMoves(mapping["do"], design, true);
        if (word.name() == "step")
            mapping.choice("step");
        for (const Key& key : word.keys)
            if (mapping.has(key.name))
                checkValue(mapping[key.name], key, design);
    }
}

class MovesPlayer {
public:
    MovesPlayer(History& history, const Progress& progress) : history_(history), progress_(progress) {}

    PlayedGame play(const Node& moves)
    {
        makeAll(moves);
        waitUntil(moves, design().scenario.ticks);
        return std::move(game_);
    }

private:
    const Design& design() { return *history_.simulation().design(); }
    bool goesOn() { return !progress_ || progress_(history_.tick()); }
    bool isOpen() { return outcomeOf(history_.simulation()) == GameOutcome::Open && goesOn(); }

    void makeAll(const Node& moves)
    {
        for (const Node& move : moves.each())
            if (isOpen())
                make(move, moveWordOf(move));
    }

    void make(const Node& move, const Form& word)
    {
        const Mapping mapping(move, word);
        const std::string_view name = word.name();
        const Node& value = mapping[name];
        if (const std::optional<Chore> chore = choreNamed(name))
            followAsWritten(move, word, {.kind = Intent::Kind::Work, .work = {*chore}});
        else if (name == "step")
            followAsWritten(move, word, {Intent::Kind::Step, kSides.at(mapping.choice(name))});
        else if (name == "walk")
            follow(move, {Intent::Kind::Walk, pointOf(value)});
        else if (name == "wait")
            follow(move, {.left = mapping.number(name)});
        else if (name == "wait_until")
            waitUntil(move, mapping.number(name));
        else if (name == "wait_for_milestone")
            waitForMilestone(move, mapping.number(name));
        else if (name == "enter")
            enter(move, pointOf(value), floorIn(mapping));
        else if (name == "zone")
            note(move, makeMove(history_, {.kind = KeeperMove::Kind::PaintZone,
                                           .zone = composed(value.text),
                                           .area = placeOf(mapping["area"], Type::Areas),
                                           .floor = floorIn(mapping)}));
        else if (name == "erase")
            note(move, makeMove(history_, {.kind = KeeperMove::Kind::EraseZone,
                                           .area = placeOf(value, Type::Areas),
                                           .floor = floorIn(mapping)}));
        else if (name == "keep")
            keep(move, mapping.number(name));
        else if (name == "order")
            giveOrders(blaming(move, [&] { return withOrdersAdded(design(), value.each()); }));
        else if (name == "new_orders")
            giveOrders(blaming(move, [&] { return withOrdersReplaced(design(), value.each()); }));
        else if (name == "orders")
            giveOrders(withOrdersBeside(design(), value));
        else if (name == "stage")
            game_.stages.push_back({value.text, history_.tick(), reportOn(history_.simulation()).yield});
        else
            for (int left = mapping.number(name); left > 0 && isOpen(); --left)
                makeAll(mapping["do"]);
    }

    void followAsWritten(const Node& move, const Form& word, Intent intent)
    {
        for (const Node& value : move.items) {
            const Key& key = word[value.key];
            if (key.type == Type::Species)
                intent.work.species = design().speciesNamed(value.text);
            else if (key.type == Type::Point)
                intent.work.cell = pointOf(value);
            else if (key.name == "takes")
                intent.mostTicks = numberOf(value, key);
            else if (key.type == Type::Number)
                intent.left = numberOf(value, key);
        }
        follow(move, intent);
    }

    void waitUntil(const Node& move, Tick tick)
    {
        if (isOpen() && tick > history_.tick())
            follow(move, {.left = tick - history_.tick()});
    }

    void waitForMilestone(const Node& move, Tick most)
    {
        const auto reached = [&] { return booksOf(history_.simulation().engine()).reachedAt.size(); };
        const std::size_t before = reached();
        for (const Tick end = history_.tick() + most;
             history_.tick() < end && reached() == before && isOpen() && !history_.simulation().exploded();)
            follow(move, {});
        if (reached() == before && isOpen())
            note(move, "No milestone was reached.");
    }

    int floorIn(const Mapping& mapping)
    {
        const Keeper keeper = keeperOf(history_.simulation().engine());
        return mapping.has("floor") ? mapping.number("floor") - 1 : keeper ? keeper.floor->world.floor : 0;
    }

    /// A chase that never ends is given up.
    void follow(const Node& move, Intent intent)
    {
        constexpr int kMostStepsToAChore = 100'000;
        intent.careful = false;
        Stride stride;
        for (int steps = 0; stride.end == Stride::End::GoesOn && goesOn(); ++steps) {
            const int left = intent.left;
            stride = steps < kMostStepsToAChore
                         ? pursue(history_, intent)
                         : Stride{Stride::End::Refused, "You could not catch up with it."};
            steps = intent.left == left ? steps : 0;
        }
        if (stride.end == Stride::End::Refused)
            note(move, stride.message);
    }

    void enter(const Node& move, Point cell, int floor)
    {
        if (!farmPlanOf(design()))
            history_.apply(blaming(move, [&] { return withFarming(design()); }), "Start a farm");
        note(move,
             makeMove(history_, {.kind = KeeperMove::Kind::Enter,
                                 .cell = placeToEnter(history_.simulation(), cell, floor).value_or(cell),
                                 .floor = floor}));
    }

    void keep(const Node& move, int count)
    {
        const Habit habit = habitOf(history_.simulation(), count);
        if (habit.orders.empty())
            return note(move, habit.refusal);
        for (const KeeperMove& zoning : habit.zoning)
            note(move, makeMove(history_, zoning));
        giveOrders(
            blaming(move, [&] { return withOrdersAdded(design(), newOrdersAmong(design(), habit.orders)); }));
    }

    void giveOrders(const DesignPtr& design) { history_.apply(design, "Give orders"); }

    void note(const Node& move, const std::string& refusal)
    {
        if (!refusal.empty())
            game_.refusals.emplace_back(move.place(),
                                        fmt::format("refused at tick {}: {}", history_.tick(), refusal));
    }

    History& history_;
    const Progress& progress_;
    PlayedGame game_;
};

} // namespace

Node parseMoves(const std::string& text, const std::string& path)
{
    Node moves = parseYaml(text, path);
    if (!moves.isList() && !moves.isEmpty())
        moves.fail("a moves file is a list, with a dash before each move");
    checkMoves(moves, nullptr);
    return moves;
}

Node readMoves(const std::string& path)
{
    return parseMoves(readYamlFile(path), path);
}

PlayedGame playMoves(History& history, const Node& moves, const Progress& progress)
{
    DesignPtr design = history.simulation().design();
    const auto enters = [](const Node& move) { return move.find("enter") != nullptr; };
    if (!farmPlanOf(*design) && std::ranges::any_of(moves.each(), enters))
        design = withFarming(*design);
    checkMoves(moves, design.get());
    return MovesPlayer(history, progress).play(moves);
}

} // namespace warren
