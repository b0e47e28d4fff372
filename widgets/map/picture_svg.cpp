// A picture as SVG. Each kind of tile is drawn once, and cells refer to it.
#include "widgets/map/picture_layout.h"
#include "widgets/map/tokens.h"

#include <QBuffer>
#include <QVariant>
#include <QXmlStreamWriter>
#include <fmt/format.h>

#include <map>

namespace warren {
namespace {

/// Past this, an element for each cell is more than a viewer can open, and cells are plain colours.
constexpr int kMaxTiledCells = 512 * 512;

QString hexOf(QRgb color)
{
    return QColor(color).name();
}

class Svg {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QVariant>>;

    Svg() : xml_(&bytes_) { xml_.writeStartDocument(); }

    void open(const char* element, Attributes attributes = {})
    {
        xml_.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            xml_.writeAttribute(name, value.toString());
    }
    void close() { xml_.writeEndElement(); }
    void add(const char* element, Attributes attributes, const QString& text = {})
    {
        open(element, attributes);
        if (!text.isEmpty())
            xml_.writeCharacters(text);
        close();
    }

    /// A path for each colour, made of the runs in each row. A colour of 0 is clear.
    template <class ColorAt>
    void addPixels(Size size, ColorAt colorAt)
    {
        std::map<QRgb, std::string> paths;
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0, end = 0; x < size.width; x = end) {
                const QRgb color = colorAt(Point{x, y});
                end = x + 1;
                while (end < size.width && colorAt(Point{end, y}) == color)
                    ++end;
                if (color != 0)
                    fmt::format_to(std::back_inserter(paths[color]), "M{} {}h{}v1H{}z", x, y, end - x, x);
            }
            // Some readers refuse an attribute of many megabytes.
            if (y % 64 == 63 || y == size.height - 1)
                for (const auto& [color, path] : std::exchange(paths, {}))
                    addPath(color, path);
        }
    }

    void addArt(const Art& art, bool mirrored = false)
    {
        const bool isFine = art.side != kSpriteSide;
        if (isFine)
            open("g", {{"transform", QString("scale(%1)").arg(double{kSpriteSide} / art.side)}});
        addPixels({art.side, art.side},
                  [&](Point at) { return art[{mirrored ? art.side - 1 - at.x : at.x, at.y}]; });
        if (isFine)
            close();
    }

    void addImage(const QImage& image, const QRect& place)
    {
        QBuffer png;
        if (!image.save(&png, "PNG"))
            throw std::bad_alloc();
        add("image", {{"x", place.x()},
                      {"y", place.y()},
                      {"width", place.width()},
                      {"height", place.height()},
                      {"preserveAspectRatio", "none"},
                      {"image-rendering", "optimizeSpeed"},
                      {"style", "image-rendering:pixelated"},
                      {"xlink:href", QString("data:image/png;base64," + png.data().toBase64())}});
    }

    /// Draws a thing only the first time that its key is used, and refers to that.
    template <class Draw>
    void use(std::int64_t key, Point corner, Draw draw)
    {
        const auto [entry, isNew] = references_.try_emplace(key);
        if (isNew) {
            entry->second = QString("#t%1").arg(references_.size());
            open("defs");
            open("g", {{"id", entry->second.mid(1)}});
            draw();
            close();
            close();
        }
        add("use", {{"xlink:href", entry->second}, {"x", corner.x}, {"y", corner.y}});
    }

    void addGlyph(const Glyph& glyph)
    {
        add("rect", {{"width", kSpriteSide}, {"height", kSpriteSide}, {"fill", hexOf(glyph.ground)}});
        add("text",
            {{"x", 4},
             {"y", 6.5},
             {"font-size", 7},
             {"font-family", "DejaVu Sans Mono, monospace"},
             {"font-weight", "bold"},
             {"text-anchor", "middle"},
             {"fill", hexOf(glyph.color)}},
            glyph.text);
    }

    std::string finish()
    {
        xml_.writeEndDocument();
        return bytes_.toStdString();
    }

private:
    void addPath(QRgb color, const std::string& path)
    {
        open("path", {{"fill", hexOf(color)}, {"d", QString::fromStdString(path)}});
        if (qAlpha(color) < 255)
            xml_.writeAttribute("fill-opacity", QString::number(qAlpha(color) / 255., 'g', 3));
        close();
    }

    QByteArray bytes_;
    QXmlStreamWriter xml_;
    std::map<std::int64_t, QString> references_;
};

/// Lays the scene's tint over what has been drawn, at `scale` units a cell.
void addTint(Svg& svg, const Scene& scene, Rect area, int scale)
{
    if (!scene.tint)
        return;
    svg.open("g", {{"transform", QString("scale(%1)").arg(scale)}});
    svg.addPixels({area.width, area.height}, [&](Point at) {
        return washOf(*scene.tint, scene.spotAt(at + Point{area.x, area.y})->tint);
    });
    svg.close();
}

/// In the picture's own pixels.
void addObjects(Svg& svg, const Scene& scene, const PictureLayout& layout, bool glyphs)
{
    const int scale = layout.scale;
    const auto pixelOf = [&](int x, int y) { return QPoint(x - layout.area.x, y - layout.area.y) * scale; };
    const QRect level({}, QSize(layout.area.width, layout.area.height) * scale);
    for (const Rect vault : scene.vaults)
        for (const QRect& line :
             vaultOutline({pixelOf(vault.x, vault.y), QSize(vault.width, vault.height) * scale}, scale) &
                 level)
            svg.add("rect", {{"x", line.x()},
                             {"y", line.y()},
                             {"width", line.width()},
                             {"height", line.height()},
                             {"fill", hexOf(kVaultOutline)},
                             {"fill-opacity", QString::number(qAlpha(kVaultOutline) / 255., 'g', 3)}});

    constexpr std::int64_t kFirstKey = std::int64_t{1} << 40; // Past those of tiles.
    std::map<TokenSort, std::pair<std::int64_t, QImage>> sorts;
    const int side = tokenSide(scene, scale);
    forEachToken(scene, scale, [&](const Token& token) {
        auto& sort = sorts[token.sort()];
        if (sort.second.isNull())
            sort = {kFirstKey + std::ssize(sorts),
                    tokenImage(token, side, glyphs).convertToFormat(QImage::Format_ARGB32)};
        const QImage& image = sort.second;
        const int rim = (image.width() - scale) / 2;
        const QPoint corner = pixelOf(token.cell.x, token.cell.y) - QPoint(rim, rim);
        svg.use(sort.first, {corner.x(), corner.y()}, [&] {
            svg.addPixels({image.width(), image.height()}, [&](Point at) { return image.pixel(at.x, at.y); });
        });
    });
}

void addColors(Svg& svg, const Scene& scene, const PictureLayout& layout)
{
    const Design& design = *scene.design;
    svg.open("g", {{"transform", QString("scale(%1)").arg(layout.scale)}});
    svg.addPixels({layout.area.width, layout.area.height}, [&](Point at) {
        const Point cell = at + Point{layout.area.x, layout.area.y};
        const Spot& spot = *scene.spotAt(cell);
        return spot.creature != kNoSpecies
                   ? colorOf(design.looks[spot.creature])
                   : flatColor(
                         {.ground = spot.ground, .plant = spot.plant, .kind = scene.surfaceAt(cell).kind},
                         design);
    });
    addTint(svg, scene, layout.area, 1);
    svg.close();
    addObjects(svg, scene, layout, false);
}

void addTiles(Svg& svg, const Scene& scene, const PictureLayout& layout, bool glyphs)
{
    const Design& design = *scene.design;
    const Rect& area = layout.area;
    const Figuring figuring = layout.scale >= kLeastSprite ? Figuring::Sprites : Figuring::Blobs;
    const auto place = [&](std::int64_t key, Point cell, const auto& draw) { // Creatures' keys are negative.
        svg.use(key, {(cell.x - area.x) * kSpriteSide, (cell.y - area.y) * kSpriteSide}, draw);
    };

    const QString scaling = QString("scale(%1)").arg(layout.scale / double{kSpriteSide});
    svg.open("g", {{"transform", scaling}});
    std::vector<Tile> tiles;
    for (int y = area.y; y < area.y + area.height; ++y) {
        readTiles(scene, {area.x, y}, area.width, tiles);
        for (int x = area.x; const Tile tile : tiles)
            place(std::int64_t{tile.family()} * Tile::kShapes + tile.shape(), {x++, y}, [&] {
                glyphs ? svg.addGlyph(glyphOf(tile, design)) : svg.addArt(tileArt(tile, design, figuring));
            });
    }
    addTint(svg, scene, area, kSpriteSide);
    svg.close();
    addObjects(svg, scene, layout, glyphs);
    svg.open("g", {{"transform", scaling}});
    for (const Sighting& creature : scene.creatures) {
        if (scene.tint && scene.tint->standsForCreatures && scene.spotAt(creature.cell)->tint != 0 &&
            layout.scale < 2 * kLeastSprite)
            continue;
        const Look& look = design.looks[creature.look];
        const int frame = frameOf(scene, creature);
        place(-1 - (creature.look * kMaxSpriteFrames + frame) * 2 - (facesLeft(creature) ? 1 : 0),
              creature.cell, [&] {
                  glyphs ? svg.addGlyph(glyphOf(look))
                         : svg.addArt(speciesArt(look, figuring, frame), facesLeft(creature));
              });
    }
    svg.close();
}

/// The user's tiles are pixels already. They go in blocks, since some readers refuse a long attribute.
void addOwnArt(Svg& svg, const PictureLayout& layout)
{
    constexpr int kBlock = 1024;
    const QImage image = levelImageOf(layout, false);
    const QRect level({}, layout.levelSize());
    for (int y = 0; y < level.height(); y += kBlock)
        for (int x = 0; x < level.width(); x += kBlock) {
            const QRect block = QRect(x, y, kBlock, kBlock) & level;
            svg.addImage(image.copy(block), block);
        }
}

void addLegendTo(Svg& svg, const PictureLayout& layout, bool glyphs)
{
    for (const PictureLayout::Entry& entry : layout.legend) {
        svg.open("g", {{"transform", QString("translate(%1 %2) scale(%3)")
                                         .arg(entry.swatch.x())
                                         .arg(entry.swatch.y())
                                         .arg(entry.swatch.width() / kSpriteSide)}});
        if (!entry.own.isNull())
            svg.addImage(entry.own, {0, 0, kSpriteSide, kSpriteSide});
        else
            glyphs ? svg.addGlyph(entry.glyph) : svg.addArt(entry.art);
        svg.close();
        svg.add("text",
                {{"x", entry.baseline.x()},
                 {"y", entry.baseline.y()},
                 {"font-size", layout.font.pixelSize()},
                 {"font-family", "DejaVu Sans, sans-serif"},
                 {"fill", hexOf(kLettering)}},
                entry.name);
    }
}

} // namespace

std::string svgOf(const World& world, const Design& design, const PictureOptions& options)
{
    const PictureLayout layout = layOut(world, design, options);
    const Scene& scene = layout.scene;
    const bool tiled = scene.detailed && layout.area.width * layout.area.height <= kMaxTiledCells;
    const bool glyphs = tiled && options.glyphs && layout.scale >= kLeastSprite;
    const auto [width, height] = std::pair(layout.size.width(), layout.size.height());

    Svg svg;
    svg.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                     {"width", width},
                     {"height", height},
                     {"viewBox", QString("0 0 %1 %2").arg(width).arg(height)},
                     {"shape-rendering", "crispEdges"}});
    svg.add("rect", {{"width", width}, {"height", height}, {"fill", hexOf(kBackdrop)}});
    if (layout.art)
        addOwnArt(svg, layout);
    else if (tiled)
        addTiles(svg, scene, layout, glyphs);
    else
        addColors(svg, scene, layout);
    addLegendTo(svg, layout, glyphs);
    return svg.finish();
}

} // namespace warren
