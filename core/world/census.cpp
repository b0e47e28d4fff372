#include "core/world/census.h"

namespace warren {

std::int64_t figureOf(const Census& census, CensusKey key)
{
    const auto found = census.find(key);
    return found == census.end() ? 0 : found->second;
}

std::int64_t totalOf(const Census& census, Figure figure, SpeciesId species)
{
    std::int64_t total = 0;
    const auto end = census.upper_bound({figure, species, UINT8_MAX});
    for (auto entry = census.lower_bound({figure, species, 0}); entry != end; ++entry)
        total += entry->second;
    return total;
}

Census censusBetween(const Census& earlier, const Census& later)
{
    Census between;
    for (const auto& [key, total] : later)
        if (const std::int64_t more = total - figureOf(earlier, key); more > 0)
            between.emplace_hint(between.end(), key, more);
    return between;
}

} // namespace warren
