// Who really ate whom in a span of ticks, and the trophic levels that follow from it.
#pragma once

#include "core/history/chart.h"

#include <vector>

namespace warren {

struct FoodWeb {
    struct Member {
        SpeciesId species = 0;
        double trophicLevel = 1; // 1 if it ate nothing; otherwise one more than the mean of its meals.
    };
    struct Link {
        SpeciesId eater = 0;
        SpeciesId food = 0;
        std::int64_t meals = 0;

        bool operator==(const Link&) const = default;
    };

    Range ticks;                 // What the census' samples cover of the span that was asked for.
    std::vector<Member> members; // Those that ate or were eaten, by species.
    std::vector<Link> links;     // By eater, then by food.
};

/// The span is widened to the nearest samples of the census.
FoodWeb foodWebOf(const Chart& chart, Range ticks);

} // namespace warren
