// A row of bits, all clear at first, of which two threads may change neighbours at once.
#pragma once

#include "core/engine/indexes/bitboard.h"
#include "core/engine/indexes/zeroed_array.h"

#include <atomic>

namespace warren {

class AtomicBits {
public:
    AtomicBits() = default;
    explicit AtomicBits(std::size_t count) : words_(count / kWordBits + 2) {}

    bool empty() const { return words_.empty(); }
    bool operator[](std::size_t index) const { return (load(index / kWordBits) & bitOf(index)) != 0; }

    void set(std::size_t index)
    {
        if (!(*this)[index])
            std::atomic_ref(words_[index / kWordBits]).fetch_or(bitOf(index), std::memory_order_relaxed);
    }

    /// Fewer than kWordBits in a row.
    void clear(std::size_t first, int count = 1)
    {
        const std::uint64_t run = (std::uint64_t{1} << count) - 1;
        clearIn(first / kWordBits, run << first % kWordBits);
        clearIn(first / kWordBits + 1, run >> 1 >> (kWordBits - 1 - first % kWordBits));
    }

    /// Calls `visit(index)` for those that are set from `first` to `last`, ascending.
    template <class Visit>
    void forEachIn(std::size_t first, std::size_t last, Visit visit) const
    {
        std::uint64_t wanted = -bitOf(first);
        for (std::size_t word = first / kWordBits; word <= last / kWordBits; ++word, wanted = UINT64_MAX) {
            wanted &= word == last / kWordBits ? 2 * bitOf(last) - 1 : UINT64_MAX;
            forEachBit(load(word) & wanted, [&](unsigned bit) { visit(word * kWordBits + bit); });
        }
    }

private:
    static std::uint64_t bitOf(std::size_t index) { return std::uint64_t{1} << index % kWordBits; }

    std::uint64_t load(std::size_t word) const
    {
        return std::atomic_ref(words_[word]).load(std::memory_order_relaxed);
    }

    void clearIn(std::size_t word, std::uint64_t bits)
    {
        if ((load(word) & bits) != 0)
            std::atomic_ref(words_[word]).fetch_and(~bits, std::memory_order_relaxed);
    }

    ZeroedArray<std::uint64_t> words_;
};

} // namespace warren
