// One floor, as it was read from a file of any format.
#pragma once

#include "core/formats/art/choice.h"
#include "core/language/drawn_level.h"

namespace warren {

struct LevelFile : DrawnLevel {
    Warnings warnings;
    std::vector<std::string> tilesets; // The files beside it that it depends on, pictures too.
    std::optional<TilesetChoice> art;
};

/// Leaves out what lies off the level, with a warning. Throws InputError if there are too many objects.
void checkContents(LevelFile& file, const std::string& path);

/// Moves the object or the marker that is this start or exit, or else adds the marker.
void moveEnd(LevelContents& contents, const Marker& end);

} // namespace warren
