#include "widgets/map/swatches.h"

#include "widgets/map/renderer.h"
#include "widgets/map/tokens.h"

#include <QPainter>

namespace warren {

QRgb surfaceColor(const Design& design, Surface surface)
{
    return flatColor(tileOf(surface), design);
}

Art surfaceArt(const Design& design, Surface surface)
{
    return tileArt(tileOf(surface), design, Figuring::Sprites);
}

QIcon surfaceIcon(const Design& design, Surface surface)
{
    // Rock and gaps are as dark as the dark theme.
    return iconOf(tileArt(sampleOf(surface), design, Figuring::Sprites), Qt::gray);
}

QIcon objectIcon(const Object& object)
{
    return iconOf(tokenArt(tokenOf(object)));
}

QIcon iconOf(Art art, QColor outline)
{
    std::ranges::replace(art.pixels, QRgb{0}, flatColor(static_cast<std::uint8_t>(Terrain::Rock), nullptr));
    QIcon result;
    for (const int side : {16, 24, 32, 48, 64, 96}) {
        QPixmap pixmap = QPixmap::fromImage(imageOf(art, {side, side}));
        if (outline.isValid()) {
            QPainter painter(&pixmap);
            painter.setPen(outline);
            painter.drawRect(0, 0, side - 1, side - 1);
        }
        result.addPixmap(pixmap);
        result.addPixmap(pixmap, QIcon::Selected);
    }
    return result;
}

} // namespace warren
