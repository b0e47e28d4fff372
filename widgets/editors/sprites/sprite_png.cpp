#include "widgets/editors/sprites/sprite_png.h"

#include "core/io/disk.h"
#include "core/language/keys.h"
#include "core/language/sprite_text.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"
#include "widgets/editors/sprites/sprite_edits.h"
#include "widgets/map/art.h"

#include <QBuffer>
#include <QImageReader>
#include <fmt/format.h>

#include <set>

namespace warren {
namespace {

constexpr std::int64_t kMaxSpritePngBytes = 4 << 20;

/// Pixels cannot tell two signs of one colour apart, so the file also has the sprite's text under this key.
constexpr const char* kSpriteTextKey = "Warren sprite";

/// The size is checked first, so that a huge picture is never unpacked.
QImage decodedStrip(const std::string& path)
{
    QByteArray bytes = QByteArray::fromStdString(readFile(path, kMaxSpritePngBytes));
    if (!bytes.startsWith("\x89PNG"))
        throw InputError({path}, "is not a PNG");
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    const QSize size = reader.size();
    const int side = size.height();
    if (size.isValid() && ((side != kSpriteSide && side != kLargeSpriteSide) || size.width() % side != 0 ||
                           size.width() / side > kMaxSpriteFrames))
        throw InputError({path},
                         fmt::format("is {0}x{1}, but a sprite is a row of up to {2} frames, each "
                                     "{3}x{3} or {4}x{4}",
                                     size.width(), side, kMaxSpriteFrames, kSpriteSide, kLargeSpriteSide));
    QImage strip = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (strip.isNull())
        throw InputError({path}, "is damaged, and cannot be read as a PNG");
    forEachCell({0, 0, strip.width(), side}, [&](Point at) {
        const int alpha = qAlpha(strip.pixel(at.x, at.y));
        if (alpha == 0)
            strip.setPixel(at.x, at.y, 0);
        else if (alpha != 255)
            throw InputError({path}, fmt::format("the pixel at {}, {} is partly see-through, but a sprite's "
                                                 "are solid or clear",
                                                 at.x, at.y));
    });
    return strip;
}

bool haveSamePixels(const QImage& one, const QImage& other)
{
    return one.size() == other.size() &&
           std::equal(one.constBits(), one.constBits() + one.sizeInBytes(), other.constBits());
}

/// None if another program has changed the pixels since, or the text.
std::optional<Sprite> spriteNotedIn(const QImage& strip, QRgb color)
try {
    Sprite noted = spriteOf(parseYaml(strip.text(kSpriteTextKey).toStdString(), {}));
    return haveSamePixels(stripOf(noted, color), strip) ? std::optional(std::move(noted)) : std::nullopt;
} catch (const InputError&) {
    return std::nullopt;
}

} // namespace

QImage stripOf(const Sprite& sprite, QRgb color)
{
    const int side = sprite.side;
    QImage strip(side * sprite.frameCount(), side, QImage::Format_ARGB32);
    for (int frame = 0; frame < sprite.frameCount(); ++frame) {
        const Art art = spriteArt(sprite, color, frame);
        forEachCell({0, 0, side, side},
                    [&](Point at) { strip.setPixel(frame * side + at.x, at.y, art[at]); });
    }
    return strip;
}

void saveSpritePng(const std::string& path, const Sprite& sprite, QRgb color)
{
    QImage strip = stripOf(sprite, color);
    strip.setText(kSpriteTextKey, QString::fromStdString(flowYaml(spriteNode(sprite))));
    QBuffer buffer;
    if (!strip.save(&buffer, "PNG"))
        throw SaveError(path, "the picture could not be encoded");
    saveFile(path, buffer.data().toStdString());
}

Sprite readSpritePng(const std::string& path, const Sprite& replaced, QRgb color)
{
    const QImage strip = decodedStrip(path);
    if (std::optional<Sprite> noted = spriteNotedIn(strip, color))
        return *std::move(noted);

    const int side = strip.height();
    std::map<QRgb, char> signs;
    for (const char sign : kInkSigns)
        signs.try_emplace(colorOfSign({}, sign, color), sign);
    std::set<QRgb> own;
    forEachCell({0, 0, strip.width(), side}, [&](Point at) {
        if (!signs.contains(strip.pixel(at.x, at.y)))
            own.insert(strip.pixel(at.x, at.y));
    });
    if (std::ssize(own) > kMaxSpriteColors)
        throw InputError({path}, fmt::format("has {} colours beside the standard shades, but a sprite can "
                                             "have at most {}",
                                             own.size(), kMaxSpriteColors));

    Sprite sprite{side, std::vector<std::string>(strip.width() / side), replaced.palette, replaced.ticks};
    std::erase_if(sprite.palette,
                  [&](const auto& entry) { return !own.contains(entry.second | 0xff000000); });
    for (const QRgb pixel : own)
        signs[pixel] = addColor(sprite, pixel & RGB_MASK);
    forEachCell({0, 0, strip.width(), side},
                [&](Point at) { sprite.frames[at.x / side] += signs[strip.pixel(at.x, at.y)]; });
    return sprite;
}

} // namespace warren
