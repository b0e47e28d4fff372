// A Tiled tileset in flat colours, so that a picture's pixels tell which tile was drawn.
#pragma once

#include <QRgb>
#include <QSize>
#include <QString>

namespace warren::test {

/// A tile of a mixed or edge set has 3x3 parts: `rock` where it joins and in the middle, and elsewhere kRim.
/// One of a corner set has four, of `rock` or kFloor. The tiles of floor differ in their first pixel.
struct DrawnTileset {
    static constexpr QRgb kRim = 0xffe0e040;
    static constexpr QRgb kFloor = 0xffc0a080;
    static constexpr QRgb kFigure = 0xffff00ff; // In the middle of the tiles for sheep, grass and chests.

    QString type = "mixed";
    QSize tile{12, 12};
    int gap = 0; // Its margin and its spacing.
    QRgb rock = 0xff2040a0;
    QString rockName = "rock";
    int joinedTiles = 256; // At most.
    QString more;          // Further XML.

    /// Writes tiles.tsx and tiles.png, and returns the path of the first.
    QString writeTo(const QString& folder) const;
};

} // namespace warren::test
