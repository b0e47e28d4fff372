// What objects look like, and how large they are drawn.
#pragma once

#include "widgets/map/art.h"

#include <QImage>
#include <QRegion>

namespace warren {

/// That of a gate or a key follows from its name, and that of a type that Warren does not know from the type.
QRgb colorOf(const Token& token);
/// On a clear ground.
Art tokenArt(const Token& token);
Glyph glyphOf(const Token& token);
/// Such as "red key".
QString nameOf(const Token& token);

/// For a cell of `side` pixels, which is in the middle of the image. Around it is room for an outline, and
/// for the letter that tells a gate or a key from others.
QImage tokenImage(const Token& token, int side, bool lettered = false);
/// With that letter, if it needs one.
QImage badged(const QImage& picture, const Token& token, int side);

/// In pixels. Far out it is more than a cell, as far as the tokens leave room to see the level.
int tokenSide(const Scene& scene, double zoom);

/// Calls `visit(token)` for the objects, and for the stairs if their tiles are too small to find.
template <class Visit>
void forEachToken(const Scene& scene, double zoom, Visit visit)
{
    if (zoom < kSpriteSide || !scene.detailed)
        std::ranges::for_each(scene.stairs, visit);
    std::ranges::for_each(scene.tokens, visit);
}

/// One of each sort, as far as `most`.
std::vector<Token> sortsOf(const std::vector<Token>& tokens, std::size_t most);

constexpr QRgb kVaultOutline = 0x70ffe9b0; // Not premultiplied.
QRegion vaultOutline(const QRect& pixels, double zoom);

} // namespace warren
