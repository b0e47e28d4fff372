// A level, or all floors of a dungeon, as a small picture to choose by.
#pragma once

#include "core/language/design.h"
#include "core/world/world.h"

#include <QImage>

namespace warren {

/// Terrain in strong contrast, with stairs and objects but nothing that lives, because it is the layout that
/// is being chosen. Floors are in reading order. For any thread.
QImage thumbnailOf(const DungeonView& floors, const Design& design, QSize size);

} // namespace warren
