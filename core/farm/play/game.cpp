#include "core/farm/play/game.h"

#include "core/farm/chores.h"
#include "core/farm/client.h"
#include "core/farm/keeper.h"
#include "core/farm/keys.h"
#include "core/farm/plan.h"
#include "core/farm/play/danger.h"
#include "core/farm/play/refusals.h"
#include "core/world/outwards.h"

#include <fmt/format.h>

namespace warren {
namespace {

using End = Stride::End;

constexpr Tick kWaitInAStride = 20;
constexpr Tick kSafeSpell = 16;      // A rewind leaves this long to do something else.
constexpr Tick kFirstLookBack = 128; // It doubles until a safe spell is found.
constexpr int kEntranceLookAround = 40;

std::string labelOf(const KeeperMove& move)
{
    constexpr std::array kLabels{"wait", "enter", "step", "", "paint a zone", "erase a zone"};
    return fmt::format("Keeper: {}", move.kind == KeeperMove::Kind::Work
                                         ? wordOf(move.chore).name()
                                         : kLabels.at(static_cast<int>(move.kind)));
}

Stride alarmAt(const Simulation& simulation, SpeciesId threat, std::string_view where)
{
    return {End::Danger,
            fmt::format("The {} could get you {}.", spokenName(*simulation.design(), threat), where)};
}

/// Runs ticks, and counts them off. A careful keeper stops when danger comes.
std::optional<Stride> passTime(History& history, Tick& ticks, bool careful)
{
    const GameOutcome before = outcomeOf(history.simulation());
    const bool hadKeeper = keeperCell(history.simulation()).has_value();
    while (ticks > 0) {
        history.step();
        --ticks;
        const Simulation& simulation = history.simulation();
        if (simulation.exploded())
            return Stride{End::Refused, "The population has exploded."};
        if (outcomeOf(simulation) != before || (hadKeeper && !keeperCell(simulation)))
            return Stride{End::Finished};
        if (const SpeciesId threat = careful ? threatToKeeper(simulation) : kNoSpecies; threat != kNoSpecies)
            return alarmAt(simulation, threat, "here");
    }
    return {};
}

/// In the past, ticks would replay the moves of the old future.
void leaveOldFuture(History& history)
{
    if (history.tick() < history.lastTick())
        makeMove(history, {});
}

struct MoveInHand {
    Tick began = 0;
    Tick left = 0;
};

/// The keeper's last step or chore, if its time is not up. Danger frees the keeper after a tick.
std::optional<MoveInHand> moveInHand(History& history)
{
    const Simulation& simulation = history.simulation();
    const auto edits = history.edits();
    for (auto logged = edits.rbegin(); logged != edits.rend() && keeperCell(simulation); ++logged) {
        const std::optional<KeeperMove> move = keeperMoveIn((*logged)->edit);
        const Tick takes = move ? ticksTakenBy(*move, *simulation.design()) : 0;
        if (takes == 0)
            continue;
        const Tick passed = history.tick() - (*logged)->tick;
        if (passed >= takes || (passed > 0 && threatToKeeper(simulation) != kNoSpecies))
            break;
        return MoveInHand{(*logged)->tick, takes - passed};
    }
    return {};
}

Stride waitAWhile(History& history, Intent& intent)
{
    leaveOldFuture(history);
    Tick ticks = std::min(intent.left, kWaitInAStride);
    intent.left -= ticks;
    const std::optional<Stride> stop = passTime(history, ticks, intent.careful);
    intent.left += ticks;
    return stop.value_or(Stride{intent.left > 0 ? End::GoesOn : End::Finished});
}

NextMove nextMoveOf(const Simulation& simulation, const Intent& intent)
{
    if (intent.kind == Intent::Kind::Walk)
        return nextMoveTo(simulation, intent.place, intent.careful);
    if (intent.kind == Intent::Kind::Work)
        return nextMoveFor(simulation, intent.work, intent.careful);
    const KeeperMove step{KeeperMove::Kind::Step, keeperCell(simulation).value_or(kNowhere) + intent.place};
    return {refusalOf(simulation.engine(), step), step};
}

std::string reportOf(const Intent& intent, SpeciesId object, const Design& design)
{
    const std::string name = spokenName(design, object);
    switch (intent.work.chore) {
    case Chore::Harvest: return fmt::format("Harvested {} {}.", intent.done, name);
    case Chore::Sow: return fmt::format("Sowed {} {}.", intent.done, name);
    case Chore::Bait: return "Laid bait.";
    case Chore::Fetch: return fmt::format("Picked up the {}.", name);
    case Chore::Drop: return fmt::format("Put down the {}.", name);
    case Chore::Bar: return "Barred the door.";
    case Chore::Unbar: return "Unbarred the door.";
    case Chore::Light: return "Lit a fire.";
    case Chore::GoUp:
    case Chore::GoDown: return "Took the stairs.";
    default: return "Hired a farmhand.";
    }
}

} // namespace

std::optional<KeeperMove> keeperMoveIn(const Edit& edit)
{
    const auto* move = std::get_if<ClientMove>(&edit);
    return move && move->client == kFarmClient ? std::optional(keeperMoveOf(move->stored)) : std::nullopt;
}

GameOutcome outcomeOf(const Simulation& simulation)
{
    const Engine& engine = simulation.engine();
    const Farm& farm = booksOf(engine);
    if (farm.wonAt >= 0)
        return GameOutcome::Won;
    const bool timeIsUp =
        hasFarm(engine) && farmOf(engine).plan.goal && simulation.tick() >= engine.design->scenario.ticks;
    return timeIsUp || (farm.keeperCame && !keeperOf(engine)) ? GameOutcome::Lost : GameOutcome::Open;
}

std::optional<Point> keeperCell(const Simulation& simulation)
{
    const Keeper keeper = keeperOf(simulation.engine());
    return keeper ? std::optional<Point>(keeper->cell) : std::nullopt;
}

SpeciesId threatToKeeper(const Simulation& simulation)
{
    const Keeper keeper = keeperOf(simulation.engine());
    return keeper ? threatAt(*keeper.floor, keeper->cell) : kNoSpecies;
}

Tick ticksTakenBy(const KeeperMove& move, const Design& design)
{
    const bool works = move.kind == KeeperMove::Kind::Work;
    if (!works && move.kind != KeeperMove::Kind::Step)
        return 0;
    const FarmPlan& plan = *farmPlanOf(design);
    return std::max(design.species[plan.keeper].pace, works && toils(move.chore) ? plan.labour : 0);
}

std::string makeMove(History& history, const KeeperMove& move)
{
    const Simulation& simulation = history.simulation();
    const Rect area = move.area.within(simulation.engine().world.size());
    if (move.kind >= KeeperMove::Kind::PaintZone && (area.width == 0 || area.height == 0))
        return "That is off the level.";
    if (const Refusal refusal = refusalOf(simulation.engine(), move); refusal != Refusal::None)
        return whyRefused(refusal, move, move.species, *simulation.design());
    history.apply(clientMoveOf(move), labelOf(move));
    return {};
}

Stride pursue(History& history, Intent& intent)
{
    if (intent.kind == Intent::Kind::Wait)
        return waitAWhile(history, intent);
    // Neither rewinding into the middle of a move nor a file's `takes` makes the keeper any faster.
    if (std::optional<MoveInHand> move = moveInHand(history)) {
        leaveOldFuture(history);
        const std::optional<Stride> stop = passTime(history, move->left, true);
        return stop && (intent.careful || stop->end != End::Danger) ? *stop : Stride{End::GoesOn};
    }
    const Simulation& simulation = history.simulation();
    const DesignPtr design = simulation.design();
    if (const Keeper keeper = keeperOf(simulation.engine()); keeper && intent.toggles)
        intent.work.chore = keeper->carried == kNoSpecies ? Chore::Fetch : Chore::Drop;
    const NextMove next = nextMoveOf(simulation, intent);
    if (next.refusal == Refusal::Arrived || (next.refusal != Refusal::None && intent.done > 0))
        return {End::Finished};
    if (next.refusal != Refusal::None)
        return {End::Refused, whyRefused(next.refusal, next.move, next.object, *design)};

    // One who is in danger already has to be able to run.
    const bool steps = next.move.kind == KeeperMove::Kind::Step;
    const bool watchful = intent.careful && threatToKeeper(simulation) == kNoSpecies;
    if (const SpeciesId threat =
            watchful && steps ? threatAt(*keeperOf(simulation.engine()).floor, next.move.cell) : kNoSpecies;
        threat != kNoSpecies)
        return alarmAt(simulation, threat, "on the next step");

    const GameOutcome before = outcomeOf(simulation);
    Tick ticks = std::min(ticksTakenBy(next.move, *design), intent.mostTicks);
    history.apply(clientMoveOf(next.move), labelOf(next.move));
    const bool decided = outcomeOf(history.simulation()) != before;
    const std::optional<Stride> stop = decided ? Stride{End::Finished} : passTime(history, ticks, watchful);
    intent.done += steps ? 0 : 1;
    if (stop && (steps || stop->end != End::Finished))
        return *stop;
    if (steps)
        return {intent.kind == Intent::Kind::Step && --intent.left == 0 ? End::Finished : End::GoesOn};
    return {--intent.left > 0 && !stop ? End::GoesOn : End::Finished, reportOf(intent, next.object, *design)};
}

std::optional<Point> placeToEnter(const Simulation& simulation, Point near, int floor)
{
    const Engine& engine = *simulation.engines()[floor];
    std::optional<Point> nearest;
    std::optional<Point> safe;
    int looked = 0;
    forEachCellOutwards(near, engine.world.size(), Random(engine.world.seed), [&](Point cell) {
        if (engine.world.terrain[cell] != Terrain::Floor)
            return true;
        nearest = nearest.value_or(cell);
        if (threatAt(engine, cell) == kNoSpecies)
            safe = cell;
        return !safe && ++looked < kEntranceLookAround * kEntranceLookAround;
    });
    return safe ? safe : nearest;
}

void rewindToSafety(History& history, Tick atLeast)
{
    const Tick now = std::max(history.firstTick(), history.tick() - atLeast);
    std::optional<Tick> found;
    std::optional<Tick> earliest;
    for (std::int64_t back = kFirstLookBack; !found; back *= 2) {
        const auto first = static_cast<Tick>(std::max<std::int64_t>(history.firstTick(), now - back));
        Tick spell = 0;
        earliest.reset();
        history.replay(first, now, [&](Simulation& past) {
            const bool alive = keeperCell(past).has_value();
            if (alive && !earliest)
                earliest = past.tick();
            spell = alive && threatToKeeper(past) == kNoSpecies ? spell + 1 : 0;
            if (spell > kSafeSpell)
                found = past.tick() - kSafeSpell;
            return true;
        });
        if (first == history.firstTick())
            break;
    }
    history.seek(found.value_or(earliest.value_or(history.tick())));
    // Finishing a long chore would use up the spell, so go back to before it.
    if (const auto move = moveInHand(history); move && move->left > kSafeSpell / 4)
        history.seek(std::max(history.firstTick(), move->began - 1));
    leaveOldFuture(history);
}

} // namespace warren
