// Terrain and objects as the map draws them, for lists and buttons.
#pragma once

#include "widgets/map/art.h"

#include <QIcon>

namespace warren {

/// Its colour on a map that is seen from far out.
QRgb surfaceColor(const Design& design, Surface surface);
/// A tile that can lie beside others of its sort, as in a tileset.
Art surfaceArt(const Design& design, Surface surface);

QIcon surfaceIcon(const Design& design, Surface surface);
QIcon objectIcon(const Object& object);
/// Sharp at the usual sizes. Where the art is clear it has the colour of rock, as on the map.
QIcon iconOf(Art art, QColor outline = {});

} // namespace warren
