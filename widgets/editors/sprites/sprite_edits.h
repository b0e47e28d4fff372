// What the tools do to a sprite.
#pragma once

#include "core/language/look.h"
#include "core/world/geometry.h"

#include <Qt>

namespace warren {

struct SpritePen {
    char sign = '#';
    bool mirrors = false; // Whatever it does, it also does on the other side of the vertical axis.
};

/// One pixel wide, and without gaps. Either end may lie outside the sprite.
void drawLine(Sprite& sprite, int frame, Point from, Point to, SpritePen pen);
/// The pixels that have the sign of `start`, and join it at their sides.
void fillFrom(Sprite& sprite, int frame, Point start, SpritePen pen);

void flipFrame(Sprite& sprite, int frame, Qt::Orientation way);
/// What leaves at one edge comes back at the other.
void shiftFrame(Sprite& sprite, int frame, Point step);
/// Doubles or halves every frame. Of four pixels, halving keeps the commonest.
void resizeSprite(Sprite& sprite, int side);

/// Returns its sign, which is an old one if the palette has the colour. Throws InputError if that is full.
char addColor(Sprite& sprite, std::uint32_t color);
/// Its pixels become clear.
void removeColor(Sprite& sprite, char sign);

} // namespace warren
