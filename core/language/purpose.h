// What a scenario can be for. Lists of examples are grouped by it, in this order.
#pragma once

#include <array>
#include <string_view>

namespace warren {

struct Purpose {
    std::string_view name; // As a scenario's `purpose` gives it.
    std::string_view title;
    std::string_view about;
};

/// The last is that of a scenario that names none.
constexpr std::array<Purpose, 6> kPurposes{{
    {"levels", "Make levels", "Creatures dig a level that you can export to your game."},
    {"ecosystem", "Watch an ecosystem",
     "Plants, grazers and hunters live in a level, and its shape decides who thrives."},
    {"evolution", "Evolution", "Traits are inherited, and selection does the rest."},
    {"classic", "Classic models", "Well-known agent-based models, with rules that you can read and change."},
    {"play", "Play", "Keep a farm in the dungeon, by hand or by giving orders."},
    {"other", "Other", "Scenarios of no one kind."},
}};

} // namespace warren
