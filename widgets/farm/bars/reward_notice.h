// Tells the player of each milestone as it is reached, with its reward.
#pragma once

class QWidget;

namespace warren {

class KeeperGame;

/// The notice floats over the map until it is dismissed, and the game goes on.
void announceMilestones(KeeperGame& game, QWidget& map);

} // namespace warren
