// Keyed random numbers: a draw depends on its key alone, never on what was drawn before it or elsewhere.
#pragma once

#include "core/world/units.h"

#include <cstdint>
#include <span>
#include <utility>

namespace warren {

/// A new key from a key and a label. The halves of a 128-bit product, folded together.
constexpr std::uint64_t keyed(std::uint64_t key, std::uint64_t label)
{
    __extension__ using Wide = unsigned __int128;
    const std::uint64_t counter = key + (label + 1) * 0x9e3779b97f4a7c15ULL;
    const Wide product = static_cast<Wide>(counter) * (counter ^ 0xd1b54a32d192ed03ULL);
    return static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product);
}

/// The draws that follow from one key.
class Random {
public:
    explicit constexpr Random(std::uint64_t key) : key_(key) {}

    constexpr std::uint64_t next() { return keyed(key_, draws_++); }
    constexpr int below(int count)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint32_t>(count)) >> 32);
    }
    constexpr bool happens(Chance chance) { return below(kCertain) < chance; }
    constexpr int in(Range range) { return range.min + below(range.max - range.min + 1); }

    template <class T>
    constexpr void shuffle(std::span<T> items)
    {
        for (auto left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t key_;
    std::uint64_t draws_ = 0;
};

} // namespace warren
