#include "app/commands/common/command_line.h"

int main(int argc, char** argv)
{
    return warren::runCommandLine(argc, argv);
}
