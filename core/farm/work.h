// What an engine derives from a farm, and the chores that the keeper and the farmhands have in common.
#pragma once

#include "core/engine/choices.h"
#include "core/engine/engine.h"
#include "core/engine/life.h"
#include "core/engine/senses.h"
#include "core/farm/plan.h"
#include "core/farm/refusal.h"

#include <map>

namespace warren {

struct Task {
    Chore chore = Chore::Harvest;
    Things things;                  // What to harvest or fetch.
    SpeciesId species = kNoSpecies; // What to sow or put down.
    Energy meal = 0;
    Energy mostEnergy = kMaxEnergy; // That the worker can hold.
};

struct ZoneCells {
    Bitboard cells;
    Rect bounds;
};

/// One gauge or chore in a species' rules.
struct Errand {
    Clause clause;
    int index = 0;
    SpeciesId worker = kNoSpecies;
    Task task;
    bool plain = false; // Its rule has no other condition, so a farmhand may keep to it.
    int map = -1;
    const ZoneCells* zone = nullptr; // Null while there is none of its name.

    std::optional<Things> counted;
    std::int64_t standing = 0; // Of `counted`, when the tick began,
    std::int64_t hands = 0;    // and how many were keeping to it then.
};

struct ChoreRequest {
    CreatureId worker = 0;
    std::int32_t errand = 0;
    Point from;
    Point cell;
    std::size_t slot = 0; // The worker's place in its band when it asked.
};

struct FarmWork {
    FarmPlan plan;
    Things crops;
    std::vector<Errand> errands;
    std::vector<SpeciesId> workers;                      // The species that have any.
    std::map<std::string, ZoneCells, std::less<>> zones; // The whole level has the empty name.
    std::vector<std::vector<ChoreRequest>> requests;     // By band.
    std::vector<ChoreRequest> settling;
    std::int64_t stock = 0;
    std::int64_t yield = 0;
};

/// A farmhand's column: the errand that it is keeping to, from 1.
constexpr std::string_view kErrandColumn = "errand";

inline bool hasFarm(const Engine& engine)
{
    return engine.extras.find<FarmWork>() != nullptr;
}

/// These two are for an engine that has one.
inline const FarmWork& farmOf(const Engine& engine)
{
    return *engine.extras.find<FarmWork>();
}

inline FarmWork& farmOf(Engine& engine)
{
    return engine.extras.make<FarmWork>();
}

/// Notes a gauge or chore of a species' rules, and gives its step the errand's index as its `amount`.
void enrolErrand(Step& step, Compiler& compiler);

/// The client's start and its phases. The first phase counts what the orders will ask about. The second does
/// the chores in a random order of the workers, searches a little, and looks at the goal.
void startFarm(Engine& engine);
void beginFarmTick(Engine& engine);
void endFarmTick(Engine& engine);

bool gaugeHolds(const Turn& turn, const Step& test, const Subject& subject);
bool canFollowOrder(const Turn& turn, const Step& step);
bool followOrder(Turn& turn, const Step& step);

void applyKeeperMove(Engine& engine, const KeeperMove& move);

/// After the world's zones have changed.
void mapZones(Engine& engine);
const ZoneCells* zoneNamed(const FarmWork& work, std::string_view name);
std::int64_t countStanding(const Engine& engine, const Things& things, const ZoneCells& zone);
/// The number that a gauge compares. `cell` is what `inside` is about.
std::int64_t readGauge(const Engine& engine, const Clause& gauge, Point cell);
constexpr bool meets(Range range, std::int64_t reading)
{
    return range.contains(static_cast<std::int32_t>(std::min<std::int64_t>(reading, INT32_MAX)));
}
void judgeGoal(Engine& engine);

/// Gives each errand that travels its map, and keeps those that the world has already.
void assignMaps(Engine& engine);
void refreshMaps(Engine& engine);

Things thingsOf(const Design& design, SpeciesId species);
constexpr bool travels(Chore chore)
{
    return chore != Chore::Hire && chore != Chore::Feed;
}

bool isBarred(const World& world, Point cell);

/// What a chore puts on the level.
SpeciesId productOf(const FarmPlan& plan, const Task& task);
std::int64_t priceOf(const Engine& engine, const Task& task);
Refusal refusalFor(const Engine& engine, const Task& task, const Creature& worker);
Refusal refusalAt(const Engine& engine, const Task& task, Point cell);
/// What a task would work on in a cell where it is not refused.
SpeciesId objectOf(const Engine& engine, const Task& task, Point cell);
/// Between phases, and only if neither refusal applies. It may move every creature in memory.
void doChore(Engine& engine, const Task& task, Creature& worker, Point cell);

/// The first step towards an errand's work, or the work itself if that is in reach.
struct Heading {
    Refusal refusal = Refusal::None;
    Point step;
    std::optional<Point> work;
    bool inReach = false;
};

/// Whether its `above` or `below` stops it.
Refusal quotaRefusal(const Errand& errand);
/// `keptErrand` is the one that the worker last took up, or -1. Of equally good ways it takes the first of
/// `sides`.
Heading headingOf(const Engine& engine, const Errand& errand, const Creature& worker, int keptErrand,
                  Sides sides = {0, 1, 2, 3});

/// Null if there is none.
const Creature* keeperOf(const Engine& engine);
Task taskOf(const Engine& engine, const KeeperMove& move);
/// Something that is put down may also be pushed through a door, barred or not.
bool inKeepersReach(const Engine& engine, Point from, const KeeperMove& move);
Refusal refusalOf(const Engine& engine, const KeeperMove& move);

} // namespace warren
