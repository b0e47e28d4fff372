// Every command, in the order that the help lists them. Each is defined in the file of its name.
#pragma once

#include "app/commands/command.h"

namespace warren {

Command listCommand();
Command checkCommand();
Command runCommand();

inline std::vector<Command> allCommands()
{
    return {
        listCommand(),
        checkCommand(),
        runCommand(),
    };
}

} // namespace warren
