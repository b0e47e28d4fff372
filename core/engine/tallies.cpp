#include "core/engine/tallies.h"

#include <algorithm>
#include <utility>

namespace warren {

Tallies::Tallies(const Design& design)
    : populations(design.species.size()),
      details_(
          std::max({design.species.size(), design.roster.causes.size(), design.roster.activities.size()}))
{
    for (const Species& species : design.species)
        details_ = std::max(details_, species.rules.size());
    figures_.resize(design.species.size() * kFigures * details_);
}

void Tallies::handIn(Census& census)
{
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        if (figures_[i] == 0)
            continue;
        const CensusKey key{static_cast<Figure>(i / details_ % kFigures),
                            static_cast<SpeciesId>(i / details_ / kFigures),
                            static_cast<std::uint8_t>(i % details_)};
        census[key] += std::exchange(figures_[i], 0);
    }
}

} // namespace warren
