// What a snapshot holds inside its header, compression and checksum.
#pragma once

#include "core/history/recording.h"

#include <string>
#include <string_view>

namespace warren {

/// Every branch needs a keyframe at its end, and the current one at the playhead. The world is not read.
std::string encodedRecording(const Recording& recording, std::uint32_t behaviour = kBehaviourVersion);

/// Checks every size and index, and the world at the playhead. Throws an InputError with no place.
Recording decodedRecording(std::string_view contents);

/// The file around the contents. Throws SaveError if Warren would refuse to open it.
std::string wrappedSnapshot(std::string_view contents);
/// Throws an InputError with no place.
std::string unwrappedSnapshot(std::string_view bytes);

} // namespace warren
