// Opens Warren's window.
#pragma once

#include "core/saving/document_files.h"

#include <QString>

#include <memory>
#include <string>

namespace warren {

class MainWindow;

/// What a window starts with.
struct Launch {
    OpenedDocument opened;
    bool plays = false;
    bool isExample = false; // One that nobody asked for, which plays unless it is a game.
    QString notice;
};

/// With no source and no tileset it is the last work, or the default example if that cannot be opened.
/// Throws InputError if the source or the tileset cannot be.
Launch prepareLaunch(const std::string& source, const std::string& tileset, bool play);

/// Shows the window, with any offer to recover work in front. It notes its work for the next launch.
std::unique_ptr<MainWindow> openWindow(Launch launch);

/// Makes the QApplication and does both, until the window closes. Throws std::runtime_error if there is no
/// display.
int runWindow(int& argc, char** argv, const std::string& source, const std::string& tileset, bool play);

} // namespace warren
