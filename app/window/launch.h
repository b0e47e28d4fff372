// Opens Warren's window.
#pragma once

#include <string>

namespace warren {

/// Makes the QApplication and runs it until the window closes. An empty `source` is the default example,
/// which plays at once. Throws InputError, before any window shows, if the source cannot be opened,
/// and std::runtime_error if there is no display.
int runWindow(int& argc, char** argv, const std::string& source, const std::string& tileset, bool play);

} // namespace warren
