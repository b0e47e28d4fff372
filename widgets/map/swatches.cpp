#include "widgets/map/swatches.h"

#include "widgets/map/renderer.h"
#include "widgets/map/tokens.h"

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
    return iconOf(tileArt(sampleOf(surface), design, Figuring::Sprites));
}

QIcon objectIcon(const Object& object)
{
    return iconOf(tokenArt(tokenOf(object)));
}

QIcon iconOf(Art art)
{
    std::ranges::replace(art, QRgb{0}, flatColor(static_cast<std::uint8_t>(Terrain::Rock), nullptr));
    QIcon result;
    for (const int side : {16, 24, 32, 48, 64, 96}) {
        const QPixmap pixmap = QPixmap::fromImage(imageOf(art, {side, side}));
        result.addPixmap(pixmap);
        result.addPixmap(pixmap, QIcon::Selected);
    }
    return result;
}

} // namespace warren
