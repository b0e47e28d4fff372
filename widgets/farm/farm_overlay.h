// What a map shows of a farm: its zones, stores and barred doors, what is being carried, and the danger
// around the keeper.
#pragma once

#include "widgets/map/tool.h"

namespace warren {

class KeeperGame;

class FarmOverlay : public Overlay {
public:
    FarmOverlay(KeeperGame& game, MapView& map);

    void paint(QPainter& painter, const MapView& map) override;

private:
    const KeeperGame& game_;
};

} // namespace warren
