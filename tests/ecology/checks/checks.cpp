#include "tests/ecology/checks/checks.h"

namespace warren::ecology {

std::span<const Check> checks()
{
    static const std::vector<Check> all{
        {{"dwarves"}, checkDwarves},
        {{"ants"}, checkAnts},
        {{"maze"}, checkMaze},
        {{"caves"}, checkCaves},
        {{"catacombs"}, checkCatacombs},
        {{"river-caves"}, checkRiverCaves},
        {{"mines"}, checkMines},
        {{"vaults"}, checkVaults},
        {{"deep-dungeon"}, checkDeepDungeon},
        {{"three-floors"}, checkThreeFloors},
        {{"dwarf-halls", "ant-nest", "labyrinth"}, checkDungeonLife},
        {{"three-realms"}, checkThreeRealms},
        {{"living-level"}, checkLivingLevel},
        {{"wall-dwellers"}, checkWallDwellers},
        {{"fire-grassland"}, checkFireGrassland},
        {{"contested"}, checkContested},
        {{"one-ancestor"}, checkOneAncestor},
        {{"arms-race"}, checkArmsRace},
        {{"nose-and-eye"}, checkNoseAndEye},
        {{"evolving-diggers"}, checkEvolvingDiggers},
        {{"ant-trails"}, checkAntTrails},
        {{"termites"}, checkTermites},
        {{"segregation"}, checkSegregation},
        {{"sugarscape"}, checkSugarscape},
        {{"daisyworld"}, checkDaisyworld},
        {{"epidemic"}, checkEpidemic},
        {{"model-farm"}, checkModelFarm},
    };
    return all;
}

} // namespace warren::ecology
