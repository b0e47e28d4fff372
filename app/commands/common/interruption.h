// Ctrl-C, SIGTERM and a closed terminal ask a command to stop, so that it can write what it has.
#pragma once

namespace warren {

/// From here on they do not kill. A second one does, if it comes a second or more after the first.
void catchInterruptions();

bool isInterrupted();

} // namespace warren
