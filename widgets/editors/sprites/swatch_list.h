// Small squares side by side, of which one is chosen: a sprite's colours, or its frames.
#pragma once

#include "widgets/map/art.h"

#include <QListWidget>

namespace warren {

class SwatchList : public QListWidget {
public:
    struct Swatch {
        Art art;
        QString name;
    };

    /// It has room for `grid` of them.
    SwatchList(int side, QSize grid);

    /// Emits nothing.
    void showSwatches(const std::vector<Swatch>& swatches, int current);
};

} // namespace warren
