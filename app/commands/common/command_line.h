// Reads the command line, runs a command or opens the window, and turns errors into exit statuses.
#pragma once

namespace warren {

int runCommandLine(int argc, char** argv);

} // namespace warren
