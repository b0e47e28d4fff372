// What a map shows of a farm: its zones, its barred doors, and where the keeper would be in danger.
#pragma once

#include "widgets/document/scene.h"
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

TintPtr dangerTint();

} // namespace warren
