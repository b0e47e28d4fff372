// The actions that change the terrain.
#include "core/words/parts.h"

namespace warren {
namespace {

template <Terrain terrain>
bool canLay(const Turn& turn, const Step& step, Plan& plan)
{
    const Classes word = turn.cells[plan.cell];
    const auto standsThere = [&](SpeciesId species) {
        return turn.engine.populations[species].occupancy.first(plan.cell) != Handle::None;
    };
    const auto isMarked = [&] {
        return step.own && std::ranges::binary_search(step.ownAs<std::vector<Cell>>(), plan.cell);
    };
    return (word & groundOf(terrain)) != 0 ||
           ((word & (kLocked | groundOf(Terrain::Bedrock))) == 0 && !isMarked() &&
            std::ranges::none_of(step.matcher.things.fauna, standsThere));
}

template <Terrain terrain>
void lay(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    if ((turn.cells[plan.cell] & groundOf(terrain)) != 0)
        ++turn.idleActions;
    else
        setTerrain(turn.engine, turn.tallies, plan.point, terrain, turn.population.id);
}

/// A wall is not laid on a creature or a marker.
void prepareWall(Step& step, Compiler& compiler)
{
    step.matcher = compiler.matcher(compiler.everyCreature(), Access::Occupants);
    std::vector<Cell> markers;
    for (const Marker& marker : compiler.engine().design->scenario.markers)
        markers.push_back(compiler.engine().cells.cellOf(marker.cell));
    std::ranges::sort(markers);
    step.own = std::make_shared<std::vector<Cell>>(std::move(markers));
}

template <Terrain terrain>
constexpr Meaning kLaying{.writes = Access::Terrain,
                          .home = Home::Ahead,
                          .lays = terrain,
                          .prepare = isOpen(terrain) ? nullptr : prepareWall,
                          .action = kAction<canLay<terrain>, lay<terrain>>};

} // namespace

std::vector<Word> diggingWords()
{
    return {
        {{"dig[ {dig}]",
          {cellKey("dig",
                   "Makes floor of the rock or door in this cell, or the target, or ahead. Impossible on "
                   "bedrock, locked rock and locked doors.")}},
         kLaying<Terrain::Floor>},
        {{"fill[ {fill}]",
          {cellKey("fill", "Makes rock of this cell, or the target, or ahead. Impossible under a creature or "
                           "a marker, on bedrock and on locked cells.")}},
         kLaying<Terrain::Rock>},
        {{"place a door[ {door}]",
          {cellKey("door", "Places a door in this cell, or the target, or ahead. Impossible on bedrock and "
                           "locked cells.")}},
         kLaying<Terrain::Door>},
    };
}

} // namespace warren
