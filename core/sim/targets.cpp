// The targets of the rule language. Each sets a turn's target, and says whether it found one.
#include "core/sim/batch.h"

namespace warren {
namespace {

bool passesWhere(const Asker& asker, const Step& step, const Turn& turn, Point cell, Quarry quarry)
{
    const Creature* creature = quarry ? &asker.engine.creatureAt(quarry.species, quarry.handle) : nullptr;
    return passesAll(asker, step.tests, {cell, turn.orientation(), creature, turn.key});
}

[[gnu::always_inline]] inline Quarry quarryIn(const Asker& asker, const Step& step, const Turn& turn,
                                              Point cell, Sense sense = Sense::Touch)
{
    if (step.things.fauna.empty())
        return {};
    return creatureIn(asker, step.things, cell, keyed(turn.key, step.salt), sense);
}

bool aimAt(const Asker& asker, const Step& step, Turn& turn, Point cell)
{
    turn.target = cell;
    turn.quarry = quarryIn(asker, step, turn, cell);
    return passesWhere(asker, step, turn, cell, turn.quarry);
}

bool here(const Asker& asker, const Step& step, Turn& turn)
{
    return holds(asker, step.things, turn.cell()) && aimAt(asker, step, turn, turn.cell());
}

bool at(const Asker& asker, const Step& step, Turn& turn)
{
    return aimAt(asker, step, turn, turn.cell() + step.steps[turn.orientation()]);
}

/// A bit for each of kSides that may match.
unsigned candidateSides(const Matcher& things, Point cell)
{
    unsigned sides = 0;
    for (const Bitboard* board : things.boards) {
        const std::uint64_t row = board->from(cell - Point{1, 0});
        sides |= unsigned{(*board)[cell + kSides[0]]} | (row >> 1 & 2) |
                 unsigned{(*board)[cell + kSides[2]]} << 2 | (row & 1) << 3;
    }
    return sides;
}

/// `plain` promises that only the ground on the four sides matters, which leaves a much shorter loop.
template <bool plain>
[[gnu::always_inline]] inline bool neighbour(const Asker& asker, const Step& step, Turn& turn)
{
    const Point cell = turn.cell();
    unsigned matching = asker.engine.ground.sidesWith(step.things.grounds, cell);
    if constexpr (!plain) {
        std::uint64_t cells = step.flag ? 0xff : 0x0f;
        if (!step.flag && !step.things.boards.empty())
            cells = candidateSides(step.things, cell);
        forEachBit(cells & ~matching, [&](int side) {
            matching |= unsigned{holds(asker, step.things, cell + kAround[side])} << side;
        });
        forEachBit(step.tests.empty() ? 0 : matching, [&](int side) {
            matching ^= unsigned{!aimAt(asker, step, turn, cell + kAround[side])} << side;
        });
    }
    if (matching == 0)
        return false;
    const std::uint64_t draw = turn.draw(step.salt);
    turn.target = cell + (plain ? randomSide(matching, draw) : kAround[randomBit(matching, draw)]);
    turn.quarry = plain ? Quarry{} : quarryIn(asker, step, turn, turn.target);
    return true;
}

bool randomNeighbour(const Asker& asker, const Step& step, Turn& turn)
{
    return aimAt(asker, step, turn, turn.cell() + kSides[scaled(turn.draw(step.salt), 4)]);
}

bool randomWithin(const Asker& asker, const Step& step, Turn& turn)
{
    const int side = 2 * step.within + 1;
    int index = turn.random(step).below(side * side - 1);
    index += int{index >= side * side / 2}; // Past its own cell.
    return aimAt(asker, step, turn,
                 turn.cell() + Point{index % side - step.within, index / side - step.within});
}

bool walk(const Asker& asker, const Step& step, Turn& turn)
{
    Random random = turn.random(step);
    Point cell = turn.cell();
    unsigned behind = 0;
    for (int left = random.in(step.range); left > 0; --left) {
        const Ground& ground = asker.engine.ground;
        const unsigned ways =
            ground.sidesWith(step.things.grounds, cell) & ~ground.sidesWith(kOutside, cell) & ~behind;
        if (ways == 0)
            break;
        const int way = randomBit(ways, random.next());
        cell = cell + kSides[way];
        behind = 1U << turned(way, 2);
    }
    return aimAt(asker, step, turn, cell);
}

/// Whether something other than a creature matches there, since an unseen creature does not count.
bool holdsScenery(const Asker& asker, const Matcher& things, Point cell)
{
    return (asker.engine.ground[cell] & things.grounds) != 0 || holdsScene(asker, things, cell);
}

bool seen(const Asker& asker, const Step& step, Turn& turn)
{
    const Point from = turn.cell();
    const int radius = step.within;
    const std::uint64_t key = keyed(turn.key, step.salt);
    std::uint64_t best = UINT64_MAX; // The distance, then a random number to settle ties.
    const auto lookAlong = [&](int y) {
        forEachBit(candidatesInRow(step.things, from + Point{-radius, y}, 2 * radius + 1), [&](int bit) {
            const Point cell = from + Point{bit - radius, y};
            const std::uint64_t distance = std::abs(bit - radius) + std::abs(y);
            const std::uint64_t rank = distance << 32 | keyed(key, (y + radius) * kWordBits + bit) >> 32;
            if (rank >= best || !inLineOfSight(asker.engine.ground, from, cell))
                return;
            const Quarry quarry = quarryIn(asker, step, turn, cell, Sense::Sight);
            if ((!quarry && !holdsScenery(asker, step.things, cell)) ||
                !passesWhere(asker, step, turn, cell, quarry))
                return;
            best = rank;
            turn.target = cell;
            turn.quarry = quarry;
        });
    };
    lookAlong(0);
    for (int y = 1; y <= radius && static_cast<std::uint64_t>(y) <= best >> 32; ++y) {
        lookAlong(-y);
        lookAlong(y);
    }
    return best != UINT64_MAX;
}

template <bool (*find)(const Asker&, const Step&, Turn&)>
WARREN_INNER_LOOP Lanes findInLanes(Batch& batch, const Step& step, Lanes lanes)
{
    const Engine& engine = batch.engine;
    const Population& population = batch.population;
    return batch.keep(lanes, [&](Turn& turn) { return find({engine, population, *turn.self}, step, turn); });
}

} // namespace

StepFunction targetFunction(const Step& step)
{
    switch (step.op) {
    case Op::Here: return findInLanes<here>;
    case Op::At: return findInLanes<at>;
    case Op::Neighbour:
        return step.things.groundOnly && step.tests.empty() && !step.flag ? findInLanes<neighbour<true>>
                                                                          : findInLanes<neighbour<false>>;
    case Op::RandomNeighbour: return findInLanes<randomNeighbour>;
    case Op::RandomWithin: return findInLanes<randomWithin>;
    case Op::Walk: return findInLanes<walk>;
    case Op::Seen: return findInLanes<seen>;
    default: return nullptr;
    }
}

} // namespace warren
