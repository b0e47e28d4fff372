// One floor, as it was read from a file of any format.
#pragma once

#include "core/language/drawn_level.h"

namespace warren {

struct LevelFile : DrawnLevel {
    Warnings warnings;
    std::vector<Marker> markers;       // These two are for measuring it. A run takes its scenario's.
    std::vector<Object> objects;       // Without the markers.
    std::vector<std::string> tilesets; // The files beside it that it depends on, pictures too.
};

} // namespace warren
