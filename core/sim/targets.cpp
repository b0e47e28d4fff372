#include "core/sim/targets.h"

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
unsigned candidateSides(const Asker& asker, const Matcher& things, Point cell)
{
    const Candidates candidates(asker.engine, things, cell, 1);
    const std::uint64_t row = candidates.inRow(1);
    return (candidates.inRow(0) >> 1 & 1) | (row >> 1 & 2) | (candidates.inRow(2) << 1 & 4) | (row & 1) << 3;
}

/// A side by its ground alone.
bool plainNeighbour(const Asker& asker, const Step& step, Turn& turn)
{
    const unsigned sides = plainSides(asker.engine.ground, step, turn.cell());
    if (sides == 0)
        return false;
    turn.target = turn.cell() + kSides[randomSide(sides, turn.draw(step.salt))];
    turn.quarry = {};
    return true;
}

bool neighbour(const Asker& asker, const Step& step, Turn& turn)
{
    const Point cell = turn.cell();
    unsigned matching = 0;
    std::uint64_t cells = step.flag ? 0xff : 0x0f;
    if (!step.flag && !step.things.boards.empty())
        cells = candidateSides(asker, step.things, cell);
    forEachBit(cells, [&](int side) {
        matching |= unsigned{holds(asker, step.things, cell + kAround[side])} << side;
    });
    forEachBit(step.tests.empty() ? 0 : matching, [&](int side) {
        matching ^= unsigned{!aimAt(asker, step, turn, cell + kAround[side])} << side;
    });
    if (matching == 0)
        return false;
    turn.target = cell + kAround[randomBit(matching, turn.draw(step.salt))];
    turn.quarry = quarryIn(asker, step, turn, turn.target);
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
        const std::uint32_t sides = asker.engine.ground.sidesOf(cell);
        const unsigned ways = sidesWith(step.things.grounds, sides) & ~sidesWith(kOutside, sides) & ~behind;
        if (ways == 0)
            break;
        const int way = randomBit(ways, random.next());
        cell = cell + kSides[way];
        behind = 1U << turned(way, 2);
    }
    return aimAt(asker, step, turn, cell);
}

bool seen(const Asker& asker, const Step& step, Turn& turn)
{
    const Point from = turn.cell();
    const int radius = step.within;
    const Candidates candidates(asker.engine, step.things, from, radius);
    if (!candidates.any())
        return false;
    const std::uint64_t key = keyed(turn.key, step.salt);
    std::uint64_t best = UINT64_MAX; // The distance, then a random number to settle ties.
    const auto lookAlong = [&](int y) {
        forEachBit(candidates.inRow(y + radius), [&](int bit) {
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
[[gnu::flatten]] Result found(Batch& batch, const Step& step, Turn& turn)
{
    return doneIf(find(batch.asker(turn), step, turn));
}

} // namespace

bool isPlainNeighbour(const Step& target)
{
    return target.op == Op::Neighbour && target.things.groundOnly && target.tests.empty() && !target.flag;
}

StepFunctions targetFunctions(const Step& target)
{
    switch (target.op) {
    case Op::Here: return kFunctionsOf<found<here>>;
    case Op::At: return kFunctionsOf<found<at>>;
    case Op::Neighbour:
        return isPlainNeighbour(target) ? kFunctionsOf<found<plainNeighbour>>
                                        : kFunctionsOf<found<neighbour>>;
    case Op::RandomNeighbour: return kFunctionsOf<found<randomNeighbour>>;
    case Op::RandomWithin: return kFunctionsOf<found<randomWithin>>;
    case Op::Walk: return kFunctionsOf<found<walk>>;
    case Op::Seen: return kFunctionsOf<found<seen>>;
    default: return {};
    }
}

} // namespace warren
