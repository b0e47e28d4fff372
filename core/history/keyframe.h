// Packs a world into a keyframe, and unpacks it again.
#pragma once

#include "core/history/branch.h"

#include <string_view>

namespace warren {

std::string encodedWorld(const World& world);
/// Throws an InputError unless the bytes are a world that is safe to run under the design.
World decodedWorld(std::string_view bytes, const Design& design);

Keyframe packed(const World& world);

/// The world at one of the branch's keyframes. Throws an InputError unless it belongs there.
World unpacked(const Branch& branch, Moment moment);

} // namespace warren
