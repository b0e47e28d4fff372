// What has to hold of a snapshot's contents before anything uses them. All of these throw InputError.
#pragma once

#include "core/history/recording.h"

namespace warren {

/// Reads a design from a snapshot's texts, which say nothing of where any file is.
DesignPtr storedDesign(Sources sources, const Settings& settings, const Roster& roster);

/// All but the worlds inside the keyframes, which are checked as they are unpacked.
void checkRecording(const Recording& recording);

} // namespace warren
