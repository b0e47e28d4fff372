// The keeper's keys. The map's keyboard and the bar's buttons both come from this list.
#pragma once

#include "widgets/farm/keeper_game.h"

namespace warren {

struct KeeperCommand {
    Qt::Key key = Qt::Key_unknown;
    QString name; // For its button.
    QString text;
    QString tip;
    QString refusal; // Why it would be refused now, if it would.
    /// `more` is for Shift. Empty for the one that asks which zone to paint.
    std::function<void(bool more, bool keyIsHeld)> run;
};

/// Those that the farm offers now.
std::vector<KeeperCommand> keeperCommands(KeeperGame& game);

/// "Pick up toad", "Hire (20)".
QString captionOfOffer(const Offer& offer, const Design& design);

} // namespace warren
