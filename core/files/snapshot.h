// `.warren` files: a whole history in one self-contained, versioned and checksummed file.
#pragma once

#include "core/history/history.h"

#include <string>

namespace warren {

enum class SnapshotScope { WholeRun, ThisMoment };

/// Throws SaveError, and then the old file is intact.
void saveSnapshot(History& history, const std::string& path, SnapshotScope scope = SnapshotScope::WholeRun);

/// Throws InputError.
History openSnapshot(const std::string& path, HistoryOptions options = {});

} // namespace warren
