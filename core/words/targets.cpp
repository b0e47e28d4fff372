// The targets.
#include "core/words/parts.h"

namespace warren {
namespace {

bool findHere(Turn& turn, const Step& step)
{
    return holds(turn, step.matcher, turn.cell) && aimAt(turn, step, turn.cell);
}

bool findCellAt(Turn& turn, const Step& step)
{
    return aimAt(turn, step, turn.cell + step.offsets[turn.orientation()]);
}

[[gnu::flatten]] bool findNeighbour(Turn& turn, const Step& step)
{
    const CellView& cells = turn.cells;
    const Matcher& matcher = step.matcher;
    unsigned matching = 0;
    if (!step.flag && (cells.around(turn.cell) & matcher.doubtful) == 0)
        matching = cells.sidesMatching(turn.cell, matcher.mask);
    else
        for (int side = 0; side < (step.flag ? 8 : 4); ++side)
            matching |= unsigned{holds(turn, matcher, cells.beside(turn.cell, side))} << side;
    forEachBit(step.tests.empty() ? 0 : matching, [&](int side) {
        matching ^= unsigned{!aimAt(turn, step, cells.beside(turn.cell, side))} << side;
    });
    if (matching == 0)
        return false;
    const std::uint64_t draw = turn.draw(step.salt);
    turn.side = static_cast<Facing>(step.flag ? randomBit(matching, draw) : randomSide(matching, draw));
    turn.target = cells.beside(turn.cell, turn.side);
    turn.quarry = creatureIn(turn, step, turn.target, Sense::Touch, step.tests);
    return true;
}

/// The same where only the ground matters, which a cell can remember.
bool findSideByGround(Turn& turn, const Step& step)
{
    const unsigned matching = turn.cells.sidesOf(turn.cell, step.sidesOf.value_or(0), step.sidesMemo);
    if (matching == 0)
        return false;
    turn.side = randomSide(matching, turn.draw(step.salt));
    turn.target = turn.cells.beside(turn.cell, turn.side);
    turn.quarry = {};
    return true;
}

void prepareNeighbour(Step& step, Compiler& /*compiler*/)
{
    if (step.matcher.groundOnly && step.tests.empty() && !step.flag) {
        step.run = runStep<findSideByGround>;
        step.pick = findSideByGround;
        step.sidesOf = step.matcher.things.grounds;
    }
    if (const Classes possible = step.matcher.possible(); !step.flag && (possible & kAnyGround) == 0)
        step.guard.beside = possible;
}

bool findRandomNeighbour(Turn& turn, const Step& step)
{
    turn.side = static_cast<Facing>(scaled(turn.draw(step.salt), 4));
    return aimAt(turn, step, turn.cells.beside(turn.cell, turn.side));
}

bool findRandomWithin(Turn& turn, const Step& step)
{
    const int side = 2 * step.within + 1;
    int index = turn.random(step).below(side * side - 1);
    index += int{index >= side * side / 2}; // Past its own cell.
    return aimAt(turn, step,
                 turn.cell + turn.cells.offsetOf({index % side - step.within, index / side - step.within}));
}

[[gnu::flatten]] bool findEndOfWalk(Turn& turn, const Step& step)
{
    const Grounds through = step.matcher.things.grounds;
    Random random = turn.random(step);
    Random::Run draws(random);
    Cell cell = turn.cell;
    unsigned behind = 0;
    // The length takes the quickest draw, so that the end of the loop is known early.
    const int fewest = std::min(step.range.min, step.range.max);
    for (int left = fewest + scaled(turn.draw(step.salt), step.range.max - fewest + 1); left > 0; --left) {
        unsigned ways = turn.cells.sidesOf(cell, through, step.sidesMemo) & ~behind;
        if ((through & groundOf(Terrain::Bedrock)) != 0)
            ways &= ~turn.cells.sidesMatching(cell, {kOutside});
        if (ways == 0)
            break;
        const int way = randomSide(ways, draws.next());
        cell = turn.cells.beside(cell, way);
        behind = 1U << turned(way, 2);
    }
    return aimAt(turn, step, cell);
}

int oneStep(const Clause& /*clause*/, const Design& /*design*/)
{
    return 1;
}

} // namespace

std::vector<Word> targetWords()
{
    return {
        {{"{here} in its own cell", {Key("here", Type::Things, "Something in its own cell.").needed("food")}},
         {.reads = Access::Cells,
          .prepare = [](Step& step, Compiler&) { step.guard.here = step.matcher.possible(); },
          .target = kTarget<findHere>}},
        {{"the cell {at}", {cellKey("at", "A cell, as it faces.").needed("ahead")}},
         {.target = kTarget<findCellAt>}},
        {{"{neighbour} next to it[ or at a corner{diagonals}]",
          {Key("neighbour", Type::Things,
               "A cell beside it that holds this. It is a random one of those that pass where.")
               .needed("free"),
           Key("diagonals", Type::Flag, "The four corners count too.")}},
         {.reads = Access::Cells | Access::Luck,
          .picksSide = true,
          .radius = oneStep,
          .prepare = prepareNeighbour,
          .target = kTarget<findNeighbour>}},
        {{"a random cell next to it",
          {Key("random_neighbour", Type::Nothing,
               "Any one of the four cells beside it. That has to pass where.")}},
         {.reads = Access::Luck,
          .picksSide = true,
          .radius = oneStep,
          .target = kTarget<findRandomNeighbour>}},
        {{"a random spot within {random_within cell(s)}",
          {radiusKey("random_within", 1, "Any one other cell this near. That has to pass where.")
               .needed("2")}},
         {.reads = Access::Luck, .target = kTarget<findRandomWithin>}},
        {{"the end of a random walk of {..walk step(s)}[ over {through}]",
          {Key("walk", Type::Range,
               "The end of a random walk. That never steps straight back, and stops early at a dead end. N "
               "means 1 to N steps.")
               .whole(1, kMaxReach)
               .needed("4"),
           Key("through", Type::Terrain, "The terrain that the walk can cross.").orElse("open")}},
         {.reads = Access::Cells | Access::Luck,
          .radius = [](const Clause& walk, const Design&) { return walk.range.max; },
          .finish =
              [](Clause& walk, const Node& node, const Design&) {
                  if (node["walk"].isScalar()) {
                      walk.range.min = 1;
                      walk.operands[static_cast<std::size_t>(Slot::Min)].reset();
                  }
              },
          .prepare = [](Step& walk, Compiler&) { walk.sidesOf = walk.matcher.things.grounds; },
          .target = kTarget<findEndOfWalk>}},
        {{"the nearest {seen bare} that it can see within {within cell(s)}",
          {Key("seen", Type::Things,
               "The nearest of these in sight. It has to pass where, and distance is by rows plus columns. "
               "Rock and doors block sight, "
               "also where two meet at a corner, and hidden creatures are not seen.")
               .needed("food"),
           radiusKey("within", 1, "How far it sees.").needed("5")}},
         {.reads = Access::Area | Access::Sight | Access::Luck,
          .prepare = prepareSeen,
          .target = {runSeen, findSeen}}},
    };
}

} // namespace warren
