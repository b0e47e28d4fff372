// Opens Warren's window.
#pragma once

#include "core/history/history.h"

#include <QString>

#include <string>

namespace warren {

/// Makes the QApplication and runs it until the window closes. An empty `source` is the default example,
/// which plays at once. Throws InputError, before any window shows, if the source cannot be opened,
/// and std::runtime_error if there is no display.
int runWindow(int& argc, char** argv, const std::string& source, bool play);

/// From a shipped scenario's name, a scenario file or a snapshot. Throws InputError.
History historyFrom(const std::string& source, HistoryOptions options = {});

/// The absolute path of such a source, or nothing for a shipped name.
QString pathOfSource(const QString& source);

} // namespace warren
