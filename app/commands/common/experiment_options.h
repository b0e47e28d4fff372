// What the commands that do many runs share: where the runs start, their progress, and Ctrl-C.
#pragma once

#include "app/commands/common/source_options.h"
#include "core/experiments/batch.h"
#include "core/experiments/origin.h"

namespace warren {

/// A scenario's tick 0, or a snapshot's playhead. Throws InputError.
Origin originFor(const SourceRequest& request);

/// Draws the terminal's progress bar. From here on an interruption cancels, and does not kill.
BatchProgress terminalProgress(const std::string& unit, std::int64_t total);

/// Throws InputError unless a table may have this name.
void checkTablePath(const std::string& path);

} // namespace warren
