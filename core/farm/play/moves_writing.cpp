#include "core/farm/play/moves_writing.h"

#include "core/design/design_files.h"
#include "core/farm/chores.h"
#include "core/farm/keeper.h"
#include "core/farm/keys.h"
#include "core/farm/plan.h"
#include "core/farm/play/moves.h"
#include "core/farm/play/order_edits.h"
#include "core/history/recording.h"
#include "core/yaml/writing.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

struct TimedMove {
    Tick tick = 0;
    Tick takes = 0; // Unless danger cuts it short.
    Node node;
};

Node numbersNode(std::initializer_list<int> numbers)
{
    Node list = Node::list();
    for (const int number : numbers)
        list.items.push_back(numberNode(number));
    return list;
}

/// The keys of a move that is about to be made. None if it changes nothing.
std::vector<Node> keysOfMove(const Simulation& simulation, const KeeperMove& move)
{
    const Engine& engine = simulation.engine();
    const Node cell = numbersNode({move.cell.x, move.cell.y});
    const Rect area = move.area.within(engine.world.size());
    const Node areaNode = numbersNode({area.x, area.y, area.width, area.height});
    if (move.kind == KeeperMove::Kind::Wait || refusalOf(engine, move) != Refusal::None)
        return {};
    const auto onItsFloor = [&](std::vector<Node> keys) {
        if (simulation.floorCount() > 1)
            keys.push_back(numberNode(move.floor + 1).keyed("floor"));
        return keys;
    };
    if (move.kind == KeeperMove::Kind::Enter)
        return onItsFloor({cell.keyed("enter")});
    if (move.kind == KeeperMove::Kind::Step) {
        const Facing side = facingAlong(move.cell - Point(keeperOf(engine)->cell));
        return {Node::scalar(kCompass.at(side)).keyed("step")};
    }
    if (move.kind == KeeperMove::Kind::Work) {
        const std::string word(wordOf(move.chore).name());
        if (move.chore == Chore::Hire)
            return {numberNode(1).keyed(word)};
        if (move.chore != Chore::Sow && !takes(move.chore))
            return {cell.keyed(word)};
        const SpeciesId object = objectOf(*keeperOf(engine).floor, taskOf(engine, move), move.cell);
        return {Node::scalar(engine.design->species[object].name).keyed(word), cell.keyed("at")};
    }
    if (area.width == 0 || area.height == 0)
        return {};
    if (move.kind == KeeperMove::Kind::EraseZone)
        return onItsFloor({areaNode.keyed("erase")});
    return onItsFloor({Node::scalar(move.zone).keyed("zone"), areaNode.keyed("area")});
}

bool haveSameTexts(const Design& one, const Design& other)
{
    return std::ranges::equal(one.sources.files, other.sources.files, {}, &Source::text, &Source::text);
}

bool takesOrders(const Design& design)
{
    return farmPlanOf(design) && !farmPlanOf(design)->orders.empty();
}

Node ordersNodeOf(const Design& design)
{
    const Draft draft(design);
    const std::span<const Node> orders = draft[ordersIn(draft, design) / "rules"].each();
    return Node::list({orders.begin(), orders.end()});
}

/// Whether a moves file can say all that a revision changes: the orders, or becoming a farm.
bool isPlayersRevision(const Design& before, const Design& after)
{
    if (!takesOrders(after) || before.settings.traits != after.settings.traits ||
        before.settings.without != after.settings.without)
        return false;
    return takesOrders(before)
               ? haveSameTexts(*withOrdersReplaced(before, {}), *withOrdersReplaced(after, {}))
               : !farmPlanOf(before) && haveSameTexts(*withFarming(before), after);
}

/// Fills the gaps with waits, and joins steps in a row.
Node listOfMoves(std::vector<TimedMove> moves, Tick end)
{
    Node list = Node::list();
    Tick now = 0;
    const auto waitUntil = [&](Tick tick) {
        if (tick > now)
            list.items.push_back(Node::map({numberNode(tick).keyed("wait_until")}));
    };
    const auto ticksAfter = [&](std::size_t index) {
        return index + 1 < moves.size() ? moves[index + 1].tick - moves[index].tick : kMaxTick;
    };
    for (std::size_t first = 0, last = 0; first < moves.size(); first = ++last) {
        TimedMove& move = moves[first];
        while (move.node.find("step") && ticksAfter(last) == move.takes &&
               moves[last + 1].node == move.node && ticksAfter(last + 1) >= move.takes)
            ++last;
        if (last > first)
            move.node.items.push_back(numberNode(static_cast<double>(last - first + 1)).keyed("times"));
        if (ticksAfter(last) < move.takes)
            move.node.items.push_back(numberNode(ticksAfter(last)).keyed("takes"));
        waitUntil(move.tick);
        list.items.push_back(std::move(move.node));
        now = moves[last].tick + move.takes;
    }
    waitUntil(end);
    return list;
}

const std::string& fileOfScenario(const Design& design)
{
    const Source& scenario = design.sources.files.front();
    return scenario.shipped ? scenario.name : scenario.path;
}

/// Whether its files still hold this design.
bool isAsStored(const Design& design)
{
    try {
        return haveSameTexts(*openDesign(fileOfScenario(design)), design);
    } catch (const InputError&) {
        return false;
    }
}

std::string replayCommand(const Design& design, bool stored)
{
    const Scenario& scenario = design.scenario;
    std::string command =
        fmt::format("warren play {} --seed {}", stored ? fileOfScenario(design) : "SCENARIO", scenario.seed);
    if (design.settings.level)
        command += " --level LEVEL";
    else if (design.settings.size)
        command += fmt::format(" --size {}x{}", scenario.size.width, scenario.size.height);
    for (const TraitValue& trait : design.settings.traits)
        command += fmt::format(" --set {}={}", trait.key(), trait.value);
    for (const std::string& name : design.settings.without)
        command += " --without " + name;
    return command + " --moves THIS_FILE";
}

} // namespace

WrittenMoves writeMoves(const Recording& recording, const Progress& progress)
{
    const Branch& branch = recording.branches[recording.current];
    if (branch.record.first > 0 || branch.foreignUntil >= 0)
        throw InputError("this game cannot be replayed from its start, so its moves cannot be exported");
    Simulation simulation(branch.firstDesign);
    std::vector<TimedMove> moves;
    bool leavesOut = false;
    for (const auto& logged : std::span(branch.edits).first(recording.playhead.edits)) {
        for (; simulation.tick() < logged->tick; simulation.step())
            if (progress && !progress(simulation.tick()))
                return {};
        const Design& design = *simulation.design();
        if (const std::optional<KeeperMove> move = keeperMoveIn(logged->edit)) {
            if (std::vector<Node> keys = keysOfMove(simulation, *move); !keys.empty())
                moves.push_back({logged->tick, ticksTakenBy(*move, design), Node::map(std::move(keys))});
        } else if (const auto* revised = std::get_if<DesignPtr>(&logged->edit)) {
            leavesOut = leavesOut || !isPlayersRevision(design, **revised);
            if (takesOrders(design) && takesOrders(**revised))
                moves.push_back({logged->tick, 0, Node::map({ordersNodeOf(**revised).keyed("new_orders")})});
        } else {
            leavesOut = true;
        }
        applyEdit(simulation, logged->edit);
    }

    const bool stored = isAsStored(*branch.firstDesign);
    WrittenMoves written{fmt::format("# {}\n", replayCommand(*branch.firstDesign, stored))};
    if (leavesOut)
        written.caveat = "The level or the species were edited during this game, which moves cannot say.";
    else if (!stored)
        written.caveat = "This game started from a scenario that no file holds as it was then.";
    if (!written.caveat.empty())
        written.text += fmt::format("# {}\n", written.caveat);
    written.text += documentYaml(listOfMoves(std::move(moves), recording.playhead.tick)) + '\n';
    return written;
}

} // namespace warren
