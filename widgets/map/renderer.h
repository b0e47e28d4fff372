// Draws a scene into an image, for the screen and for files alike.
#pragma once

#include "widgets/map/art.h"

#include <QImage>

#include <deque>
#include <map>
#include <span>

namespace warren {

class OwnTiles;
struct OwnArt;
using OwnArtPtr = std::shared_ptr<const OwnArt>;

/// Where a level lies in an image, in the image's pixels.
struct Placement {
    QPointF origin; // The corner of cell (0, 0).
    double zoom = 1;
    double zoomDown = zoom; // Another for tiles that are not square.
};

/// How a creature is drawn on its way from cell to cell.
struct Movement {
    QPointF shift; // In cells, from its own.
    Facing facing = 0;
};

/// Scaled without blur, unless it has to shrink.
QImage crisplyScaled(const QImage& image, QSize size);
QImage imageOf(const Art& art, QSize size);
QImage imageOf(const Glyph& glyph, QSize size);
/// A dark line around a sprite lifts it off whatever it stands on.
QImage outlined(const QImage& sprite, int width);

/// It keeps the tiles that it has made, so use one for a series of frames.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Null for Warren's own. Glyphs win over it.
    void setArt(OwnArtPtr art);
    /// Whether it has drawn a cell that none of that art's tiles fits.
    bool hasMisfit() const;
    void setGlyphs(bool glyphs);
    bool showsGlyphs() const { return glyphs_; }

    /// Fills an RGB32 image. `movements`, if any, are those of each of the scene's creatures.
    void draw(QImage& image, const Scene& scene, Placement placement,
              std::span<const Movement> movements = {});

private:
    struct Canvas;
    struct Figure {
        QSize size;
        int pitch = 0; // Rows are padded with clear pixels to a multiple of four.
        std::vector<QRgb> pixels;
    };

    static Figure figureOf(const QImage& image, bool faint);
    void lay(const Canvas& canvas, const Figure& figure, Point cellCorner) const;

    void prepare(const DesignPtr& design, QSize cell);
    void prepareColors();
    void drawColors(Canvas& canvas, const Scene& scene);
    void drawTiles(Canvas& canvas, const Scene& scene);
    void drawObjects(Canvas& canvas, const Scene& scene);
    void drawCreatures(Canvas& canvas, const Scene& scene, std::span<const Movement> movements);
    const QRgb* tilePixels(Tile tile, int wider, int taller);
    const QRgb* makeTile(Tile tile, QSize size);
    const QRgb* ownPixels(int stack, Tile coat, int wider, int taller);
    const QRgb* keepTile(const QImage& image);
    QImage ownFigure(std::string_view name) const;
    Figure makeFigure(const Sighting& creature, int frame) const;
    bool lettered() const { return glyphs_ && side_ >= kLeastSprite; }
    Figuring figuring() const { return side_ >= kLeastSprite ? Figuring::Sprites : Figuring::Blobs; }

    bool glyphs_ = false;
    DesignPtr design_;
    OwnArtPtr art_;
    std::unique_ptr<OwnTiles> own_;
    QSize cell_;               // Between whole zooms, some are a pixel wider or taller.
    int side_ = 0;             // Its shorter one.
    std::vector<QRgb> colors_; // By kind and plant, then by ground.
    std::array<QRgb, 256> creatureColors_{};
    std::vector<std::vector<const QRgb*>> tiles_; // By family, shape and size; or by coat, stack and size.
    std::deque<std::vector<QRgb>> tileStore_;
    std::vector<Figure> figures_; // By look, frame and pose.
    std::map<TokenSort, Figure> tokens_;
    int tokenSide_ = 0;
};

} // namespace warren
