#include "tests/ecology/checks/checks.h"

namespace warren::ecology {

std::span<const Check> checks()
{
    static const std::vector<Check> all{
        {{"dwarves"}, checkDwarves},
        {{"ants"}, checkAnts},
        {{"maze"}, checkMaze},
        {{"dwarf-halls", "ant-nest", "labyrinth"}, checkDungeonLife},
        {{"three-realms"}, checkThreeRealms},
        {{"living-level"}, checkLivingLevel},
        {{"wall-dwellers"}, checkWallDwellers},
        {{"fire-grassland"}, checkFireGrassland},
        {{"contested"}, checkContested},
    };
    return all;
}

} // namespace warren::ecology
