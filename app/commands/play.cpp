// `warren play`: replays a keeper's moves.
#include "app/commands/commands.h"
#include "app/commands/common/interruption.h"
#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "core/farm/play/farm_report.h"
#include "core/farm/play/moves.h"
#include "core/farm/play/obstacles.h"
#include "core/farm/play/order_edits.h"
#include "core/farm/watch/troubles.h"
#include "core/io/disk.h"
#include "core/io/text.h"
#include "core/saving/snapshot.h"

#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct PlayRequest {
    SourceRequest source;
    std::string moves;
    std::string out;
    bool json = false;
};

std::string scoreText(const Score& score)
{
    return fmt::format("{}, {}, {}", counted(score.ticks, "tick"), counted(score.farmhands, "farmhand"),
                       counted(score.orders, "order"));
}

void printGame(const PlayedGame& game, Simulation& simulation, bool json)
{
    constexpr std::array kOutcomes{"open", "won", "lost"};
    const FarmReport farm = reportOn(simulation);
    const char* outcome = kOutcomes.at(static_cast<int>(farm.outcome));
    QJsonArray stages;
    std::string text;
    for (const GameStage& stage : game.stages) {
        stages.append(QJsonObject{{"name", QString::fromStdString(stage.name)},
                                  {"tick", stage.tick},
                                  {"yield", qint64{stage.yield}}});
        text += fmt::format("tick {:>6}  yield {:>5}  {}\n", stage.tick, stage.yield, stage.name);
    }
    QJsonArray milestones;
    for (std::size_t index = 0; index < farm.reachedAt.size(); ++index) {
        const std::string& name = farmPlanOf(*farm.design)->milestones[index].name;
        milestones.append(QString::fromStdString(name));
        text += fmt::format("tick {:>6}  milestone {}  {}\n", farm.reachedAt[index], index + 1, name);
    }
    if (json)
        return printJson({{"outcome", outcome},
                          {"tick", farm.tick},
                          {"stock", qint64{farm.stock}},
                          {"yield", qint64{farm.yield}},
                          {"farmhands", qint64{farm.hands}},
                          {"stages", stages},
                          {"milestones", milestones},
                          {"score", QJsonObject{{"ticks", farm.score.ticks},
                                                {"farmhands", farm.score.farmhands},
                                                {"orders", farm.score.orders}}},
                          {"refused", static_cast<qint64>(game.refusals.size())},
                          {"seed", seedJson(simulation.world().seed)},
                          {"hash", QString::fromStdString(hashOf(simulation.floors()))}});
    text +=
        fmt::format("{}, seed {}: {} at tick {}{}\nstock {}, yield {}, farmhands {}\n",
                    farm.design->scenario.name, simulation.world().seed, outcome, farm.tick,
                    farm.keeperDied ? ", and the keeper is dead" : "", farm.stock, farm.yield, farm.hands);
    for (const GoalLine& line : farm.goal)
        text += fmt::format("[{}] {}\n", line.met ? 'x' : ' ', line.text);
    if (const FarmPlan* plan = farmPlanOf(*farm.design);
        plan && plan->goal && plan->goal->par && farm.outcome == GameOutcome::Won)
        text += fmt::format("score: {}; par: {}\n", scoreText(farm.score), scoreText(*plan->goal->par));
    for (const OrderStatus& order : orderStatuses(simulation))
        if (!order.obstacle.empty())
            text += fmt::format("{} {}\n", handsRuleTexts(*farm.design)[order.rule], order.obstacle);
    for (const Trouble& trouble : troublesOn(simulation))
        if (trouble.kind == Trouble::Kind::Stuck)
            text += trouble.text + '\n';
    print(text);
}

void playGame(const PlayRequest& request)
{
    if (!request.out.empty() && extensionOf(request.out) != "warren")
        throw InputError("--out: a game is saved as a .warren file");
    if (!request.out.empty())
        checkWritable(request.out);
    const Node moves = request.moves.empty() ? Node{} : readMoves(request.moves);
    const auto lock = lockIfRewritten(request.source, {&request.out, 1});
    History history = historyFor(request.source);
    catchInterruptions();
    const PlayedGame game = playMoves(history, moves, [](Tick) { return !isInterrupted(); });
    const bool interrupted = isInterrupted();
    warn(history.simulation().takeWarnings());
    for (const InputError& refusal : game.refusals)
        warn(refusal.what());
    Failures failures;
    if (!request.out.empty())
        failures.attempt([&] { saveSnapshot(history, request.out); });
    printGame(game, history.simulation(), request.json);
    failures.throwIfAny();
    if (interrupted)
        throw std::runtime_error(fmt::format("interrupted at tick {}", history.tick()));
}

} // namespace

Command playCommand()
{
    const auto request = std::make_shared<PlayRequest>();
    Options source = sourceOptions(request->source);
    std::erase_if(source,
                  [](const Option& option) { return option.name == "--ticks"; }); // A goal sets the time.
    return {"play", "Replay a keeper's moves in a challenge, or in any scenario",
            joined({source,
                    {textOption("--moves", "FILE", "The moves; without them the keeper does nothing",
                                request->moves),
                     seedOption(request->source),
                     textOption("--out", "FILE", "Save the game as a .warren snapshot", request->out),
                     jsonOption(request->json)}}),
            [request] { playGame(*request); }};
}

} // namespace warren
