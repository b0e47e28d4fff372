// Blending rows of pixels, without the cost of a QPainter.
#pragma once

#include <QRgb>

#include <bit>
#include <cstdint>
#include <cstring>

namespace warren {

/// Four pixels, which the compiler keeps in one vector register on any processor that has them.
using Quad = QRgb __attribute__((vector_size(4 * sizeof(QRgb))));

inline Quad loadQuad(const QRgb* pixels)
{
    Quad quad;
    std::memcpy(&quad, pixels, sizeof quad);
    return quad;
}

inline void storeQuad(QRgb* pixels, Quad quad)
{
    std::memcpy(pixels, &quad, sizeof quad);
}

inline QRgb faded(QRgb color, std::uint32_t alpha)
{
    return ((color & 0xff00ff) * alpha >> 8 & 0xff00ff) | ((color >> 8 & 0xff00ff) * alpha & 0xff00ff00);
}

/// Lays premultiplied pixels over opaque ones.
inline void cover(QRgb* to, const QRgb* from, int count)
{
    using Halves = std::uint16_t __attribute__((vector_size(sizeof(Quad))));
    for (; count >= 4; count -= 4, to += 4, from += 4) {
        const Quad top = loadQuad(from);
        const Quad below = loadQuad(to);
        const Quad clear = 256 - (top >> 24);
        const auto weights = std::bit_cast<Halves>(clear | clear << 16);
        const auto redBlue = std::bit_cast<Quad>(std::bit_cast<Halves>(below & 0xff00ff) * weights >> 8);
        const auto green = std::bit_cast<Quad>(std::bit_cast<Halves>(below >> 8 & 0xff) * weights) & 0xff00;
        storeQuad(to, (top + redBlue + green) | 0xff000000);
    }
    for (int x = 0; x < count; ++x)
        to[x] = (from[x] + faded(to[x], 256 - qAlpha(from[x]))) | 0xff000000;
}

} // namespace warren
