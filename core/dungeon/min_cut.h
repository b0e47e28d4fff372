// The fewest cells that leave no way from one side to the other.
#pragma once

#include "core/analysis/ways.h"
#include <functional>

namespace warren {

enum class CutRole : std::uint8_t { Before, Between, Uncuttable, Beyond };

/// `between` lists the vertices that are Between or Uncuttable, ascending. None that is Before may lie beside
/// one that is Beyond. Of the smallest cuts this is the nearest to Before. Nothing if it has more than `most`
/// cells.
std::optional<std::vector<Ways::Vertex>> minimumCut(const Ways& ways, std::span<const Ways::Vertex> between,
                                                    const std::function<CutRole(Ways::Vertex)>& roleOf,
                                                    int most);

} // namespace warren
