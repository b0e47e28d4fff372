#include "core/formats/grid/mask.h"

#include "core/formats/grid/soft_edges.h"
#include "core/io/text.h"
#include "core/language/level_size.h"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <unordered_map>

namespace warren {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";

/// All that is wholly transparent is one colour.
Rgba plainColour(Rgba colour)
{
    return (colour & 0xFF) == 0 ? 0 : colour;
}

std::string nameOfColour(Rgba colour)
{
    if (colour == 0)
        return "transparent";
    return (colour & 0xFF) == 0xFF ? fmt::format("#{:06x}", colour >> 8) : fmt::format("#{:08x}", colour);
}

/// libpng would convert the colours by the other chunks, and they would no longer be those that were painted.
std::string withPixelsAlone(std::string_view bytes)
{
    constexpr std::size_t kFrame = 12; // A chunk's length, type and checksum.
    std::string kept(kPngSignature);
    for (bytes.remove_prefix(kPngSignature.size()); bytes.size() >= kFrame;) {
        const std::size_t length = png_get_uint_32(reinterpret_cast<png_const_bytep>(bytes.data()));
        const std::string_view chunk = bytes.substr(0, kFrame + length);
        if (const std::string_view type = chunk.substr(4, 4); type.front() <= 'Z' || type == "tRNS")
            kept += chunk;
        bytes.remove_prefix(chunk.size());
    }
    return kept;
}

using MaskPixel = std::array<png_byte, 4>;
using DeepPixel = std::array<png_uint_16, 4>; // Its colour is multiplied by its alpha.

/// A picture of labels such as 0 and 1 would be all black, so it keeps its numbers.
void narrowPixels(std::span<const DeepPixel> deep, std::span<MaskPixel> pixels)
{
    const bool isLabels = std::ranges::all_of(
        deep, [](const DeepPixel& one) { return (one[0] | one[1] | one[2]) <= 0xFF && one[3] == 0xFFFF; });
    std::ranges::transform(deep, pixels.begin(), [&](const DeepPixel& one) {
        const auto part = [](int value, int whole) {
            return static_cast<png_byte>((value * 0xFF + whole / 2) / whole);
        };
        const int whole = isLabels ? 0xFF : std::max<int>(one[3], 1);
        return MaskPixel{part(one[0], whole), part(one[1], whole), part(one[2], whole), part(one[3], 0xFFFF)};
    });
}

Grid<MaskPixel> pixelsOfPng(std::string_view bytes, const std::string& path)
{
    const std::string plain = withPixelsAlone(bytes);
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&image, png_image_free);
    const auto check = [&](int succeeded) {
        if (succeeded == 0)
            throw InputError({path}, fmt::format("the picture is damaged ({})", validUtf8(image.message)));
    };
    check(png_image_begin_read_from_memory(&image, plain.data(), plain.size()));
    Grid<MaskPixel> pixels(checkedLevelSize(image.width, image.height, {path}));
    // Some builds of libpng scramble an interlaced picture of 16 bits when they narrow it themselves.
    std::vector<DeepPixel> deep((image.format & PNG_FORMAT_FLAG_LINEAR) != 0 ? pixels.cells().size() : 0);
    image.format = deep.empty() ? PNG_FORMAT_RGBA : PNG_FORMAT_LINEAR_RGB_ALPHA;
    check(png_image_finish_read(
        &image, nullptr, deep.empty() ? static_cast<void*>(pixels.cells().data()) : deep.data(), 0, nullptr));
    narrowPixels(deep, pixels.cells());
    return pixels;
}

std::optional<Rgba> colourSpelt(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, Rgba>, 11> kNamed{{{"transparent", 0},
                                                                        {"black", 0x000000FF},
                                                                        {"white", 0xFFFFFFFF},
                                                                        {"grey", 0x808080FF},
                                                                        {"gray", 0x808080FF},
                                                                        {"red", 0xFF0000FF},
                                                                        {"green", 0x00FF00FF},
                                                                        {"blue", 0x0000FFFF},
                                                                        {"yellow", 0xFFFF00FF},
                                                                        {"cyan", 0x00FFFFFF},
                                                                        {"magenta", 0xFF00FFFF}}};
    for (const auto& [name, colour] : kNamed)
        if (text == name)
            return colour;
    Rgba number = 0;
    if (!text.empty() && text.size() <= 3 &&
        std::from_chars(text.begin(), text.end(), number).ptr == text.end())
        return number <= 0xFF ? std::optional(number * 0x01010100 | 0xFF) : std::nullopt;

    text.remove_prefix(text.starts_with('#') ? 1 : text.starts_with("0x") ? 2 : 0);
    std::string digits;
    for (const char digit : text)
        digits.append(text.size() <= 4 ? 2 : 1, digit);
    digits += digits.size() == 6 ? "ff" : "";
    if (digits.size() != 8 ||
        std::from_chars(digits.data(), digits.data() + 8, number, 16).ptr != digits.data() + 8)
        return std::nullopt;
    return plainColour(number);
}

/// Each of red, green, blue and alpha lies between those of its ends.
WallItem colourRangeItem(std::string_view item)
{
    const std::size_t dots = item.find("..");
    const std::size_t cut = std::min({dots, item.find('-'), item.size()});
    const std::optional<Rgba> first = colourSpelt(item.substr(0, cut));
    const std::optional<Rgba> last =
        colourSpelt(item.substr(std::min(cut + (cut == dots ? 2 : 1), item.size())));
    if (!first || !last)
        throw InputError(
            fmt::format("--walls: '{:.40}' is not a colour such as #000000, black or transparent, a "
                        "grey from 0 to 255, or a range such as 0-127",
                        item));
    return {std::string(item), [first = *first, last = *last](const GridValue& value) {
                return std::ranges::all_of(std::array{0, 8, 16, 24}, [&](int shift) {
                    const auto [min, max] = std::minmax({first >> shift & 0xFF, last >> shift & 0xFF});
                    return (value.code >> shift & 0xFF) >= min && (value.code >> shift & 0xFF) <= max;
                });
            }};
}

} // namespace

bool isPng(std::string_view bytes)
{
    return bytes.starts_with(kPngSignature);
}

ValueGrid parseMask(std::string_view bytes, const std::string& path)
{
    if (!isPng(bytes))
        throw InputError({path}, "this is not a PNG picture, whatever its name");
    const auto pixels = pixelsOfPng(bytes, path);
    ValueGrid grid{ValueGrid::Of::Colours, path, Grid<ValueId>(pixels.size())};
    std::unordered_map<Rgba, ValueId> ids;
    std::ranges::transform(pixels.cells(), grid.cells.cells().begin(), [&](const auto& pixel) {
        const Rgba colour = plainColour(png_get_uint_32(pixel.data()));
        const auto [entry, isNew] = ids.try_emplace(colour);
        if (isNew)
            entry->second = grid.add(nameOfColour(colour), colour);
        return entry->second;
    });
    grid.count();
    return grid;
}

std::vector<WallItem> colourItems(std::string_view list, const ValueGrid& grid, Warnings& warnings)
{
    const auto edges = std::make_shared<const SoftEdges>(grid);
    std::string words = lowerCase(std::string(list));
    std::ranges::replace(words, ',', ' ');
    std::vector<WallItem> items;
    std::vector<WallItem> exact;
    for (const std::string_view word : wordsIn(words)) {
        if (const std::optional<Rgba> colour = colourSpelt(word)) {
            exact.push_back(
                {std::string(word), [own = *colour](const GridValue& value) { return value.code == own; }});
            items.push_back({std::string(word), [edges, own = *colour](const GridValue& value) {
                                 return edges->isShadeOf(own, value.code);
                             }});
        } else if (word != "none") {
            items.push_back(exact.emplace_back(colourRangeItem(word)));
        }
    }

    std::vector<GridValue> shades;
    std::ranges::copy_if(grid.values, std::back_inserter(shades), [&](const GridValue& value) {
        const auto matches = [&](const WallItem& item) { return item.matches(value); };
        return std::ranges::none_of(exact, matches) && std::ranges::any_of(items, matches);
    });
    const bool isSoft = shades.size() > 2; // One or two may well have a meaning of their own.
    if (!shades.empty())
        warnings.push_back(
            {{grid.path},
             isSoft ? fmt::format("the picture has soft edges, so the walls take in {} near theirs; a range "
                                  "such as 0-127 says exactly which",
                                  counted(std::ssize(shades), "colour"))
                    : "these are floor, and may be the walls' soft edges: " + listOfValues(shades)});
    return isSoft ? items : exact;
}

} // namespace warren
