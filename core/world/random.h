// Keyed random numbers: a draw depends on its key alone, never on what was drawn before it or elsewhere.
#pragma once

#include "core/world/units.h"

#include <cstdint>
#include <span>
#include <utility>

namespace warren {

/// A new key from a key and a label, by SplitMix64's finaliser.
constexpr std::uint64_t keyed(std::uint64_t key, std::uint64_t label)
{
    std::uint64_t bits = key + (label + 1) * 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31);
}

/// A number from 0 to `count` - 1, from the high half of random bits.
constexpr int scaled(std::uint64_t bits, int count)
{
    return static_cast<int>(((bits >> 32) * static_cast<std::uint32_t>(count)) >> 32);
}

/// The draws that follow from one key.
class Random {
public:
    explicit constexpr Random(std::uint64_t key) : key_(key) {}

    constexpr std::uint64_t next() { return keyed(key_, draws_++); }
    constexpr int below(int count) { return scaled(next(), count); }
    constexpr bool happens(Chance chance) { return below(kCertain) < chance; }
    constexpr int in(Range range) { return range.min + below(range.max - range.min + 1); }

    /// Many draws, of which only the high 40 bits are good. A linear congruential step is enough between
    /// well-mixed starts, and costs a third of a draw.
    class Run {
    public:
        explicit constexpr Run(Random& random) : bits_(random.next()) {}

        constexpr std::uint64_t next()
        {
            return bits_ = bits_ * 6364136223846793005ULL + 1442695040888963407ULL;
        }

    private:
        std::uint64_t bits_;
    };

    template <class T>
    constexpr void shuffle(std::span<T> items)
    {
        Run draws(*this);
        for (auto left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[scaled(draws.next(), left)]);
    }

private:
    std::uint64_t key_;
    std::uint64_t draws_ = 0;
};

} // namespace warren
