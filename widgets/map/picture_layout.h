// What a picture holds and where, for each of its formats to follow.
#pragma once

#include "widgets/map/art.h"
#include "widgets/map/picture.h"

#include <QFont>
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
        QRect swatch;
        QPoint baseline;
    };

    Scene scene; // It has a rim of one cell around the area, by which walls are shaded.
    Rect area;
    int scale = 1;
    QSize size; // With the legend, which is to the right of the level.
    QFont font;
    std::vector<Entry> legend;
};

/// Rock, floor and door; a plain gap if the scene has one; and the kinds of its design.
std::vector<Surface> surfacesOf(const Scene& scene);

/// The largest usual scale at which the area's longer side is within `pixels`.
int scaleToFit(Size level, const PictureOptions& options, int pixels);

/// Throws as checkPicture does. The design has to outlive it.
PictureLayout layOut(const World& world, const Design& design, const PictureOptions& options);

} // namespace warren
