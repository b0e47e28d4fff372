// Every command, in the order that the help lists them. Each is defined in the file of its name.
#pragma once

#include "app/commands/common/command.h"

namespace warren {

Command listCommand();
Command checkCommand();
Command runCommand();
Command analyzeCommand();
Command sweepCommand();
Command mergeCommand();
Command invadeCommand();
Command balanceCommand();
Command levelsCommand();
Command playCommand();

inline std::vector<Command> allCommands()
{
    return {
        listCommand(),  checkCommand(),  runCommand(),     analyzeCommand(), sweepCommand(),
        mergeCommand(), invadeCommand(), balanceCommand(), levelsCommand(),  playCommand(),
    };
}

} // namespace warren
