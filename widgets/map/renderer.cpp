#include "widgets/map/renderer.h"

#include "widgets/map/tokens.h"

#include <QPainter>

#include <bit>
#include <cmath>
#include <cstring>

namespace warren {
namespace {

constexpr int kChunk = 8; // Lines are worked on up to this many pixels past their ends.
constexpr int kPoses = 4;
constexpr int kGrounds = 2 * Spot::Locked;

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

/// Four pixels, which the compiler keeps in one vector register on any processor that has them.
using Quad = QRgb __attribute__((vector_size(4 * sizeof(QRgb))));

Quad loadQuad(const QRgb* pixels)
{
    Quad quad;
    std::memcpy(&quad, pixels, sizeof quad);
    return quad;
}

void storeQuad(QRgb* pixels, Quad quad)
{
    std::memcpy(pixels, &quad, sizeof quad);
}

QRgb faded(QRgb color, std::uint32_t alpha)
{
    return ((color & 0xff00ff) * alpha >> 8 & 0xff00ff) | ((color >> 8 & 0xff00ff) * alpha & 0xff00ff00);
}

/// Left to right, so that each tile covers what the one before it wrote past its end.
void copyTileRows(QRgb* line, const int* starts, std::span<const QRgb* const> tiles, int offset, int width)
{
    const auto copyChunk = [&](std::size_t tile, int x) {
        std::memcpy(line + starts[tile] + x, tiles[tile] + offset + x, kChunk * sizeof(QRgb));
    };
    for (std::size_t tile = 0; tile < tiles.size() && width <= kChunk; ++tile)
        copyChunk(tile, 0);
    for (std::size_t tile = 0; tile < tiles.size() && width > kChunk; ++tile)
        for (int x = 0; x < width; x += kChunk)
            copyChunk(tile, x);
}

/// Lays premultiplied pixels over opaque ones.
void cover(QRgb* to, const QRgb* from, int count)
{
    using Halves = std::uint16_t __attribute__((vector_size(sizeof(Quad))));
    for (; count >= 4; count -= 4, to += 4, from += 4) {
        const Quad top = loadQuad(from);
        const Quad below = loadQuad(to);
        const Quad clear = 256 - (top >> 24);
        const auto weights = std::bit_cast<Halves>(clear | clear << 16);
        const auto redBlue = std::bit_cast<Quad>(std::bit_cast<Halves>(below & 0xff00ff) * weights >> 8);
        const auto green = std::bit_cast<Quad>(std::bit_cast<Halves>(below >> 8 & 0xff) * weights) & 0xff00;
        storeQuad(to, (top + redBlue + green) | 0xff000000);
    }
    for (int x = 0; x < count; ++x)
        to[x] = (from[x] + faded(to[x], 256 - qAlpha(from[x]))) | 0xff000000;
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

QImage imageOf(const Glyph& glyph, QSize size)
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

/// The part of an image that a scene covers, filled a line at a time.
struct Renderer::Canvas {
    Canvas(QImage& image, const Scene& scene, Placement placement)
        : image(image), placement(placement), tint(scene.tint.get())
    {
        const Rect& cells = scene.cells;
        area = QRect(QPoint(left(cells.x), top(cells.y)),
                     QPoint(left(cells.x + cells.width) - 1, top(cells.y + cells.height) - 1));
        area = area.isEmpty() ? QRect() : area & image.rect();
        for (int value = 0; tint && value < 256; ++value)
            washes[value] = qPremultiply(washOf(*tint, value));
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
            auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
            const bool crosses = y >= area.top() && y <= area.bottom();
            std::fill(row, row + (crosses ? area.left() : 0), kBackdrop);
            std::fill(row + (crosses ? area.right() + 1 : 0), row + image.width(), kBackdrop);
        }
    }

    QImage& image;
    QRgb* pixels = reinterpret_cast<QRgb*>(image.bits());
    Size size{image.width(), image.height()};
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
    const std::size_t families = std::max<std::size_t>(design->terrains.size(), 1) << 8;
    if (design != design_) {
        colors_.resize(families * kGrounds);
        for (std::size_t family = 0; family < families; ++family) {
            Tile tile{.plant = static_cast<LookId>(family), .kind = static_cast<KindId>(family >> 8)};
            for (; tile.ground < kGrounds && (tile.plant == kNoSpecies || plantOf(*design, tile.plant));
                 ++tile.ground)
                colors_[family * kGrounds + tile.ground] = flatColor(tile, *design) & 0xffffff;
        }
        for (std::size_t look = 0; look < design->looks.size(); ++look)
            creatureColors_[look] = mixed(colorOf(design->looks[look]), 0xffffffff, 15);
    }
    design_ = design;
    side_ = side;
    tiles_.assign(families, {});
    tokens_.clear();
    tileStore_.clear();
    figures_.assign(design->looks.size() * kPoses, {});
}

void Renderer::draw(QImage& image, const Scene& scene, Placement placement, std::span<const QPointF> shifts)
{
    prepare(scene.design, static_cast<int>(placement.zoom));
    Canvas canvas(image, scene, placement);
    canvas.fillAround();
    if (canvas.area.isEmpty())
        return;
    const bool tiled = scene.detailed && side_ >= kLeastTile;
    if (tiled)
        drawTiles(canvas, scene);
    else
        drawColors(canvas, scene);
    drawObjects(canvas, scene);
    if (tiled)
        drawCreatures(canvas, scene, shifts);
}

void Renderer::drawColors(Canvas& canvas, const Scene& scene)
{
    const int width = canvas.area.width();
    const auto spotUnder = [&](int x) {
        return (canvas.columnAt(canvas.area.left() + x, scene.cells) - scene.cells.x) / scene.stride;
    };
    const int first = spotUnder(0);
    const int count = spotUnder(width - 1) - first + 1;
    std::vector<int> columns(width);
    for (int x = 0; x < width; ++x)
        columns[x] = spotUnder(x) - first;

    std::vector<QRgb> line(count + kChunk); // A pixel for each spot.
    std::vector<QRgb> wash(line.size());
    const std::vector<KindId> plain(count, kPlain);
    const QRgb* colors = colors_.data();
    int lastRow = -1;
    for (int y = canvas.area.top(); y <= canvas.area.bottom(); ++y) {
        const int row = (canvas.rowAt(y, scene.cells) - scene.cells.y) / scene.stride;
        QRgb* __restrict pixels = canvas.line(y);
        if (std::exchange(lastRow, row) == row) {
            std::copy_n(canvas.line(y - 1), width, pixels);
            continue;
        }
        const Spot* spots = &scene.spots[{first, row}];
        const KindId* kinds = scene.kinds.empty() ? plain.data() : &scene.kinds[{first, row}];
        for (int x = 0; x < count; ++x) {
            // A creature's colour has its top bits set, so it wins without a branch to guess wrongly.
            const Spot spot = spots[x];
            line[x] = std::max(colors[(kinds[x] << 8 | spot.plant) * kGrounds + spot.ground],
                               creatureColors_[spot.creature]) |
                      0xff000000;
            wash[x] = canvas.washes[spot.tint];
        }
        if (canvas.tint)
            cover(line.data(), wash.data(), count);
        if (canvas.placement.zoom * scene.stride == 1 && count == width)
            std::copy_n(line.data(), width, pixels);
        else
            std::ranges::transform(columns, pixels,
                                   [from = line.data()](int column) { return from[column]; });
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
    const int lastRow = canvas.rowAt(area.bottom(), scene.cells);
    for (int row = canvas.rowAt(area.top(), scene.cells); row <= lastRow; ++row) {
        const int top = canvas.top(row);
        const int height = std::min(canvas.top(row + 1) - top, side + 1);
        readTiles(scene, {first, row}, count, tiles);
        const Spot* spots = scene.spotAt({first, row});
        for (int index = 0; index < count; ++index)
            sources[index] =
                tilePixels(tiles[index], starts[index + 1] - starts[index] > side, height > side);
        for (int index = 0; canvas.tint && index < count; ++index)
            for (int x = 0; x <= side; x += 4)
                storeQuad(&wash[starts[index] + x], Quad{} + canvas.washes[spots[index].tint]);
        for (int y = std::max(top, area.top()); y < top + height && y <= area.bottom(); ++y) {
            copyTileRows(line.data(), starts.data(), sources, (y - top) * (side + 1), side + 1);
            if (canvas.tint)
                cover(&line[cropped], &wash[cropped], area.width());
            std::copy_n(&line[cropped], area.width(), canvas.line(y));
        }
    }
}

inline const QRgb* Renderer::tilePixels(Tile tile, int wider, int taller)
{
    std::vector<const QRgb*>& family = tiles_[tile.family()];
    if (family.empty())
        family.resize(Tile::kShapes * 4);
    if (side_ < kLeastSprite || glyphs_)
        tile.variant = 0;
    const QRgb*& pixels = family[tile.shape() * 4 + wider * 2 + taller];
    if (!pixels)
        pixels = makeTile(tile, {side_ + wider, side_ + taller});
    return pixels;
}

const QRgb* Renderer::makeTile(Tile tile, QSize size)
{
    const QImage image = lettered() ? imageOf(glyphOf(tile, *design_), size)
                                    : imageOf(tileArt(tile, *design_, figuring()), size);
    std::vector<QRgb>& pixels = tileStore_.emplace_back((side_ + 1) * (side_ + 1) + kChunk);
    for (int y = 0; y < size.height(); ++y)
        std::ranges::transform(std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), size.width()),
                               &pixels[y * (side_ + 1)], [](QRgb pixel) { return pixel | 0xff000000; });
    return pixels.data();
}

Renderer::Figure Renderer::makeFigure(const Sighting& creature) const
{
    const Look& look = design_->looks[creature.look];
    const QSize size(side_, side_);
    QImage image = lettered()
                       ? imageOf(glyphOf(look), size)
                       : imageOf(speciesArt(look, figuring()), size).mirrored(facesLeft(creature), false);
    if (!lettered() && figuring() == Figuring::Sprites)
        image = outlined(image, std::max(1, side_ / 16));
    return figureOf(image, creature.hiding);
}

Renderer::Figure Renderer::figureOf(const QImage& image, bool faint)
{
    Figure figure{image.width(), (image.width() + 3) / 4 * 4};
    figure.pixels.resize(static_cast<std::size_t>(figure.side) * figure.pitch);
    forEachCell({0, 0, figure.side, figure.side}, [&](Point at) {
        figure.pixels[at.y * figure.pitch + at.x] =
            faded(reinterpret_cast<const QRgb*>(image.constScanLine(at.y))[at.x], faint ? 100 : 256);
    });
    return figure;
}

inline void Renderer::lay(const Canvas& canvas, const Figure& figure, Point corner)
{
    QRgb* pixels = canvas.pixels;
    const Size size = canvas.size;
    const Rect area = Rect{corner.x, corner.y, figure.pitch, figure.side}.within(size);
    for (int y = area.y; area.width > 0 && y < area.y + area.height; ++y)
        cover(pixels + static_cast<std::ptrdiff_t>(y) * size.width + area.x,
              &figure.pixels[(y - corner.y) * figure.pitch + area.x - corner.x], area.width);
}

void Renderer::drawObjects(Canvas& canvas, const Scene& scene)
{
    const double zoom = canvas.placement.zoom;
    const std::vector<QRgb> faint(scene.vaults.empty() ? 0 : canvas.area.width(),
                                  qPremultiply(kVaultOutline));
    for (const Rect vault : scene.vaults) {
        const QRect box(
            QPoint(canvas.left(vault.x), canvas.top(vault.y)),
            QPoint(canvas.left(vault.x + vault.width) - 1, canvas.top(vault.y + vault.height) - 1));
        for (const QRect& line : vaultOutline(box, zoom) & canvas.area)
            for (int y = line.top(); y <= line.bottom(); ++y)
                cover(canvas.line(y) + line.left() - canvas.area.left(), faint.data(), line.width());
    }

    const int side = tokenSide(scene, zoom);
    if (std::exchange(tokenSide_, side) != side)
        tokens_.clear();
    forEachToken(scene, zoom, [&](const Token& token) {
        Figure& figure = tokens_[token.sort()];
        if (figure.pixels.empty())
            figure = figureOf(tokenImage(token, side, lettered()), false);
        const int rim = (figure.side - side_) / 2;
        lay(canvas, figure, {canvas.left(token.cell.x) - rim, canvas.top(token.cell.y) - rim});
    });
}

void Renderer::drawCreatures(Canvas& canvas, const Scene& scene, std::span<const QPointF> shifts)
{
    const Placement placement = canvas.placement;
    // While they are too small to have a shape, creatures could be taken for an overlay's colours.
    const bool faint = scene.tint && scene.tint->dimsTheRest && side_ < 2 * kLeastSprite;
    for (std::size_t index = 0; index < scene.creatures.size(); ++index) {
        Sighting creature = scene.creatures[index];
        if (faint && scene.tint->standsForCreatures && scene.spotAt(creature.cell)->tint != 0)
            continue;
        creature.hiding = creature.hiding || faint;
        Figure& figure =
            figures_[creature.look * kPoses + (facesLeft(creature) ? 2 : 0) + (creature.hiding ? 1 : 0)];
        if (figure.pixels.empty())
            figure = makeFigure(creature);
        const QPointF origin =
            placement.origin + (shifts.empty() ? QPointF() : shifts[index] * placement.zoom);
        const int rim = (figure.side - side_) / 2;
        lay(canvas, figure,
            {edgeOf(origin.x(), placement.zoom, creature.cell.x) - rim,
             edgeOf(origin.y(), placement.zoom, creature.cell.y) - rim});
    }
}

} // namespace warren
