// A sprite as a PNG: its frames side by side, a pixel for a pixel.
#pragma once

#include "core/language/look.h"

#include <QImage>

namespace warren {

/// `color` is its owner's, here and below.
QImage stripOf(const Sprite& sprite, QRgb color);

/// Throws SaveError.
void saveSpritePng(const std::string& path, const Sprite& sprite, QRgb color);

/// A pixel that has a shade of `color` follows that colour from then on. What the file does not say, such as
/// how long a frame lasts, is as in `replaced`. Throws InputError.
Sprite readSpritePng(const std::string& path, const Sprite& replaced, QRgb color);

} // namespace warren
