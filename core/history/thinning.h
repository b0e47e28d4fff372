// Counts what branches take in memory, and drops the keyframes that will be missed least.
#pragma once

#include "core/history/branch.h"

#include <span>

namespace warren {

/// These count once what several branches share.
std::int64_t keyframeBytes(std::span<Branch* const> branches);
std::int64_t editBytes(std::span<Branch* const> branches);

std::int64_t bytesOf(const Keyframe& keyframe);
std::int64_t bytesOf(const LoggedEdit& logged);

/// Drops keyframes until `bytes` are freed or only needed ones are left, so that the rest lie evenly. They
/// stay denser on the first branch than on the others. Returns the bytes freed.
std::int64_t thinKeyframes(std::span<Branch* const> branches, std::int64_t bytes);

} // namespace warren
