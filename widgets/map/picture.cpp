#include "widgets/map/picture.h"

#include "core/io/disk.h"
#include "widgets/map/picture_layout.h"
#include "widgets/map/renderer.h"
#include "widgets/map/tokens.h"

#include <QBuffer>
#include <QFontMetrics>
#include <QPainter>
#include <fmt/format.h>

namespace warren {
namespace {

constexpr std::int64_t kMaxPictureSide = 30'000;
constexpr std::int64_t kMaxPicturePixels = std::int64_t{8192} * 8192;

Rect areaOf(Size level, const PictureOptions& options)
{
    return options.area.value_or(wholeOf(level)).within(level);
}

int scaleOf(Size level, const PictureOptions& options)
{
    return options.scale != 0 ? options.scale : scaleToFit(level, options, kUsualPictureSide);
}

std::vector<PictureLayout::Entry> legendEntries(const Scene& scene, const SpeciesSet& hidden, int scale)
{
    const Design& design = *scene.design;
    const Figuring figuring = scale >= kLeastSprite ? Figuring::Sprites : Figuring::Blobs;
    std::vector<PictureLayout::Entry> entries;
    const auto addTile = [&](const std::string& name, Tile tile) {
        Art art = tileArt(tile, design, figuring);
        if (figuring == Figuring::Blobs)
            art.fill(flatColor(tile, design));
        entries.push_back({QString::fromStdString(name), art, glyphOf(tile, design)});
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
        entries.push_back({nameOf(token), tokenArt(token), glyphOf(token)});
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
                                   glyphOf(design.looks[look])});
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
            painter.drawImage(entry.swatch, imageOf(entry.art, entry.swatch.size()));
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
    const Rect area = areaOf(level, options);
    int scale = 16;
    while (scale > 1 && std::max(area.width, area.height) * scale > pixels)
        scale /= 2;
    return scale;
}

void checkPicture(Size level, const PictureOptions& options)
{
    const Rect area = areaOf(level, options);
    if (area.width == 0 || area.height == 0)
        throw InputError(
            fmt::format("the picture's area is outside the {}x{} level", level.width, level.height));
    const std::int64_t scale = scaleOf(level, options);
    if (scale < 1 || scale > kMaxScale)
        throw InputError(
            fmt::format("a picture's scale is from 1 to {} pixels a cell, not {}", kMaxScale, scale));
    const std::int64_t width = area.width * scale;
    const std::int64_t height = area.height * scale;
    if (std::max(width, height) > kMaxPictureSide || width * height > kMaxPicturePixels)
        throw InputError(
            fmt::format("a picture of {}x{} pixels is too large to make: the most is {} a side, and as "
                        "many in all as 8192x8192; choose a smaller scale or area",
                        width, height, kMaxPictureSide));
}

PictureLayout layOut(const World& world, const Design& design, const PictureOptions& options)
{
    checkPicture(world.size(), options);
    const Rect area = areaOf(world.size(), options);
    const int scale = scaleOf(world.size(), options);
    const DesignPtr borrowed(DesignPtr(), &design);
    PictureLayout layout{sceneOf(world, borrowed,
                                 {.cells = {area.x - 1, area.y - 1, area.width + 2, area.height + 2},
                                  .detailed = scale >= kLeastTile},
                                 options.hidden),
                         area, scale, QSize(area.width, area.height) * scale};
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
        layout.legend = legendEntries(scene, options.hidden, scale);
        if (scene.tint)
            addEntriesOfTint(layout.legend, scene);
        placeLegend(layout);
    }
    return layout;
}

QImage pictureOf(const World& world, const Design& design, const PictureOptions& options)
{
    const PictureLayout layout = layOut(world, design, options);
    const QSize levelSize = QSize(layout.area.width, layout.area.height) * layout.scale;
    QImage image(layout.size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();

    Renderer renderer;
    renderer.setGlyphs(options.glyphs);
    renderer.draw(
        image, layout.scene,
        {QPointF(-layout.area.x, -layout.area.y) * layout.scale, static_cast<double>(layout.scale)});
    if (options.legend) {
        {
            QPainter painter(&image);
            for (const QRect& margin : QRegion(image.rect()) - QRect({}, levelSize))
                painter.fillRect(margin, kBackdrop);
        }
        paintLegend(image, layout, options.glyphs && layout.scale >= kLeastSprite);
    }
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
