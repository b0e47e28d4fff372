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
    return (word & groundOf(terrain)) != 0 || ((word & (kLocked | groundOf(Terrain::Bedrock))) == 0 &&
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

/// Rock is not laid on a creature.
template <Terrain terrain>
constexpr Meaning kLaying{.writes = Access::Terrain,
                          .home = Home::Ahead,
                          .lays = terrain,
                          .prepare =
                              [](Step& step, Compiler& compiler) {
                                  if (!isOpen(terrain))
                                      step.matcher =
                                          compiler.matcher(compiler.everyCreature(), Access::Occupants);
                              },
                          .action = kAction<canLay<terrain>, lay<terrain>>};

} // namespace

std::vector<Word> diggingWords()
{
    return {
        {{"dig[ {dig}]",
          {cellKey("dig",
                   "Makes floor of the rock or door in this cell, or the target, or ahead. Impossible on "
                   "bedrock and locked cells.")}},
         kLaying<Terrain::Floor>},
        {{"fill[ {fill}]",
          {cellKey("fill",
                   "Makes rock of this cell, or the target, or ahead. Impossible under a creature.")}},
         kLaying<Terrain::Rock>},
        {{"place a door[ {door}]", {cellKey("door", "Places a door in this cell, or the target, or ahead.")}},
         kLaying<Terrain::Door>},
    };
}

} // namespace warren
