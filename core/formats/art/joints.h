// Where a cell meets its own kind.
#pragma once

#include <array>
#include <cstdint>

namespace warren {

/// A bit for each side and corner, clockwise from the top side.
using Joints = std::uint8_t;
constexpr Joints kAllJoints = 0xff;
constexpr Joints kSideJoints = 0x55;

/// Those places among the nine cells around one, row by row.
constexpr std::array<int, 8> kJointCells{1, 2, 5, 8, 7, 6, 3, 0};

/// A corner counts only between two sides that do.
constexpr Joints withoutLooseCorners(unsigned joints)
{
    const unsigned sides = joints & kSideJoints;
    return static_cast<Joints>(sides | (joints & sides << 1 & (sides >> 1 | sides << 7)));
}

/// `isSame` is asked about an index among the nine cells.
template <class IsSame>
constexpr Joints jointsOf(IsSame isSame)
{
    unsigned joints = 0;
    for (int place = 0; place < 8; ++place)
        joints |= unsigned{isSame(kJointCells[place])} << place;
    return withoutLooseCorners(joints);
}

/// The 46 that can occur besides kAllJoints, in the order of Warren's own tiles for them.
constexpr std::array<Joints, 46> kPartJoints = [] {
    std::array<Joints, 46> all{};
    for (unsigned joints = 0, count = 0; joints < kAllJoints; ++joints)
        if (withoutLooseCorners(joints) == joints)
            all[count++] = static_cast<Joints>(joints);
    return all;
}();

} // namespace warren
