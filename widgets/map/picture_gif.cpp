// Pictures as an animated GIF. All frames share one palette, so that each holds only what has changed.
#include "core/io/disk.h"
#include "widgets/document/own_art.h"
#include "widgets/map/picture_layout.h"
#include "widgets/map/tokens.h"

#include <QImage>
#include <QPainter>
#include <cgif.h>

#include <ranges>
#include <unordered_map>

namespace warren {
namespace {

constexpr std::size_t kPaletteSize = 255; // One more stands for an unchanged pixel.

int colorDistance(QRgb one, QRgb other)
{
    const auto squared = [&](int (*of)(QRgb)) { return (of(one) - of(other)) * (of(one) - of(other)); };
    return 2 * squared(qRed) + 3 * squared(qGreen) + squared(qBlue);
}

/// Those of the four usual terrains under each plant, and then the bare ones of the others.
std::vector<Tile> tilesInUse(const Scene& scene, std::span<const LookId> plants)
{
    std::vector<Tile> tiles;
    for (const LookId plant : plants)
        for (const int ripe : {0, +Spot::Ripe})
            for (int terrain = 0; terrain < static_cast<int>(Terrain::Gap); ++terrain)
                tiles.push_back({static_cast<std::uint8_t>(terrain | ripe), plant});
    std::ranges::transform(surfacesOf(scene), std::back_inserter(tiles), tileOf);
    if (!scene.stairs.empty())
        tiles.insert(tiles.end(),
                     {tileOf({Terrain::Floor, kStairsDown}), tileOf({Terrain::Floor, kStairsUp})});
    return tiles;
}

int framesOf(const Look& look)
{
    return look.sprite ? look.sprite->frameCount() : 1;
}

/// What a run that ends in this scene could show, with the colours that matter most first.
std::vector<QRgb> colorsInUse(const Scene& scene, const Tint* tint)
{
    const Design& design = *scene.design;
    std::vector<LookId> plants{kNoSpecies};
    std::vector<QRgb> colors{kBackdrop, kLettering};
    for (LookId id = 0; const Look& look : design.looks) {
        colors.push_back(colorOf(look));
        if (look.kind == Kind::Plant)
            plants.push_back(id);
        ++id;
    }
    const QRgb floor = flatColor(static_cast<std::uint8_t>(Terrain::Floor), nullptr);
    for (int value = 1; tint && value < 256; value += 6)
        colors.push_back(mixed(floor, washOf(*tint, value), qAlpha(washOf(*tint, value)) * 100 / 255));
    const std::vector<Tile> tiles = tilesInUse(scene, plants);
    for (const Tile tile : tiles)
        colors.push_back(flatColor(tile, design));
    const auto add = [&](const Art& art) {
        colors.insert(colors.end(), art.pixels.begin(), art.pixels.end());
    };
    for (const Look& look : design.looks)
        for (int frame = 0; frame < framesOf(look); ++frame)
            add(speciesArt(look, Figuring::Sprites, frame));
    for (const Token& token : sortsOf(scene.tokens, kMostSortsShown))
        add(tokenArt(token));
    for (const Tile tile : tiles) {
        const int frames = std::max(tile.plant == kNoSpecies ? 1 : framesOf(design.looks[tile.plant]),
                                    tile.kind == kPlain ? 1 : framesOf(design.terrains[tile.kind].look));
        for (std::uint8_t frame = 0; int{frame} < frames; ++frame)
            for (const std::uint8_t edges : {0, Tile::North | Tile::South})
                add(tileArt({tile.ground, tile.plant, edges, 0, tile.kind, frame, frame}, design,
                            Figuring::Sprites));
    }
    return colors;
}

/// The opaque ones, the commonest first.
std::vector<QRgb> colorsOf(std::span<const QImage> images)
{
    constexpr std::size_t kMostColors = 4096;
    std::unordered_map<QRgb, std::int64_t> counts;
    for (const QImage& image : images)
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb)))
            if (qAlpha(pixel) == 255)
                ++counts[pixel];
    std::vector<QRgb> colors(counts.size());
    std::ranges::copy(std::views::keys(counts), colors.begin());
    std::ranges::sort(colors, {}, [&](QRgb color) { return std::pair(-counts[color], color); });
    colors.resize(std::min(colors.size(), kMostColors));
    return colors;
}

/// Merges ever less alike colours until they fit in `room`.
std::vector<QRgb> merged(const std::vector<QRgb>& colors, std::size_t room)
{
    for (int alike = 0;; alike = alike * 3 / 2 + 12) {
        std::vector<QRgb> palette;
        for (auto color = colors.begin(); color != colors.end() && palette.size() <= room; ++color)
            if (std::ranges::none_of(palette,
                                     [&](QRgb kept) { return colorDistance(kept, *color) <= alike; }))
                palette.push_back(*color);
        if (palette.size() <= room)
            return palette;
    }
}

/// A tileset's colours are kept exact as far as they can be, and those of the last picture come next.
std::vector<QRgb> paletteFor(const Scene& scene, const Tint* tint, const PictureLayout& last)
{
    constexpr std::size_t kRoomForTileset = 176;
    std::vector<QRgb> colors = colorsInUse(scene, tint);
    std::vector<QRgb> palette;
    if (last.art) {
        palette = merged(colorsOf(last.art->pictures), kRoomForTileset);
        std::vector<QRgb> shown = colorsOf(std::array{levelImageOf(last, false)});
        std::erase_if(shown, [&](QRgb color) { return std::ranges::count(palette, color) > 0; });
        colors.insert(colors.begin() + 2, shown.begin(), shown.end());
    }
    std::ranges::copy(merged(colors, kPaletteSize - palette.size()), std::back_inserter(palette));
    palette.resize(kPaletteSize, kBackdrop);
    return palette;
}

QImage onBackdrop(const QImage& image, QSize size)
{
    QImage canvas(size, image.format());
    canvas.fill(kBackdrop);
    QPainter(&canvas).drawImage(0, 0, image);
    return canvas;
}

/// Written as it is fed. The file appears only when it is finished.
class Gif {
public:
    Gif(const std::string& path, int framesPerSecond, std::vector<QRgb> palette, QSize leastSize)
        : path_(path), palette_(std::move(palette)), file_(path),
          rate_(std::clamp(framesPerSecond, 1, kMaxAnimationRate)), size_(leastSize)
    {
    }

    void add(QImage image)
    {
        if (!gif_)
            begin(size_.expandedTo(image.size()));
        if (image.size() != size_)
            image = onBackdrop(image, size_);

        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                               image.sizeInBytes() / sizeof(QRgb));
        std::vector<std::uint8_t> indexed(pixels.size());
        for (std::size_t at = 0; at < pixels.size(); ++at)
            indexed[at] = at > 0 && pixels[at] == pixels[at - 1] ? indexed[at - 1] : indexOf(pixels[at]);

        CGIF_FrameConfig frame{};
        frame.pImageData = indexed.data();
        // Delays are in hundredths of a second, so they vary to give the rate on average.
        frame.delay = 100 * (frames_ + 1) / rate_ - 100 * frames_ / rate_;
        ++frames_;
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        check(cgif_addframe(gif_.get(), &frame) == CGIF_OK);
    }

    void finish()
    {
        check(cgif_close(gif_.release()) == CGIF_OK);
        file_.commit();
    }

private:
    void begin(QSize size)
    {
        size_ = size;
        std::vector<std::uint8_t> table;
        for (const QRgb color : palette_)
            for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
                table.push_back(channel);
        CGIF_Config config{};
        config.pGlobalPalette = table.data();
        config.numGlobalPaletteEntries = kPaletteSize;
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.width = size.width();
        config.height = size.height();
        config.pContext = &unwritten_;
        config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
            static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), count);
            return 0;
        };
        gif_.reset(cgif_newgif(&config));
        check(gif_ != nullptr);
    }

    std::uint8_t indexOf(QRgb color)
    {
        const auto [entry, isNew] = indices_.try_emplace(color);
        if (isNew)
            entry->second = std::ranges::min_element(palette_, {},
                                                     [&](QRgb kept) { return colorDistance(kept, color); }) -
                            palette_.begin();
        return entry->second;
    }

    void check(bool encoded)
    {
        if (!encoded)
            throw SaveError(path_ + ": the animation could not be encoded");
        file_.write(std::exchange(unwritten_, {}));
    }

    std::string path_;
    std::vector<QRgb> palette_;
    NewFile file_;
    int rate_;
    int frames_ = 0;
    QSize size_;
    std::unordered_map<QRgb, std::uint8_t> indices_;
    std::string unwritten_; // An exception must not pass through the library, so it writes here.
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif_{nullptr, cgif_close};
};

} // namespace

void saveAnimation(const std::string& path, History history, const AnimationSpan& span,
                   PictureOptions options, const Progress& progress)
{
    // The last world has the objects and the gaps that the palette needs colours for, and the legend room.
    if (!history.seek(std::clamp(span.ticks.max, history.firstTick(), history.lastTick()),
                      [&](Tick /*reached*/) { return !progress || progress(span.ticks.min); }))
        return;
    const World& last = history.simulation().world();
    const DesignPtr design = history.simulation().design();
    options = withArtOf(*design, std::move(options));
    if (options.scale == 0 && !options.ownArt())
        options.scale = scaleToFit(last.size(), options, kUsualAnimationSide);
    const PictureLayout layout = layOut(last, *design, options);
    Gif gif(path, span.framesPerSecond,
            paletteFor(sceneOf(last, design, {wholeOf(last.size())}), options.tint.get(), layout),
            layout.size);
    const std::int64_t length = span.ticks.max - span.ticks.min;
    const int gaps = std::max(span.frames - 1, 1);
    std::optional<Tick> shown; // A short span, or an older snapshot's past, has fewer worlds than frames.
    for (int frame = 0; frame <= gaps; ++frame) {
        const Tick tick = span.ticks.min + static_cast<Tick>((length * frame + gaps - 1) / gaps);
        if (!history.seek(std::clamp(tick, history.firstTick(), history.lastTick()), progress) ||
            (progress && !progress(tick)))
            return;
        if (Simulation& now = history.simulation(); std::exchange(shown, now.tick()) != now.tick())
            gif.add(pictureOf(now.world(), *now.design(), options));
    }
    gif.finish();
}

} // namespace warren
