// `.levels` files: the levels that a designer has picked, each whole, so that none depends on a later rerun.
#pragma once

#include "core/formats/level_files.h"
#include "core/history/history.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

struct ListedLevel {
    std::string name; // Its exports are named after it.
    bool handEdited = false;
    std::string snapshot; // The bytes of a snapshot of that moment only.
};

/// No two have the same name, even to a file system that ignores case.
using LevelList = std::vector<ListedLevel>;

bool isLevelListPath(const std::string& path);

/// Whether it is one file's name, and no path, on every common system.
bool isLevelName(std::string_view name);

/// These throw InputError. They leave the snapshots packed.
LevelList openLevelList(const std::string& path);
LevelList parseLevelList(std::string_view bytes, const std::string& path);

/// Reads the file as it is now, or starts an empty list, under a lock, so that what another Warren adds is
/// kept. Returns the list as saved. Throws InputError or SaveError, and then the file is as it was.
LevelList changeLevelList(const std::string& path, const std::function<void(LevelList&)>& change);

/// Never replaces a level: another under the same name gets a number. One that is there already is left out.
void addLevel(LevelList& list, ListedLevel level);
/// The same for several, to a file, as changeLevelList does.
LevelList addLevels(const std::string& path, const LevelList& levels);

/// These throw InputError for a name that is not in the list, or a new one that cannot be used.
ListedLevel& levelNamed(LevelList& list, std::string_view name);
void renameLevel(LevelList& list, std::string_view name, const std::string& newName);

/// Throws an InputError that names the level and `path`.
History historyOf(const ListedLevel& level, const std::string& path, HistoryOptions options = {});

} // namespace warren
