// `.warren` files: a whole history in one self-contained, versioned and checksummed file.
#pragma once

#include "core/history/history.h"
#include "core/history/recording.h"

#include <string>
#include <string_view>

namespace warren {

enum class SnapshotScope { WholeRun, ThisMoment };

/// Throws SaveError, and then the old file is intact.
void saveSnapshot(History& history, const std::string& path, SnapshotScope scope = SnapshotScope::WholeRun);

/// The slow part of saving, for any thread: `saveFile(path, snapshotBytes(history.recording()))`.
std::string snapshotBytes(Recording recording, SnapshotScope scope = SnapshotScope::WholeRun);

/// Of this moment. `strayed` says that a fresh run of its design may not come to it.
std::string snapshotBytes(Simulation& simulation, bool strayed);

/// Throws InputError.
History openSnapshot(const std::string& path, HistoryOptions options = {});

/// Throws an InputError with no place.
Recording parseSnapshot(std::string_view bytes);

} // namespace warren
