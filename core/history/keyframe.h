// Packs the floors of a run into a keyframe, and unpacks them again.
#pragma once

#include "core/history/branch.h"

#include <string_view>

namespace warren {

std::string encodedWorld(const World& world);
/// Throws an InputError unless the bytes are a world that is safe to run under the design.
World decodedWorld(std::string_view bytes, const Design& design);

Keyframe packed(const DungeonView& floors);

/// The floors at one of the branch's keyframes. Throws an InputError unless they belong there.
Dungeon unpacked(const Branch& branch, Moment moment);

} // namespace warren
