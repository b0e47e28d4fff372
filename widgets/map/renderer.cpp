#include "widgets/map/renderer.h"

#include <QFontDatabase>
#include <QPainter>

#include <cmath>
#include <cstring>

namespace warren {
namespace {

constexpr int kCreatureColors = 16 * 256; // Where they start in the table.
constexpr int kChunk = 8;                 // Tiles are copied this many pixels at a time, past their ends.
constexpr int kPoses = 4;

/// The first pixel of a cell along one axis.
int edgeOf(double origin, double zoom, int cell)
{
    return static_cast<int>(std::floor(origin + cell * zoom + 0.5));
}

/// The cell that holds a pixel, as edgeOf() divides them.
int cellUnder(double origin, double zoom, int pixel)
{
    return static_cast<int>(std::ceil((pixel + 0.5 - origin) / zoom)) - 1;
}

QRgb faded(QRgb color, std::uint32_t alpha)
{
    return ((color & 0xff00ff) * alpha >> 8 & 0xff00ff) | ((color >> 8 & 0xff00ff) * alpha & 0xff00ff00);
}

QImage imageOfGlyph(const Glyph& glyph, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(glyph.ground);
    QFont font("DejaVu Sans Mono");
    font.setStyleHint(QFont::Monospace);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setBold(true);
    font.setPixelSize(std::min(size.width(), size.height()) * 9 / 10);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(glyph.color);
    painter.drawText(image.rect(), Qt::AlignCenter | Qt::TextDontClip, glyph.text);
    return image;
}

/// A dark line around a sprite lifts it off whatever it stands on.
QImage outlined(const QImage& sprite, int width)
{
    QImage shadow = sprite;
    {
        QPainter painter(&shadow);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(shadow.rect(), QColor(8, 7, 10, 150));
    }
    QImage result(sprite.size() + QSize(2 * width, 2 * width), sprite.format());
    result.fill(0);
    QPainter painter(&result);
    for (const Point side : kSides)
        painter.drawImage(width + side.x * width, width + side.y * width, shadow);
    painter.drawImage(width, width, sprite);
    return result;
}

void blit(QImage& image, const QImage& figure, QPoint corner)
{
    const QRect area = QRect(corner, figure.size()) & image.rect();
    const auto* source = reinterpret_cast<const QRgb*>(figure.constBits());
    auto* target = reinterpret_cast<QRgb*>(image.bits());
    const int sourceWidth = figure.width();
    const int targetWidth = image.width();
    const int width = area.width();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QRgb* __restrict from = source + (y - corner.y()) * sourceWidth + area.left() - corner.x();
        QRgb* __restrict to = target + static_cast<std::ptrdiff_t>(y) * targetWidth + area.left();
        for (int x = 0; x < width; ++x)
            to[x] = (from[x] + faded(to[x], 256 - qAlpha(from[x]))) | 0xff000000;
    }
}

} // namespace

QImage imageOf(const Art& art, QSize size)
{
    const QImage image(reinterpret_cast<const uchar*>(art.data()), kSpriteSide, kSpriteSide,
                       QImage::Format_ARGB32_Premultiplied);
    if (size == image.size())
        return image.copy();
    const bool shrinks = size.width() < kSpriteSide || size.height() < kSpriteSide;
    return image.scaled(size, Qt::IgnoreAspectRatio,
                        shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
}

QRgb rampColor(const Tint& tint, int value)
{
    const int last = static_cast<int>(tint.ramp.size()) - 1;
    const int percent = (value - 1) * last * 100 / 254;
    return mixed(tint.ramp[percent / 100].rgb(), tint.ramp[std::min(percent / 100 + 1, last)].rgb(),
                 percent % 100);
}

/// The part of an image that a scene covers, filled a line at a time.
struct Renderer::Canvas {
    Canvas(QImage& image, const Scene& scene, Placement placement)
        : image(image), placement(placement), tint(scene.tint.get())
    {
        const Rect& cells = scene.cells;
        area = QRect(QPoint(left(cells.x), top(cells.y)),
                     QPoint(left(cells.x + cells.width) - 1, top(cells.y + cells.height) - 1));
        area = area.isEmpty() ? QRect() : area & image.rect();
        for (int value = 1; tint && value < 256; ++value)
            washes[value] = faded(rampColor(*tint, value), tint->dimsTheRest ? 192 : 128) | 0xff000000;
    }

    int left(int x) const { return edgeOf(placement.origin.x(), placement.zoom, x); }
    int top(int y) const { return edgeOf(placement.origin.y(), placement.zoom, y); }
    int columnAt(int pixel, Rect cells) const
    {
        return std::clamp(cellUnder(placement.origin.x(), placement.zoom, pixel), cells.x,
                          cells.x + cells.width - 1);
    }
    int rowAt(int pixel, Rect cells) const
    {
        return std::clamp(cellUnder(placement.origin.y(), placement.zoom, pixel), cells.y,
                          cells.y + cells.height - 1);
    }
    QRgb* line(int y) { return reinterpret_cast<QRgb*>(image.scanLine(y)) + area.left(); }

    void fillAround()
    {
        for (int y = 0; y < image.height(); ++y) {
            auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
            const bool crosses = y >= area.top() && y <= area.bottom();
            std::fill(pixels, pixels + (crosses ? area.left() : 0), kBackdrop);
            std::fill(pixels + (crosses ? area.right() + 1 : 0), pixels + image.width(), kBackdrop);
        }
    }

    /// Darkens a line by shifts, which need no multiplying, and adds each pixel's wash.
    void applyTint(QRgb* __restrict pixels, const QRgb* __restrict wash) const
    {
        const int width = area.width();
        const int plainShift = tint->dimsTheRest ? 1 : 0;
        const QRgb plainMask = tint->dimsTheRest ? 0x7f7f7f : 0xffffff;
        const QRgb washedMask = plainMask >> 1 & 0x7f7f7f;
        for (int x = 0; x < width; ++x) {
            const QRgb plain = (pixels[x] >> plainShift & plainMask) | 0xff000000;
            const QRgb washed = (plain >> 1 & washedMask) + wash[x];
            pixels[x] = wash[x] != 0 ? washed : plain;
        }
    }

    QImage& image;
    Placement placement;
    const Tint* tint;
    QRect area;
    std::array<QRgb, 256> washes{};
};

void Renderer::setGlyphs(bool glyphs)
{
    glyphs_ = glyphs;
    design_.reset();
}

void Renderer::prepare(const DesignPtr& design, int side)
{
    if (design == design_ && side == side_)
        return;
    if (design != design_) {
        colors_.resize(kCreatureColors + 256);
        for (int index = 0; index < kCreatureColors; ++index)
            colors_[index] = flatColor(index / 256, plantOf(*design, index % 256));
        for (std::size_t species = 0; species < design->species.size(); ++species)
            colors_[kCreatureColors + species] = mixed(colorOf(design->species[species]), 0xffffffff, 15);
    }
    design_ = design;
    side_ = side;
    tiles_ = {};
    tileStore_.clear();
    figures_.assign(design->species.size() * kPoses, {});
}

void Renderer::draw(QImage& image, const Scene& scene, Placement placement, std::span<const QPointF> shifts)
{
    prepare(scene.design, static_cast<int>(placement.zoom));
    Canvas canvas(image, scene, placement);
    canvas.fillAround();
    if (canvas.area.isEmpty())
        return;
    if (scene.detailed && side_ >= kLeastTile) {
        drawTiles(canvas, scene);
        drawCreatures(image, scene, placement, shifts);
    } else {
        drawColors(canvas, scene);
    }
}

void Renderer::drawColors(Canvas& canvas, const Scene& scene)
{
    const int width = canvas.area.width();
    std::vector<int> columns(width);
    for (int x = 0; x < width; ++x)
        columns[x] = (canvas.columnAt(canvas.area.left() + x, scene.cells) - scene.cells.x) / scene.stride;

    std::vector<QRgb> wash(width);
    const QRgb* colors = colors_.data();
    int lastRow = -1;
    for (int y = canvas.area.top(); y <= canvas.area.bottom(); ++y) {
        const int row = (canvas.rowAt(y, scene.cells) - scene.cells.y) / scene.stride;
        QRgb* __restrict pixels = canvas.line(y);
        if (std::exchange(lastRow, row) == row) {
            std::copy_n(canvas.line(y - 1), width, pixels);
            continue;
        }
        const Spot* spots = &scene.spots[{0, row}];
        for (int x = 0; x < width; ++x) {
            // Arithmetic picks the colour, since a branch would be guessed wrongly on a crowded level.
            const Spot spot = spots[columns[x]];
            const int ground = spot.ground << 8 | spot.plant;
            const int occupied = -static_cast<int>(spot.creature != kNoSpecies);
            pixels[x] = colors[ground ^ ((ground ^ (kCreatureColors + spot.creature)) & occupied)];
            wash[x] = canvas.washes[spot.tint];
        }
        if (canvas.tint)
            canvas.applyTint(pixels, wash.data());
    }
}

void Renderer::drawTiles(Canvas& canvas, const Scene& scene)
{
    const QRect area = canvas.area;
    const int first = canvas.columnAt(area.left(), scene.cells);
    const int count = canvas.columnAt(area.right(), scene.cells) - first + 1;
    std::vector<int> starts(count + 1); // In a line that begins with the whole of the first cell.
    for (int index = 0; index <= count; ++index)
        starts[index] = canvas.left(first + index) - canvas.left(first);
    const int cropped = std::max(area.left() - canvas.left(first), 0);

    const int side = side_;
    std::vector<QRgb> line(cropped + area.width() + 2 * (side + 1 + kChunk));
    std::vector<QRgb> wash(line.size());
    std::vector<Tile> tiles;
    std::vector<const QRgb*> sources(count);
    for (int row = canvas.rowAt(area.top(), scene.cells); row <= canvas.rowAt(area.bottom(), scene.cells);
         ++row) {
        const int top = canvas.top(row);
        const int height = std::min(canvas.top(row + 1) - top, side + 1);
        readTiles(scene, {first, row}, count, tiles);
        const Spot* spots = scene.spotAt({first, row});
        for (int index = 0; index < count; ++index) {
            sources[index] =
                tilePixels(tiles[index], starts[index + 1] - starts[index] > side, height > side);
            for (int x = 0; canvas.tint && x <= side; x += kChunk)
                std::fill_n(&wash[starts[index] + x], kChunk, canvas.washes[spots[index].tint]);
        }
        for (int y = std::max(top, area.top()); y < top + height && y <= area.bottom(); ++y) {
            const int offset = (y - top) * (side + 1);
            for (int index = 0; index < count; ++index)
                for (int x = 0; x <= side; x += kChunk)
                    std::memcpy(&line[starts[index] + x], sources[index] + offset + x, kChunk * sizeof(QRgb));
            if (canvas.tint)
                canvas.applyTint(&line[cropped], &wash[cropped]);
            std::copy_n(&line[cropped], area.width(), canvas.line(y));
        }
    }
}

inline const QRgb* Renderer::tilePixels(Tile tile, int wider, int taller)
{
    std::vector<const QRgb*>& ofPlant = tiles_[tile.plant];
    if (ofPlant.empty())
        ofPlant.resize(Tile::kKindsPerPlant * 4);
    if (side_ < kLeastSprite || glyphs_)
        tile.variant = 0;
    const QRgb*& pixels = ofPlant[tile.kind() * 4 + wider * 2 + taller];
    if (!pixels)
        pixels = makeTile(tile, {side_ + wider, side_ + taller});
    return pixels;
}

const QRgb* Renderer::makeTile(Tile tile, QSize size)
{
    const QImage image = lettered() ? imageOfGlyph(glyphOf(tile, *design_), size)
                                    : imageOf(tileArt(tile, *design_, figuring()), size);
    std::vector<QRgb>& pixels = tileStore_.emplace_back((side_ + 1) * (side_ + 1) + kChunk);
    for (int y = 0; y < size.height(); ++y)
        std::ranges::transform(std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), size.width()),
                               &pixels[y * (side_ + 1)], [](QRgb pixel) { return pixel | 0xff000000; });
    return pixels.data();
}

const QImage& Renderer::figureOf(const Sighting& creature)
{
    const bool facesLeft = creature.facing == 3;
    QImage& figure = figures_[creature.species * kPoses + (facesLeft ? 2 : 0) + (creature.hiding ? 1 : 0)];
    if (!figure.isNull())
        return figure;
    const Species& species = design_->species[creature.species];
    const QSize size(side_, side_);
    if (lettered())
        figure = imageOfGlyph(glyphOf(species), size);
    else
        figure = imageOf(speciesArt(species, figuring()), size).mirrored(facesLeft, false);
    if (!lettered() && figuring() == Figuring::Sprites)
        figure = outlined(figure, std::max(1, side_ / 16));
    if (creature.hiding)
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(figure.bits()), figure.width() * figure.height()))
            pixel = faded(pixel, 120);
    return figure;
}

void Renderer::drawCreatures(QImage& image, const Scene& scene, Placement placement,
                             std::span<const QPointF> shifts)
{
    const QRect bounds = image.rect();
    for (std::size_t index = 0; index < scene.creatures.size(); ++index) {
        const Sighting& creature = scene.creatures[index];
        const QPointF shift = shifts.empty() ? QPointF() : shifts[index] * placement.zoom;
        const QImage& figure = figureOf(creature);
        const int rim = (figure.width() - side_) / 2;
        const QPoint corner(edgeOf(placement.origin.x() + shift.x(), placement.zoom, creature.cell.x) - rim,
                            edgeOf(placement.origin.y() + shift.y(), placement.zoom, creature.cell.y) - rim);
        if (bounds.intersects({corner, figure.size()}))
            blit(image, figure, corner);
    }
}

} // namespace warren
