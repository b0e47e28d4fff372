// What has happened to a farm's crops lately.
#pragma once

#include "core/world/encoding.h"
#include "core/world/units.h"

#include <algorithm>
#include <vector>

namespace warren {

constexpr Tick kYieldTicks = 1000;

struct Recent {
    struct Entry {
        Tick tick = 0;
        SpeciesId species = kNoSpecies;
        std::int32_t count = 0;
        std::int64_t amount = 0; // What that many give.

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries; // Oldest first.

    void add(Tick now, SpeciesId species, std::int64_t amount, std::int32_t count = 1)
    {
        auto entry = entries.rbegin();
        while (entry != entries.rend() && entry->tick == now && entry->species != species)
            ++entry;
        Entry& sum = entry != entries.rend() && entry->tick == now
                         ? *entry
                         : entries.emplace_back(Entry{now, species});
        sum.count += count;
        sum.amount += amount;
    }

    /// Leaves the last kYieldTicks ticks.
    void forget(Tick now)
    {
        entries.erase(entries.begin(), std::ranges::find_if(entries, [&](const Entry& entry) {
                          return entry.tick > now - kYieldTicks;
                      }));
    }

    struct Sum {
        std::int64_t count = 0;
        std::int64_t amount = 0;
    };

    /// Of one species, or with kNoSpecies of all.
    Sum of(SpeciesId species = kNoSpecies) const
    {
        Sum sum;
        for (const Entry& entry : entries)
            if (species == kNoSpecies || entry.species == species)
                sum = {sum.count + entry.count, sum.amount + entry.amount};
        return sum;
    }

    bool operator==(const Recent&) const = default;
};

template <>
inline constexpr bool kStoredInColumns<Recent::Entry> = true;

template <class Io>
void describe(Io& io, Recent::Entry& entry)
{
    io(1, entry.tick);
    io(2, entry.species);
    io(3, entry.count);
    io(4, entry.amount);
}

template <class Io>
void describe(Io& io, Recent& recent)
{
    io(1, recent.entries);
}

} // namespace warren
