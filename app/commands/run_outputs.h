// The files that `run` writes, and the options that ask for them.
#pragma once

#include "app/commands/command.h"
#include "core/history/history.h"

namespace warren {

struct OutputRequest {
    std::vector<std::string> files;
};

Options outputOptions(OutputRequest& request);

bool needsHistory(const OutputRequest& request);

/// Throws what writing would, so that a long run does not end on a misspelt folder.
void checkOutputs(const OutputRequest& request);

/// Writes all but the tables, which are written as the run goes. Reports each file that fails, goes on to the
/// next, and returns how many failed. There has to be a history if the request needs one.
int writeOutputs(const OutputRequest& request, Simulation& simulation, History* history);

} // namespace warren
