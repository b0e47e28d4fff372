// What a picture holds and where, for each of its formats to follow.
#pragma once

#include "widgets/map/art.h"
#include "widgets/map/picture.h"

#include <QFont>
#include <QImage>
#include <QRect>

namespace warren {

/// In pixels, when no scale is given.
constexpr int kUsualPictureSide = 2048;
constexpr int kUsualAnimationSide = 1024;

/// Of objects, in a legend.
constexpr std::size_t kMostSortsShown = 48;

struct PictureLayout {
    struct Entry {
        QString name;
        Art art;
        Glyph glyph;
        QImage own; // From the user's tileset, to show instead.
        QRect swatch;
        QPoint baseline;
    };

    Scene scene; // It has a rim around the area, by which walls are shaded.
    Rect area;
    int scale = 1;
    QSize cell; // As wide as the scale.
    OwnArtPtr art;
    QSize size; // With the legend, which is to the right of the level.
    QFont font;
    std::vector<Entry> legend;

    QSize levelSize() const { return {area.width * cell.width(), area.height * cell.height()}; }
};

/// Rock, floor and door; a plain gap if the scene has one; and the kinds of its design.
std::vector<Surface> surfacesOf(const Scene& scene);

/// The width of the art's tiles, or else the largest usual scale at which the area's longer side is within
/// `pixels`.
int scaleToFit(Size level, const PictureOptions& options, int pixels);

/// Throws as checkPicture does. The design has to outlive it.
PictureLayout layOut(const World& world, const Design& design, const PictureOptions& options);

/// Of the layout's whole size, and without its legend.
QImage levelImageOf(const PictureLayout& layout, bool glyphs);

} // namespace warren
