// Opens a scenario or a snapshot with what the command line or a game changes about it.
#pragma once

#include "core/formats/level_files.h"
#include "core/history/history.h"
#include <functional>
#include <memory>

namespace warren {

constexpr int kMaxThreads = 1024;

struct Opening {
    std::string level;
    std::string walls;
    Settings settings; // Without the level, which is read when the source is opened.
    int threads = kAllCores;
    /// The tilesets and pictures of the level, once it has been read.
    std::shared_ptr<std::vector<std::string>> levelParts = std::make_shared<std::vector<std::string>>();
};

bool isSnapshotPath(const std::string& source);

/// A design without a tileset takes that of the map, so that an export over the map keeps its art.
DesignPtr withArtOf(const ImportedFloors& file, const DesignPtr& design, Warnings& warnings);

using DesignReader = std::function<DesignPtr(const Settings&)>;

/// These two throw InputError. The warnings are those of the level's file.
DesignPtr designWith(const Opening& opening, const DesignReader& read, Warnings& warnings);

/// Applies the settings at a snapshot's playhead, as edits.
void continueWith(History& history, const Opening& opening);

} // namespace warren
