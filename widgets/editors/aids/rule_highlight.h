// Colours the cells of a map on which the selected rule matches now.
#pragma once

#include "widgets/document/scene.h"

#include <QObject>

namespace warren {

class MapView;

/// It borrows the map's tint while a rule that looks at its surroundings is selected.
class RuleHighlight : public QObject {
    Q_OBJECT

public:
    explicit RuleHighlight(MapView& map);

    void setEnabled(bool enabled);

private:
    void refresh();

    MapView& map_;
    bool enabled_ = true;
    std::tuple<SpeciesId, int, std::string> shown_;
    TintPtr own_;
    TintPtr borrowed_;
};

} // namespace warren
