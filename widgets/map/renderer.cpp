#include "widgets/map/renderer.h"

#include "widgets/map/own_art/own_tiles.h"
#include "widgets/map/pixels.h"
#include "widgets/map/tokens.h"

#include <QPainter>

#include <cmath>
#include <cstring>

namespace warren {
namespace {

constexpr int kChunk = 8; // Lines are worked on up to this many pixels past their ends.
constexpr int kPoses = 4;
constexpr int kGrounds = 2 * Spot::Locked;
// Past these, what has been made of a tileset is dropped, and made again as it is needed.
constexpr std::size_t kMostStacks = 1 << 19;
constexpr std::size_t kMostOwnPixels = 1 << 25;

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

} // namespace

QImage crisplyScaled(const QImage& image, QSize size)
{
    const bool shrinks = size.width() < image.width() || size.height() < image.height();
    return image.scaled(size, Qt::IgnoreAspectRatio,
                        shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
}

QImage imageOf(const Art& art, QSize size)
{
    const QImage image(reinterpret_cast<const uchar*>(art.pixels.data()), art.side, art.side,
                       QImage::Format_ARGB32_Premultiplied);
    return size == image.size() ? image.copy() : crisplyScaled(image, size);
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
    int top(int y) const { return edgeOf(placement.origin.y(), placement.zoomDown, y); }
    int columnAt(int pixel, Rect cells) const
    {
        return std::clamp(cellUnder(placement.origin.x(), placement.zoom, pixel), cells.x,
                          cells.x + cells.width - 1);
    }
    int rowAt(int pixel, Rect cells) const
    {
        return std::clamp(cellUnder(placement.origin.y(), placement.zoomDown, pixel), cells.y,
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

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

void Renderer::setArt(OwnArtPtr art)
{
    if (art != art_)
        design_.reset();
    art_ = std::move(art);
}

bool Renderer::hasMisfit() const
{
    return design_ && own_ && own_->stacks().hasMisfit();
}

void Renderer::setGlyphs(bool glyphs)
{
    glyphs_ = glyphs;
    design_.reset();
}

void Renderer::prepareColors()
{
    const Design& design = *design_;
    const int kinds = std::max(static_cast<int>(design.terrains.size()), 1);
    colors_.resize(static_cast<std::size_t>(kinds << 8) * kGrounds);
    for (int kind = 0; kind < kinds; ++kind) {
        std::array<QRgb, kTerrainNames.size()> own{}; // By class.
        for (std::size_t terrain = 0; own_ && terrain < own.size(); ++terrain)
            if (kind == kPlain || isWall(design.terrains[kind].like) == isWall(static_cast<Terrain>(terrain)))
                own[terrain] = own_->colorOf({static_cast<Terrain>(terrain), static_cast<KindId>(kind)});
        for (int plant = 0; plant < 256; ++plant) {
            Tile tile{.plant = static_cast<LookId>(plant), .kind = static_cast<KindId>(kind)};
            const Look* look = plantOf(design, tile.plant);
            for (; tile.ground < kGrounds && (tile.plant == kNoSpecies || look); ++tile.ground)
                colors_[tile.family() * kGrounds + tile.ground] =
                    (own_ ? overgrown(own[(tile.ground & Spot::TerrainBits) % own.size()], tile.ground, look)
                          : flatColor(tile, design)) &
                    0xffffff;
        }
    }
    for (std::size_t look = 0; look < design.looks.size(); ++look)
        creatureColors_[look] = mixed(colorOf(design.looks[look]), 0xffffffff, 15);
}

void Renderer::prepare(const DesignPtr& design, QSize cell)
{
    if (own_ && (own_->stacks().size() > kMostStacks ||
                 tileStore_.size() * cell_.width() * cell_.height() > kMostOwnPixels))
        design_.reset();
    if (design == design_ && cell == cell_)
        return;
    if (std::exchange(design_, design) != design) {
        own_ = art_ && !glyphs_ ? std::make_unique<OwnTiles>(art_, *design) : nullptr;
        prepareColors();
    }
    if (own_)
        own_->forgetSizes();
    cell_ = cell;
    side_ = std::min(cell.width(), cell.height());
    tiles_.assign(own_ ? kCoats : colors_.size() / kGrounds, {});
    tokens_.clear();
    tileStore_.clear();
    figures_.assign(design->looks.size() * kMaxSpriteFrames * kPoses, {});
}

void Renderer::draw(QImage& image, const Scene& scene, Placement placement,
                    std::span<const Movement> movements)
{
    prepare(scene.design, {static_cast<int>(placement.zoom), static_cast<int>(placement.zoomDown)});
    Canvas canvas(image, scene, placement);
    canvas.fillAround();
    if (canvas.area.isEmpty())
        return;
    const bool tiled = scene.detailed && !cell_.isEmpty() && (own_ || side_ >= kLeastTile);
    if (tiled)
        drawTiles(canvas, scene);
    else
        drawColors(canvas, scene);
    drawObjects(canvas, scene);
    if (tiled)
        drawCreatures(canvas, scene, movements);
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

    if (own_)
        own_->stacks().show(scene);
    const int side = cell_.width();
    std::vector<QRgb> line(cropped + area.width() + 2 * (side + 1 + kChunk));
    std::vector<QRgb> wash(line.size());
    std::vector<Tile> tiles;
    std::vector<const QRgb*> sources(count);
    const int lastRow = canvas.rowAt(area.bottom(), scene.cells);
    for (int row = canvas.rowAt(area.top(), scene.cells); row <= lastRow; ++row) {
        const int top = canvas.top(row);
        const int height = std::min(canvas.top(row + 1) - top, cell_.height() + 1);
        const bool taller = height > cell_.height();
        const Spot* spots = scene.spotAt({first, row});
        if (own_) {
            const StackId* stacks = own_->stacks().row({first, row}, count).data();
            for (int index = 0; index < count; ++index) {
                Tile coat{spots[index].ground, spots[index].plant};
                if (coat.plant != kNoSpecies)
                    coat.plantFrame =
                        frameOf(plantOf(*design_, coat.plant), scene.tick, {first + index, row});
                sources[index] =
                    ownPixels(stacks[index], coat, starts[index + 1] - starts[index] > side, taller);
            }
        } else {
            readTiles(scene, {first, row}, count, tiles);
            for (int index = 0; index < count; ++index)
                sources[index] = tilePixels(tiles[index], starts[index + 1] - starts[index] > side, taller);
        }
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
    if (side_ < kLeastSprite || glyphs_)
        tile.variant = tile.plantFrame = tile.kindFrame = 0;
    const std::size_t shape = tile.shape();
    if (shape * 4 >= family.size())
        family.resize((shape / Tile::kStillShapes + 1) * Tile::kStillShapes * 4);
    const QRgb*& pixels = family[shape * 4 + wider * 2 + taller];
    if (!pixels)
        pixels = makeTile(tile, cell_ + QSize(wider, taller));
    return pixels;
}

inline const QRgb* Renderer::ownPixels(int stack, Tile coat, int wider, int taller)
{
    std::vector<const QRgb*>& family = tiles_[coatNumberOf(coat)];
    const std::size_t index = stack * 4 + wider * 2 + taller;
    if (index >= family.size())
        family.resize(own_->stacks().size() * 4);
    if (!family[index])
        family[index] = keepTile(own_->cellImage(stack, coat, cell_ + QSize(wider, taller)));
    return family[index];
}

const QRgb* Renderer::makeTile(Tile tile, QSize size)
{
    return keepTile(lettered() ? imageOf(glyphOf(tile, *design_), size)
                               : imageOf(tileArt(tile, *design_, figuring()), size));
}

const QRgb* Renderer::keepTile(const QImage& image)
{
    const QSize size = image.size();
    const int pitch = cell_.width() + 1;
    std::vector<QRgb>& pixels = tileStore_.emplace_back(pitch * (cell_.height() + 1) + kChunk);
    for (int y = 0; y < size.height(); ++y)
        std::ranges::transform(std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), size.width()),
                               &pixels[y * pitch], [](QRgb pixel) { return pixel | 0xff000000; });
    return pixels.data();
}

QImage Renderer::ownFigure(std::string_view name) const
{
    return own_ && !cell_.isEmpty() ? own_->figureImage(name, cell_) : QImage();
}

Renderer::Figure Renderer::makeFigure(const Sighting& creature, int frame) const
{
    if (const QImage own = ownFigure(design_->species[creature.species].name); !own.isNull())
        return figureOf(own, creature.hiding);
    const Look& look = design_->looks[creature.look];
    const QSize size(side_, side_);
    QImage image =
        lettered() ? imageOf(glyphOf(look), size)
                   : imageOf(speciesArt(look, figuring(), frame), size).mirrored(facesLeft(creature), false);
    if (!lettered() && figuring() == Figuring::Sprites)
        image = outlined(image, std::max(1, side_ / 16));
    return figureOf(image, creature.hiding);
}

Renderer::Figure Renderer::figureOf(const QImage& image, bool faint)
{
    Figure figure{image.size(), (image.width() + 3) / 4 * 4};
    figure.pixels.resize(static_cast<std::size_t>(image.height()) * figure.pitch);
    forEachCell({0, 0, image.width(), image.height()}, [&](Point at) {
        figure.pixels[at.y * figure.pitch + at.x] =
            faded(reinterpret_cast<const QRgb*>(image.constScanLine(at.y))[at.x], faint ? 100 : 256);
    });
    return figure;
}

inline void Renderer::lay(const Canvas& canvas, const Figure& figure, Point cellCorner) const
{
    const QSize rims = figure.size - cell_;
    const Point corner = cellCorner - Point{rims.width() / 2, rims.height() / 2};
    QRgb* pixels = canvas.pixels;
    const Size size = canvas.size;
    const Rect area = Rect{corner.x, corner.y, figure.pitch, figure.size.height()}.within(size);
    for (int y = area.y; area.width > 0 && y < area.y + area.height; ++y)
        cover(pixels + static_cast<std::ptrdiff_t>(y) * size.width + area.x,
              &figure.pixels[(y - corner.y) * figure.pitch + area.x - corner.x], area.width);
}

void Renderer::drawObjects(Canvas& canvas, const Scene& scene)
{
    const double zoom = std::min(canvas.placement.zoom, canvas.placement.zoomDown);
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
        if (figure.pixels.empty()) {
            const QImage own = side == side_ ? ownFigure(token.type) : QImage();
            figure = figureOf(own.isNull() ? tokenImage(token, side, lettered()) : badged(own, token, side),
                              false);
        }
        lay(canvas, figure, {canvas.left(token.cell.x), canvas.top(token.cell.y)});
    });
}

void Renderer::drawCreatures(Canvas& canvas, const Scene& scene, std::span<const Movement> movements)
{
    const Placement placement = canvas.placement;
    // While they are too small to have a shape, creatures could be taken for an overlay's colours.
    const bool faint = scene.tint && scene.tint->dimsTheRest && side_ < 2 * kLeastSprite;
    for (std::size_t index = 0; index < scene.creatures.size(); ++index) {
        Sighting creature = scene.creatures[index];
        if (faint && scene.tint->standsForCreatures && scene.spotAt(creature.cell)->tint != 0)
            continue;
        const Movement movement = movements.empty() ? Movement{{}, creature.facing} : movements[index];
        creature.facing = movement.facing;
        creature.hiding = creature.hiding || faint;
        const int frame = frameOf(scene, creature);
        Figure& figure = figures_[(creature.look * kMaxSpriteFrames + frame) * kPoses +
                                  (facesLeft(creature) ? 2 : 0) + (creature.hiding ? 1 : 0)];
        if (figure.pixels.empty())
            figure = makeFigure(creature, frame);
        const QPointF origin = placement.origin + movement.shift * placement.zoom;
        lay(canvas, figure,
            {edgeOf(origin.x(), placement.zoom, creature.cell.x),
             edgeOf(origin.y(), placement.zoomDown, creature.cell.y)});
    }
}

} // namespace warren
