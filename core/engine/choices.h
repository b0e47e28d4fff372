// Random choices among a few things, in one look-up each.
#pragma once

#include "core/world/geometry.h"
#include "core/world/random.h"

namespace warren {

/// The index of a random one of the set bits. There has to be one.
inline int randomBit(std::uint8_t bits, std::uint64_t draw)
{
    struct Choices {
        std::uint8_t count = 0;
        std::array<std::uint8_t, 8> bits{};
    };
    static constexpr auto kChoices = [] {
        std::array<Choices, 256> table{};
        for (unsigned byte = 0; byte < table.size(); ++byte)
            for (std::uint8_t bit = 0; bit < 8; ++bit)
                if (((byte >> bit) & 1) != 0)
                    table[byte].bits[table[byte].count++] = bit;
        return table;
    }();
    return kChoices[bits].bits[scaled(draw, kChoices[bits].count)];
}

/// The same for one of four sides, with a look-up fewer.
inline Facing randomSide(unsigned sides, std::uint64_t draw)
{
    constexpr int kEvenly = 12; // Shared out evenly among one to four sides.
    static constexpr auto kChoices = [] {
        std::array<std::array<Facing, 16>, 16> table{};
        for (unsigned set = 1; set < table.size(); ++set)
            for (int choice = 0, side = 0; choice < kEvenly; side = (side + 1) % 4)
                if (((set >> side) & 1) != 0)
                    table[set][choice++] = static_cast<Facing>(side);
        return table;
    }();
    return kChoices[sides][scaled(draw, kEvenly)];
}

/// The four, in some order.
using Sides = std::array<Facing, 4>;

inline Sides shuffledSides(Random random)
{
    Sides sides{0, 1, 2, 3};
    random.shuffle(std::span<Facing>(sides));
    return sides;
}

} // namespace warren
