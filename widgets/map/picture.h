// A world as a picture or an animation. It needs a QGuiApplication for its fonts, but no window.
#pragma once

#include "core/history/history.h"
#include "widgets/document/scene.h"

#include <QSize>

#include <optional>
#include <string>

class QImage;

namespace warren {

struct OwnArt;
using OwnArtPtr = std::shared_ptr<const OwnArt>;

constexpr int kMaxScale = 256;

struct PictureOptions {
    int scale = 0;            // Pixels a cell. 0 picks the tiles' own width, or one that suits the area.
    std::optional<Rect> area; // The whole level if there is none.
    bool legend = false;
    bool glyphs = false; // Instead of sprites, at scales that have room for either.
    SpeciesSet hidden;
    TintPtr tint;                 // The overlay, or null.
    std::optional<OwnArtPtr> art; // Null for Warren's own. With none, the design's tileset is opened.

    /// What it is drawn with, once that is known. Glyphs win over a tileset.
    OwnArtPtr ownArt() const { return glyphs ? nullptr : art.value_or(nullptr); }
};

/// Opens the design's tileset, unless the art has been given. Throws InputError.
PictureOptions withArtOf(const Design& design, PictureOptions options);

/// In pixels. It has the shape of a tile.
QSize cellSizeOf(Size level, const PictureOptions& options);

/// Throws InputError if the area misses the level, or the picture would be too large to make.
void checkPicture(Size level, const PictureOptions& options);

/// These throw as withArtOf and checkPicture do.
QImage pictureOf(const World& world, const Design& design, const PictureOptions& options = {});
std::string pngOf(const World& world, const Design& design, const PictureOptions& options = {});
std::string svgOf(const World& world, const Design& design, const PictureOptions& options = {});

/// SVG if the path ends in `.svg`, and otherwise PNG.
std::string pictureBytesFor(const std::string& path, const World& world, const Design& design,
                            const PictureOptions& options = {});

constexpr int kMaxAnimationFrames = 10'000;
constexpr int kMaxAnimationRate = 50; // Browsers slow down anything faster.

struct AnimationSpan {
    Range ticks;
    int frames = 0; // At most. They are spread evenly, from the first tick to the last.
    int framesPerSecond = 0;
};

/// A span of the current branch as a looping GIF. If `progress` stops it, no file is written. Throws as
/// checkPicture does, or SaveError.
void saveAnimation(const std::string& path, History history, const AnimationSpan& span,
                   PictureOptions options = {}, const Progress& progress = {});

} // namespace warren
