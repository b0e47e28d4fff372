// A world as a picture or an animation. It needs a QGuiApplication for its fonts, but no window.
#pragma once

#include "core/rules/design.h"
#include "core/world/world.h"

#include <memory>
#include <optional>
#include <string>

class QImage;

namespace warren {

struct PictureOptions {
    int scale = 0;            // Pixels a cell. 0 picks one that suits the area.
    std::optional<Rect> area; // The whole level if there is none.
    bool legend = false;
    bool glyphs = false; // Instead of sprites, at scales that have room for either.
    SpeciesSet hidden;
};

/// Throws InputError if the area misses the level, or the picture would be too large to make.
void checkPicture(Size level, const PictureOptions& options);

/// These throw as checkPicture does.
QImage pictureOf(const World& world, const Design& design, const PictureOptions& options = {});
std::string pngOf(const World& world, const Design& design, const PictureOptions& options = {});
std::string svgOf(const World& world, const Design& design, const PictureOptions& options = {});

/// As SVG if the path ends in `.svg`, and otherwise as PNG. Also throws SaveError.
void savePicture(const std::string& path, const World& world, const Design& design,
                 const PictureOptions& options = {});

/// A looping GIF, written as it is fed. The file appears only when it is finished.
class Animation {
public:
    /// Throws SaveError.
    explicit Animation(const std::string& path, PictureOptions options = {}, int framesPerSecond = 20);
    ~Animation();

    /// Every world has to be of the same size. Throws as checkPicture does, or SaveError.
    void add(const World& world, const Design& design);
    /// Needs at least one frame. Throws SaveError.
    void finish();

private:
    struct Writer;
    std::unique_ptr<Writer> writer_;
};

} // namespace warren
