#include "widgets/map/picture.h"

#include "core/io/disk.h"
#include "widgets/map/own_art/own_tiles.h"
#include "widgets/map/picture_layout.h"
#include "widgets/map/renderer.h"
#include "widgets/map/tokens.h"

#include <QBuffer>
#include <QFontMetrics>
#include <QPainter>
#include <fmt/format.h>

namespace warren {
namespace {

constexpr std::int64_t kLongestPictureSide = 30'000;
constexpr std::int64_t kMaxPicturePixels = std::int64_t{8192} * 8192;

Rect areaOf(Size level, const PictureOptions& options)
{
    return options.area.value_or(wholeOf(level)).within(level);
}

int scaleOf(Size level, const PictureOptions& options)
{
    return options.scale != 0 ? options.scale : scaleToFit(level, options, kUsualPictureSide);
}

std::vector<PictureLayout::Entry> legendEntries(const PictureLayout& layout, const SpeciesSet& hidden)
{
    const Scene& scene = layout.scene;
    const Design& design = *scene.design;
    const int scale = layout.scale;
    const auto own = layout.art ? std::make_unique<OwnTiles>(layout.art, design) : nullptr;
    const auto ownFigure = [&](std::string_view name) {
        return own ? own->figureImage(name, layout.cell) : QImage();
    };
    const Figuring figuring = scale >= kLeastSprite ? Figuring::Sprites : Figuring::Blobs;
    std::vector<PictureLayout::Entry> entries;
    const auto addTile = [&](const std::string& name, Tile tile) {
        Art art = tileArt(tile, design, figuring);
        if (figuring == Figuring::Blobs)
            art.fill(flatColor(tile, design));
        entries.push_back({QString::fromStdString(name), art, glyphOf(tile, design),
                           own ? own->sampleImage(tile, layout.cell) : QImage()});
    };
    const auto ground = [](Terrain terrain) { return static_cast<std::uint8_t>(terrain); };
    for (const Surface surface : surfacesOf(scene))
        addTile(std::string(design.nameOf(surface)), sampleOf(surface));
    const bool stairsAreTiles = scale >= kSpriteSide;
    for (const Token& stairs : sortsOf(stairsAreTiles ? scene.stairs : std::vector<Token>(), 2))
        addTile(stairs.type, tileOf({Terrain::Floor, stairs.type == kUpToken ? kStairsUp : kStairsDown}));
    std::vector<Token> tokens;
    forEachToken(scene, scale, [&](const Token& token) { tokens.push_back(token); });
    for (const Token& token : sortsOf(tokens, kMostSortsShown))
        entries.push_back({nameOf(token), tokenArt(token), glyphOf(token), ownFigure(token.type)});
    for (const SpeciesId id : design.listed) {
        const Species& species = design.species[id];
        if (species.absent || hidden[id])
            continue;
        const Terrain home = species.passes & kOpenGround ? Terrain::Floor : Terrain::Rock;
        const auto add = [&](const std::string& name, LookId look) {
            if (species.kind == Kind::Plant)
                addTile(name, {static_cast<std::uint8_t>(ground(home) | Spot::Ripe), look});
            else
                entries.push_back({QString::fromStdString(name), speciesArt(design.looks[look], figuring),
                                   glyphOf(design.looks[look]), ownFigure(species.name)});
        };
        add(species.name, id);
        for (const SpeciesState& state : species.states)
            if (state.lookId != id)
                add(state.name + ' ' + species.name, state.lookId);
    }
    return entries;
}

void addEntriesOfTint(std::vector<PictureLayout::Entry>& entries, const Scene& scene)
{
    const auto add = [&](int value, const QString& text) {
        const QRgb wash = washOf(*scene.tint, value);
        const QRgb color = mixed(flatColor(static_cast<std::uint8_t>(Terrain::Floor), nullptr), wash,
                                 qAlpha(wash) * 100 / 255);
        entries.push_back({text, {}, {{}, color, color}});
        entries.back().art.fill(color);
    };
    if (scene.highLabel.isEmpty())
        return add(255, scene.tint->title);
    add(1, scene.tint->title + ": " + scene.lowLabel);
    add(128, "…");
    add(255, scene.tint->title + ": " + scene.highLabel);
}

void placeLegend(PictureLayout& layout)
{
    const int swatch = std::clamp(layout.size.height() / 320 * 8, 16, 128);
    const int pitch = swatch * 3 / 2;
    layout.font = QFont("DejaVu Sans");
    layout.font.setStyleStrategy(QFont::NoSubpixelAntialias);
    layout.font.setPixelSize(swatch * 13 / 16);
    const QFontMetrics metrics(layout.font);
    int textWidth = 0;
    for (PictureLayout::Entry& entry : layout.legend) {
        entry.name = metrics.elidedText(entry.name, Qt::ElideRight, 20 * swatch);
        textWidth = std::max(textWidth, metrics.horizontalAdvance(entry.name));
    }

    const int rows = std::max(16, (layout.size.height() - swatch) / pitch);
    const int left = layout.size.width() + swatch;
    const int columnWidth = pitch + textWidth + swatch;
    for (int index = 0; PictureLayout::Entry & entry : layout.legend) {
        entry.swatch = {left + index / rows * columnWidth, swatch + index % rows * pitch, swatch, swatch};
        entry.baseline = entry.swatch.topLeft() + QPoint(pitch, swatch * 13 / 16);
        layout.size =
            layout.size.expandedTo({entry.swatch.left() + columnWidth, entry.swatch.top() + 2 * swatch});
        ++index;
    }
}

void paintLegend(QImage& image, const PictureLayout& layout, bool glyphs)
{
    QPainter painter(&image);
    painter.setFont(layout.font);
    for (const PictureLayout::Entry& entry : layout.legend) {
        if (glyphs) {
            painter.fillRect(entry.swatch, entry.glyph.ground);
            painter.setPen(entry.glyph.color);
            painter.drawText(entry.swatch, Qt::AlignCenter, entry.glyph.text);
        } else {
            const QSize size = entry.swatch.size();
            painter.drawImage(entry.swatch,
                              entry.own.isNull() ? imageOf(entry.art, size) : crisplyScaled(entry.own, size));
        }
        painter.setPen(kLettering);
        painter.drawText(entry.baseline, entry.name);
    }
}

} // namespace

std::vector<Surface> surfacesOf(const Scene& scene)
{
    std::vector<Surface> surfaces{{Terrain::Rock}, {Terrain::Floor}, {Terrain::Door}};
    const std::span spots = scene.spots.cells();
    bool hasGap = false;
    for (std::size_t at = 0; at < spots.size() && !hasGap; ++at)
        hasGap =
            spots[at].terrain() == Terrain::Gap && (scene.kinds.empty() || scene.kinds.cells()[at] == kPlain);
    for (const Surface surface : scene.design->surfaces())
        if (surface.kind != kPlain || (hasGap && surface.terrain == Terrain::Gap))
            surfaces.push_back(surface);
    return surfaces;
}

int scaleToFit(Size level, const PictureOptions& options, int pixels)
{
    if (const OwnArtPtr art = options.ownArt())
        return art->tileset->tileSize.width;
    const Rect area = areaOf(level, options);
    int scale = 16;
    while (scale > 1 && std::max(area.width, area.height) * scale > pixels)
        scale /= 2;
    return scale;
}

PictureOptions withArtOf(const Design& design, PictureOptions options)
{
    if (!options.art && !options.glyphs)
        options.art = openOwnArt(design);
    return options;
}

QSize cellSizeOf(Size level, const PictureOptions& options)
{
    const int scale = scaleOf(level, options);
    const OwnArtPtr art = options.ownArt();
    const Size tile = art ? art->tileset->tileSize : Size{1, 1};
    return {scale, std::max(1, qRound(1. * scale * tile.height / tile.width))};
}

void checkPicture(Size level, const PictureOptions& options)
{
    const Rect area = areaOf(level, options);
    if (area.width == 0 || area.height == 0)
        throw InputError(
            fmt::format("the picture's area is outside the {}x{} level", level.width, level.height));
    if (options.scale < 0 || options.scale > kMaxScale)
        throw InputError(
            fmt::format("a picture's scale is from 1 to {} pixels a cell, not {}", kMaxScale, options.scale));
    const QSize cell = cellSizeOf(level, options);
    const std::int64_t width = std::int64_t{area.width} * cell.width();
    const std::int64_t height = std::int64_t{area.height} * cell.height();
    if (std::max(width, height) > kLongestPictureSide || width * height > kMaxPicturePixels)
        throw InputError(
            fmt::format("a picture of {}x{} pixels is too large to make: the most is {} a side, and as "
                        "many in all as 8192x8192; choose a smaller scale or area",
                        width, height, kLongestPictureSide));
}

PictureLayout layOut(const World& world, const Design& design, const PictureOptions& given)
{
    const PictureOptions options = withArtOf(design, given);
    checkPicture(world.size(), options);
    const Rect area = areaOf(world.size(), options);
    const int scale = scaleOf(world.size(), options);
    const OwnArtPtr art = options.ownArt();
    const int rim = art ? reachOf(*art->tileset) : 1;
    const DesignPtr borrowed(DesignPtr(), &design);
    PictureLayout layout{
        sceneOf(world, borrowed,
                {.cells = {area.x - rim, area.y - rim, area.width + 2 * rim, area.height + 2 * rim},
                 .detailed = art || scale >= kLeastTile},
                options.hidden),
        area, scale, cellSizeOf(world.size(), options), art};
    layout.size = layout.levelSize();
    Scene& scene = layout.scene;
    std::erase_if(scene.creatures, [&](const Sighting& creature) { return !area.contains(creature.cell); });
    for (std::vector<Token>* tokens : {&scene.tokens, &scene.stairs})
        std::erase_if(*tokens, [&](const Token& token) { return !area.contains(token.cell); });
    if (options.tint) {
        Simulation simulation(borrowed, world, 1);
        scene.tint = options.tint;
        options.tint->fill(simulation, scene);
    }
    if (options.legend) {
        layout.legend = legendEntries(layout, options.hidden);
        if (scene.tint)
            addEntriesOfTint(layout.legend, scene);
        placeLegend(layout);
    }
    return layout;
}

QImage levelImageOf(const PictureLayout& layout, bool glyphs)
{
    QImage image(layout.size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();

    Renderer renderer;
    renderer.setGlyphs(glyphs);
    renderer.setArt(layout.art);
    const QSizeF cell = layout.cell;
    renderer.draw(
        image, layout.scene,
        {{-layout.area.x * cell.width(), -layout.area.y * cell.height()}, cell.width(), cell.height()});
    for (const QRect& margin : QRegion(image.rect()) - QRect({}, layout.levelSize()))
        QPainter(&image).fillRect(margin, kBackdrop);
    return image;
}

QImage pictureOf(const World& world, const Design& design, const PictureOptions& options)
{
    const PictureLayout layout = layOut(world, design, options);
    QImage image = levelImageOf(layout, options.glyphs);
    if (options.legend)
        paintLegend(image, layout, options.glyphs && layout.scale >= kLeastSprite);
    return image;
}

std::string pngOf(const World& world, const Design& design, const PictureOptions& options)
{
    QBuffer buffer;
    if (!pictureOf(world, design, options).save(&buffer, "PNG"))
        throw std::bad_alloc();
    return buffer.data().toStdString();
}

std::string pictureBytesFor(const std::string& path, const World& world, const Design& design,
                            const PictureOptions& options)
{
    return (extensionOf(path) == "svg" ? svgOf : pngOf)(world, design, options);
}

} // namespace warren
