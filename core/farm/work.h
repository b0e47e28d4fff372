// What an engine derives from a farm.
#pragma once

#include "core/engine/engine.h"
#include "core/farm/plan.h"

namespace warren {

struct Task {
    Chore chore = Chore::Harvest;
    Things things;                  // What to harvest or fetch.
    SpeciesId species = kNoSpecies; // What to sow.
    Energy meal = 0;
};

struct ZoneCells {
    Bitboard cells;
    Rect bounds;
    int floor = 0;
    bool isWholeFloor = false;
};

constexpr int kNoErrand = -1;

/// One gauge or chore in a species' rules. Each floor has the same ones in the same order.
struct Errand {
    Clause clause;
    int index = 0;
    SpeciesId worker = kNoSpecies;
    Task task;
    bool plain = false;       // Its rule has no other condition, so a farmhand may keep to it.
    int delivery = kNoErrand; // Of a fetch: the errand that puts down what it has picked up.
    int map = -1;             // Without one, it is done on the spot.
    std::optional<Things> counted;

    const ZoneCells* zone = nullptr; // On any floor. Null while there is none of its name.
    Errand* site = nullptr;          // The same errand on the zone's floor, which alone has these two:
    std::int64_t reading = 0;        // its gauge's, or how many of `counted` stood there when the tick began,
    std::int64_t hands = 0;          // and how many were keeping to it then.
};

struct ChoreRequest {
    CreatureId worker = 0;
    std::int32_t errand = 0;
    Point from;
    Point cell;
    std::size_t slot = 0; // The worker's place in its band when it asked.
};

/// A farmhand's columns: the errand that it is keeping to, from 1, and how much is in its basket.
constexpr std::string_view kErrandColumn = "errand";
constexpr std::string_view kLoadColumn = "basket";

/// What a species that has chores needs for them.
struct Trade {
    int errandColumn = kNoColumn;
    int loadColumn = kNoColumn;
    int goUp = kNoErrand; // In a dungeon. The errand after it goes down.
};

/// How a floor stood when the tick began, to tell what it has lost by the end.
struct Stocktaking {
    std::vector<std::uint64_t> crops; // The words of their boards, in the rows that have zones.
    std::vector<std::pair<CreatureId, PackedPoint>> hands;
    Mishap deaths; // Since the tallies were last handed in.
};

struct FarmWork {
    FarmPlan plan;
    Things crops;
    std::vector<Errand> errands;
    std::vector<SpeciesId> workers; // The species that have any.
    std::vector<Trade> trades;      // By species.
    ZoneCells wholeFloor;
    std::vector<ZoneCells> zones;                    // As the floor's farm lists them.
    std::vector<std::vector<ChoreRequest>> requests; // By band.
    std::vector<ChoreRequest> settling;
    Stocktaking before;
};

inline bool hasFarm(const Engine& engine)
{
    return engine.extras.find<FarmWork>() != nullptr;
}

// The rest is for an engine that has one.

inline const FarmWork& farmOf(const Engine& engine)
{
    return *engine.extras.find<FarmWork>();
}

inline FarmWork& farmOf(Engine& engine)
{
    return engine.extras.make<FarmWork>();
}

/// The first floor's farm.
inline const Farm& booksOf(const Engine& engine)
{
    return engine.floors.front()->world[kFarm];
}

inline Farm& booksOf(Engine& engine)
{
    return engine.floors.front()->world.make(kFarm);
}

/// On all floors.
inline std::int64_t livingOf(const Engine& engine, SpeciesId species)
{
    std::int64_t living = 0;
    for (const std::unique_ptr<Engine>& floor : engine.floors)
        living += species == kNoSpecies ? 0 : floor->living[species];
    return living;
}

/// The keeper or a farmhand, as a chore sees it.
struct Labourer {
    const Creature& self;
    int kept = kNoErrand;
    std::int64_t load = 0; // Of the crop that it carries.
    bool hauls = false;    // What it harvests goes into its basket.
};

/// `self` may be a copy.
inline Labourer workerOf(const Engine& engine, CreatureRef who, const Creature& self)
{
    const FarmWork& work = farmOf(engine);
    const Trade& trade = work.trades[who.species];
    const auto valueIn = [&](int column) {
        return column == kNoColumn ? 0 : std::clamp<Value>(engine.valuesOf(who)[column], 0, INT32_MAX);
    };
    const Value kept = valueIn(trade.errandColumn);
    return {self, kept > std::ssize(work.errands) ? kNoErrand : static_cast<int>(kept) - 1,
            self.carried == kNoSpecies ? 0 : valueIn(trade.loadColumn),
            trade.loadColumn != kNoColumn && !work.plan.store.empty()};
}

inline void keepTo(Engine& engine, CreatureRef who, int errand)
{
    if (const int column = farmOf(engine).trades[who.species].errandColumn; column != kNoColumn)
        engine.valuesOf(who)[column] = errand + 1;
}

/// Calls `visit(who, creature)` for each of a species on a floor.
template <class Visit>
void forEachOf(const Engine& engine, SpeciesId species, Visit visit)
{
    for (int band = 0; const Band& creatures : engine.world.herds[species]) {
        for (std::size_t slot = 0; slot < creatures.size(); ++slot)
            if (!creatures[slot].has(Creature::Gone))
                visit(CreatureRef{species, handleOf(band, slot)}, creatures[slot]);
        ++band;
    }
}

} // namespace warren
