#include "widgets/editors/sprites/sprite_edits.h"

#include "core/language/keys.h"

#include <fmt/format.h>

#include <cmath>

namespace warren {
namespace {

std::vector<Point> pixelsTouched(const Sprite& sprite, Point pixel, SpritePen pen)
{
    if (!Size{sprite.side, sprite.side}.contains(pixel))
        return {};
    if (!pen.mirrors)
        return {pixel};
    return {pixel, {sprite.side - 1 - pixel.x, pixel.y}};
}

template <class SignAt>
std::string frameFrom(int side, SignAt signAt)
{
    std::string pixels;
    forEachCell({0, 0, side, side}, [&](Point pixel) { pixels += signAt(pixel.x, pixel.y); });
    return pixels;
}

/// A tie goes to a colour, so that thin lines survive.
char commonestOf(const std::string& signs)
{
    return std::ranges::max(
        signs, {}, [&](char sign) { return std::pair(std::ranges::count(signs, sign), sign != kClearSign); });
}

} // namespace

void drawLine(Sprite& sprite, int frame, Point from, Point to, SpritePen pen)
{
    const Point span = to - from;
    const int steps = std::max({std::abs(span.x), std::abs(span.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int length) {
            return static_cast<int>(std::lround(1. * length * step / steps));
        };
        for (const Point pixel : pixelsTouched(sprite, from + Point{along(span.x), along(span.y)}, pen))
            sprite.frames[frame][pixel.y * sprite.side + pixel.x] = pen.sign;
    }
}

void fillFrom(Sprite& sprite, int frame, Point start, SpritePen pen)
{
    std::string& pixels = sprite.frames[frame];
    const auto signAt = [&](Point pixel) -> char& { return pixels[pixel.y * sprite.side + pixel.x]; };
    for (const Point seed : pixelsTouched(sprite, start, pen)) {
        const char old = signAt(seed);
        for (std::vector<Point> open{seed}; old != pen.sign && !open.empty();) {
            const Point pixel = open.back();
            open.pop_back();
            if (!Size{sprite.side, sprite.side}.contains(pixel) || signAt(pixel) != old)
                continue;
            signAt(pixel) = pen.sign;
            for (const Point side : kSides)
                open.push_back(pixel + side);
        }
    }
}

void flipFrame(Sprite& sprite, int frame, Qt::Orientation way)
{
    const int side = sprite.side;
    std::string& pixels = sprite.frames[frame];
    pixels = frameFrom(side, [&](int x, int y) {
        return pixels[way == Qt::Horizontal ? y * side + side - 1 - x : (side - 1 - y) * side + x];
    });
}

void shiftFrame(Sprite& sprite, int frame, Point step)
{
    const int side = sprite.side;
    std::string& pixels = sprite.frames[frame];
    pixels = frameFrom(side, [&](int x, int y) {
        return pixels[(y - step.y + side) % side * side + (x - step.x + side) % side];
    });
}

void resizeSprite(Sprite& sprite, int side)
{
    const int old = std::exchange(sprite.side, side);
    for (std::string& pixels : sprite.frames)
        pixels = frameFrom(side, [&](int x, int y) {
            const int corner = y * old / side * old + x * old / side;
            return side < old ? commonestOf(pixels.substr(corner, 2) + pixels.substr(corner + old, 2))
                              : pixels[corner];
        });
}

char addColor(Sprite& sprite, std::uint32_t color)
{
    for (const auto& [sign, known] : sprite.palette)
        if (known == color)
            return sign;
    if (std::ssize(sprite.palette) >= kMaxSpriteColors)
        throw InputError(fmt::format("a sprite can have at most {} colours of its own", kMaxSpriteColors));
    const char sign =
        *std::ranges::find_if(kPaletteSigns, [&](char one) { return !sprite.palette.contains(one); });
    sprite.palette[sign] = color;
    return sign;
}

void removeColor(Sprite& sprite, char sign)
{
    sprite.palette.erase(sign);
    for (std::string& pixels : sprite.frames)
        std::ranges::replace(pixels, sign, kClearSign);
}

} // namespace warren
