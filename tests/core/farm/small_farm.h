// A farm on a level that is drawn as text, with the shipped farm species.
#pragma once

#include "core/farm/play/moves.h"

#include <QStringList>

namespace warren::test {

/// In `rows`, `@` is the keeper, `f` a farmhand, `c` a ripe crop that never spreads, `t` thicket, `s` a snail
/// that stays where it is and `M` a mastiff. `farm` holds more entries for a flow map, and `rest` more keys.
DesignPtr smallFarm(const QStringList& rows, const std::string& orders = "", const std::string& farm = "",
                    const std::string& rest = "");

/// Makes the moves, and does not wait for the scenario's ticks to run out.
PlayedGame play(History& history, const std::string& moves);

std::int64_t stockOf(const Simulation& simulation);

} // namespace warren::test
