// How the keys of Tiled's JSON answer to the elements and attributes of TMX.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace warren {

/// An array of objects in JSON. TMX repeats an element, which may be wrapped in one of the array's name.
struct JsonList {
    std::string_view key;
    std::string_view element;
    bool isWrapped = false;
};

constexpr std::array<JsonList, 13> kJsonLists{{{"properties", "property", true},
                                               {"animation", "frame", true},
                                               {"wangsets", "wangset", true},
                                               {"tilesets", "tileset"},
                                               {"tiles", "tile"},
                                               {"objects", "object"},
                                               {"colors", "wangcolor"},
                                               {"wangtiles", "wangtile"},
                                               {"chunks", "chunk"},
                                               {"layers", "layer"},
                                               {"layers", "objectgroup"},
                                               {"layers", "imagelayer"},
                                               {"layers", "group"}}};

/// An object under the name of its element.
constexpr auto kJsonObjects =
    std::to_array<std::string_view>({"tileoffset", "grid", "transformations", "objectgroup", "text",
                                     "editorsettings", "chunksize", "export"});

/// A flag in JSON, and an empty element in TMX.
constexpr auto kJsonShapes = std::to_array<std::string_view>({"ellipse", "point", "capsule"});

constexpr auto kJsonTexts = std::to_array<std::string_view>(
    {"name",       "type",        "class",           "version",         "tiledversion",
     "source",     "template",    "orientation",     "renderorder",     "draworder",
     "color",      "tintcolor",   "backgroundcolor", "objectalignment", "propertytype",
     "fontfamily", "halign",      "valign",          "target",          "format",
     "encoding",   "compression", "staggeraxis",     "staggerindex",    "tilerendersize",
     "fillmode",   "mode"});

constexpr auto kJsonFlags = std::to_array<std::string_view>(
    {"visible", "locked", "infinite", "repeatx", "repeaty", "wrap", "bold", "italic", "underline",
     "strikeout", "kerning", "hflip", "vflip", "rotate", "preferuntransformed"});

/// The keys that are attributes of an `image` in TMX.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kJsonImageKeys{
    {{"image", "source"}, {"imagewidth", "width"}, {"imageheight", "height"}, {"transparentcolor", "trans"}}};

constexpr bool isAmong(const auto& names, std::string_view name)
{
    return std::ranges::find(names, name) != names.end();
}

} // namespace warren
