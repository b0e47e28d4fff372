// The actions that change the terrain.
#include "core/words/parts.h"

namespace warren {
namespace {

bool isLaid(const Turn& turn, Cell cell, Surface surface)
{
    return surface.kind == kAnyKind ? (turn.cells[cell] & groundOf(surface.terrain)) != 0
                                    : surfaceAt(turn.engine.world, turn.cells.pointOf(cell)) == surface;
}

/// The step's things are all creatures, if it lays anything that is not open.
bool canLayAt(const Turn& turn, const Step& step, Cell cell, Surface surface)
{
    const auto standsThere = [&](SpeciesId species) {
        return turn.engine.firstOn(turn.engine.populations[species], cell) != Handle::None;
    };
    if (isLaid(turn, cell, surface))
        return true;
    if ((turn.cells[cell] & (kLocked | groundOf(Terrain::Bedrock))) != 0)
        return false;
    if (isOpen(surface.terrain))
        return (turn.cells[cell] & groundOf(Terrain::Gap)) == 0;
    return !turn.engine.hasObjectAt(cell) && std::ranges::none_of(step.matcher.things.fauna, standsThere);
}

/// Returns whether that changed anything.
bool layAt(Turn& turn, Cell cell, Surface surface)
{
    if (isLaid(turn, cell, surface))
        return false;
    setTerrain(turn.engine, turn.tallies, turn.cells.pointOf(cell),
               {surface.terrain, surface.kind == kAnyKind ? kPlain : surface.kind}, turn.population.id);
    return true;
}

template <Terrain terrain>
bool canLayClass(const Turn& turn, const Step& step, Plan& plan)
{
    return canLayAt(turn, step, plan.cell, {terrain, kAnyKind});
}

template <Terrain terrain>
void layClass(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    turn.idleActions += int{!layAt(turn, plan.cell, {terrain, kAnyKind})};
}

Cell cellOfStroke(const Turn& turn, const Plan& plan, const Stroke& stroke)
{
    return plan.cell + turn.cells.offsetOf(stepOf(stroke.offset, turn.self->facing, turn.mirror != 0));
}

bool canDraw(const Turn& turn, const Step& step, Plan& plan)
{
    return std::ranges::all_of(step.clause->picture, [&](const Stroke& stroke) {
        return canLayAt(turn, step, cellOfStroke(turn, plan, stroke), stroke.surface);
    });
}

void draw(Turn& turn, const Step& step, const Plan& plan)
{
    bool changed = false;
    for (const Stroke& stroke : step.clause->picture)
        changed |= layAt(turn, cellOfStroke(turn, plan, stroke), stroke.surface);
    turn.idleActions += int{!changed};
}

void prepareWall(Step& step, Compiler& compiler)
{
    step.matcher = compiler.matcher(compiler.everyCreature(), Access::Occupants);
}

void prepareDrawing(Step& step, Compiler& compiler)
{
    if (!std::ranges::all_of(step.clause->picture,
                             [](const Stroke& one) { return isOpen(one.surface.terrain); }))
        prepareWall(step, compiler);
}

int reachOfPicture(const Clause& clause, const Design& /*design*/)
{
    int reach = 0;
    for (const Stroke& stroke : clause.picture)
        reach = std::max(reach, stroke.offset.distance());
    return reach;
}

/// The floor below is another thread's until the tick is over.
bool canDigDown(const Turn& turn, const Step& /*step*/, Plan& plan)
{
    return turn.engine.world.floor + 1 < turn.engine.design->scenario.floorCount() &&
           (turn.cells[plan.cell] & (kLocked | groundOf(Terrain::Bedrock) | groundOf(Terrain::Gap))) == 0;
}

void digDown(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    turn.tallies.shafts.push_back(plan.point);
}

template <Terrain terrain>
constexpr Meaning kLaying{.writes = Access::Terrain,
                          .home = Home::Ahead,
                          .lays = terrain,
                          .prepare = isOpen(terrain) ? nullptr : prepareWall,
                          .action = kAction<canLayClass<terrain>, layClass<terrain>>};

} // namespace

std::vector<Word> diggingWords()
{
    return {
        {{"dig {there}",
          {cellKey("dig",
                   "Makes floor of rock or a door. It digs this cell, or the target, or ahead. Impossible on "
                   "bedrock, gaps, locked rock and locked doors.")}},
         kLaying<Terrain::Floor>},
        {{"fill in [its own cell{fill=here}|the cell {fill}|that cell{aimed}|the cell ahead]",
          {cellKey("fill", "Makes rock of a cell. It fills this one, or the target, or ahead. Impossible "
                           "under a creature or "
                           "an object, and on bedrock, stairs and locked cells.")}},
         kLaying<Terrain::Rock>},
        {{"place a door {there}",
          {cellKey("door", "Places a door. That goes in this cell, or the target, or ahead. Impossible on "
                           "bedrock, gaps, stairs and "
                           "locked cells.")}},
         kLaying<Terrain::Door>},
        {{"lay {lay} {there}",
          {Key("lay", Type::Surface,
               "Makes a cell this terrain. Floor and doors are laid on the terms of dig, and the rest on "
               "those of "
               "fill.")
               .needed("floor"),
           cellKey("at", "The cell, in place of the target or the one ahead.")}},
         {.writes = Access::Terrain,
          .home = Home::Ahead,
          .prepare = prepareDrawing,
          .action = kAction<canDraw, draw>}},
        {{"draw a picture of {draw} cells",
          {Key("draw", Type::Picture,
               "Lays a whole picture of terrain, such as a room. That is up to 15x15, turned and mirrored "
               "with it, and laid whole or not at all. @ is "
               "where it stands, facing up, and ? is left alone.")
               .needed("['...', '...', '?@?']"),
           Key("legend", Type::Signs, "The terrain that its other characters stand for.")}},
         {.writes = Access::Terrain,
          .radius = reachOfPicture,
          .finish = [](Clause& clause, const Node&, const Design&) { clause.at = Offset{}; },
          .prepare = prepareDrawing,
          .action = kAction<canDraw, draw>}},
        {{"dig stairs down[ {there}]",
          {cellKey("dig_down", "Makes stairs to the floor below. They appear after the tick, in this cell, "
                               "or the target, or its own, unless "
                               "bedrock, a lock or stairs are beneath. Impossible on the last floor.")}},
         {.writes = Access::Terrain, .action = kAction<canDigDown, digDown>}},
    };
}

} // namespace warren
