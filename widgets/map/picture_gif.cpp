// Pictures as an animated GIF. All frames share one palette, so that each holds only what has changed.
#include "core/files/disk.h"
#include "widgets/map/picture_layout.h"

#include <QImage>
#include <cgif.h>

#include <unordered_map>

namespace warren {
namespace {

constexpr std::size_t kPaletteSize = 255; // One more stands for an unchanged pixel.

int colorDistance(QRgb one, QRgb other)
{
    const auto squared = [&](int (*of)(QRgb)) { return (of(one) - of(other)) * (of(one) - of(other)); };
    return 2 * squared(qRed) + 3 * squared(qGreen) + squared(qBlue);
}

/// What the design could ever show, with the colours that matter most first.
std::vector<QRgb> colorsInUse(const Design& design)
{
    std::vector<SpeciesId> plants{kNoSpecies};
    std::vector<QRgb> colors{kBackdrop, kLettering};
    for (const SpeciesId id : design.order) {
        colors.push_back(colorOf(design.species[id]));
        if (design.species[id].kind == Kind::Plant)
            plants.push_back(id);
    }
    for (const SpeciesId plant : plants)
        for (std::uint8_t ground = 0; ground < Spot::Locked; ++ground)
            colors.push_back(flatColor(ground, plantOf(design, plant)));
    const auto add = [&](const Art& art) { colors.insert(colors.end(), art.begin(), art.end()); };
    for (const SpeciesId id : design.order)
        add(speciesArt(design.species[id]));
    for (const SpeciesId plant : plants)
        for (std::uint8_t ground = 0; ground < Spot::Locked; ++ground)
            for (const std::uint8_t edges : {0, Tile::North | Tile::South})
                add(tileArt({ground, plant, edges}, design, Figuring::Sprites));
    return colors;
}

/// Merges ever less alike colours until they fit.
std::vector<QRgb> paletteFor(const Design& design)
{
    const std::vector<QRgb> colors = colorsInUse(design);
    for (int alike = 0;; alike = alike * 3 / 2 + 12) {
        std::vector<QRgb> palette;
        for (auto color = colors.begin(); color != colors.end() && palette.size() <= kPaletteSize; ++color)
            if (std::ranges::none_of(palette,
                                     [&](QRgb kept) { return colorDistance(kept, *color) <= alike; }))
                palette.push_back(*color);
        if (palette.size() <= kPaletteSize) {
            palette.resize(kPaletteSize, kBackdrop);
            return palette;
        }
    }
}

} // namespace

struct Animation::Writer {
    Writer(const std::string& path, PictureOptions options, int framesPerSecond)
        : path(path), file(path), options(options), delay(std::max(2, 100 / std::max(1, framesPerSecond)))
    {
    }

    void begin(const Design& design, QSize firstSize)
    {
        size = firstSize;
        palette = paletteFor(design);
        std::vector<std::uint8_t> table;
        for (const QRgb color : palette)
            for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
                table.push_back(channel);
        CGIF_Config config{};
        config.pGlobalPalette = table.data();
        config.numGlobalPaletteEntries = kPaletteSize;
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.width = size.width();
        config.height = size.height();
        config.pContext = &unwritten;
        config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
            static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), count);
            return 0;
        };
        gif.reset(cgif_newgif(&config));
        check(gif != nullptr);
    }

    std::uint8_t indexOf(QRgb color)
    {
        const auto [entry, isNew] = indices.try_emplace(color);
        if (isNew)
            entry->second =
                std::ranges::min_element(palette, {}, [&](QRgb kept) { return colorDistance(kept, color); }) -
                palette.begin();
        return entry->second;
    }

    void check(bool encoded)
    {
        if (!encoded)
            throw SaveError(path + ": the animation could not be encoded");
        file.write(std::exchange(unwritten, {}));
    }

    std::string path;
    NewFile file;
    PictureOptions options;
    int delay; // In hundredths of a second.
    QSize size;
    std::vector<QRgb> palette;
    std::unordered_map<QRgb, std::uint8_t> indices;
    std::string unwritten; // An exception must not pass through the library, so it writes here.
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif{nullptr, cgif_close};
};

Animation::Animation(const std::string& path, PictureOptions options, int framesPerSecond)
    : writer_(std::make_unique<Writer>(path, options, framesPerSecond))
{
}

Animation::~Animation() = default;

void Animation::add(const World& world, const Design& design)
{
    Writer& writer = *writer_;
    if (writer.options.scale == 0)
        writer.options.scale = scaleToFit(world.size(), writer.options, kUsualAnimationSide);
    QImage image = pictureOf(world, design, writer.options);
    if (!writer.gif)
        writer.begin(design, image.size());
    if (image.size() != writer.size)
        image = image.copy({{}, writer.size}); // An edit has changed the legend.

    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    std::vector<std::uint8_t> indexed(pixels.size());
    for (std::size_t at = 0; at < pixels.size(); ++at)
        indexed[at] = at > 0 && pixels[at] == pixels[at - 1] ? indexed[at - 1] : writer.indexOf(pixels[at]);

    CGIF_FrameConfig frame{};
    frame.pImageData = indexed.data();
    frame.delay = writer.delay;
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    writer.check(cgif_addframe(writer.gif.get(), &frame) == CGIF_OK);
}

void Animation::finish()
{
    writer_->check(writer_->gif && cgif_close(writer_->gif.release()) == CGIF_OK);
    writer_->file.commit();
}

} // namespace warren
