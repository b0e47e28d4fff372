#include "core/formats/tiled/reading.h"

#include "core/formats/element.h"
#include "core/formats/merging/tree.h"
#include "core/formats/tiled/own_layers.h"
#include "core/formats/tiled/saving.h"
#include "core/formats/tiled/seal.h"
#include "core/formats/tiled/templates.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/disk.h"
#include "core/io/text.h"
#include "core/language/level_size.h"
#include "core/language/mapping.h"

#include <fmt/format.h>

#include <cmath>

namespace warren {
namespace {

constexpr int kMaxTiledLayers = 1000;
constexpr int kMaxTilesets = 1000;
constexpr std::size_t kMaxShapes = 3 * std::size_t{kMaxSide} * kMaxSide;

/// XML repeats an element under a singular name where JSON has one array under a plural.
template <class Visit>
void forEachNamed(const Element& parent, std::string_view singular, Visit visit)
{
    for (const Element& child : parent.children)
        if (child.name == singular)
            visit(child);
    for (const Element& item : parent.child(std::string(singular) + 's').children)
        visit(item);
}

class TiledReader {
public:
    TiledReader(std::string_view bytes, const std::string& path) : map_{path}
    {
        text_ = utf8Of(bytes, converted_);
        isXml_ = trimmed(text_).starts_with('<');
        root_ = (isXml_ ? parseXml : parseJson)(text_, path, [this](Element& parent, const Element& element) {
            return consume(parent, element);
        });
    }

    TiledMap map() &&
    {
        const std::string& orientation = root_["orientation"];
        if (orientation.empty())
            fail(root_, "this is not a Tiled map: it has no orientation");
        if (orientation != "orthogonal")
            fail(root_,
                 fmt::format("{:.40} maps are not supported; Warren reads orthogonal ones", orientation));
        if (whole(root_, "infinite") == 0)
            map_.area =
                wholeOf(checkedLevelSize(whole(root_, "width"), whole(root_, "height"), placeOf(root_)));
        map_.tileSize = {std::max(whole(root_, "tilewidth"), 1), std::max(whole(root_, "tileheight"), 1)};
        forEachNamed(root_, "tileset",
                     [&](const Element& element) { map_.tilesets.push_back(tilesetIn(element)); });
        addLayers(root_, {});
        if (map_.layers.size() > kMaxTiledLayers || map_.tilesets.size() > kMaxTilesets)
            throw InputError({map_.path}, fmt::format("a map has at most {} layers and {} tilesets",
                                                      kMaxTiledLayers, kMaxTilesets));
        map_.colours = propertyOf(root_, kColoursProperty);
        map_.markers = propertyOf(root_, kMarkersProperty);
        map_.scenario = propertyOf(root_, "scenario");
        map_.floor =
            static_cast<int>(std::clamp(parseNumber(propertyOf(root_, "floor")).value_or(0), 0.0, 1e6));
        map_.isWarrens = !map_.scenario.empty() && !propertyOf(root_, "seed").empty() &&
                         !propertyOf(root_, "tick").empty();
        templates_.renumber(map_);
        findOwnLayers(map_);
        map_.asWarrenWroteIt = isSealed(text_);
        return std::move(map_);
    }

    TiledTileset tileset() const
    {
        if (isXml_ && root_.name != "tileset")
            fail(root_, "this is not a Tiled tileset");
        return tilesetIn(root_);
    }

private:
    Place placeOf(const Element& element) const { return {map_.path, element.line, element.column}; }

    [[noreturn]] void fail(const Element& element, const std::string& cause) const
    {
        throw InputError(placeOf(element), cause);
    }

    double numberIn(const Element& element, std::string_view name, std::string_view text, bool isWhole) const
    {
        const std::optional<double> number = parseNumber(trimmed(text));
        if (!number || std::abs(*number) > INT32_MAX || (isWhole && *number != std::round(*number)))
            fail(element, fmt::format("'{}' is '{:.40}', which is not a {}number that Tiled writes", name,
                                      text, isWhole ? "whole " : ""));
        return *number;
    }

    double real(const Element& element, std::string_view name) const
    {
        return element[name].empty() ? 0 : numberIn(element, name, element[name], false);
    }

    int whole(const Element& element, std::string_view name, int absent = 0) const
    {
        return element[name].empty() ? absent
                                     : static_cast<int>(numberIn(element, name, element[name], true));
    }

    ElementUse consume(Element& parent, const Element& element)
    {
        if (element.name == "tile" && (parent.name == "data" || parent.name == "chunk")) {
            parent.text.append(element["gid"].empty() ? "0" : element["gid"]) += ',';
            return ElementUse::Drop;
        }
        if (isXml_ ? element.name != "object" : element.name != "objects" || parent.name != "objects")
            return ElementUse::Keep;
        if (map_.shapes.size() == kMaxShapes)
            fail(element, fmt::format("a map has at most {} objects", kMaxShapes));
        if (element["template"].empty())
            addObject(element);
        else
            addObject(templates_.applied(element, map_));
        return ElementUse::Take;
    }

    void addObject(const Element& element)
    {
        const std::string& type = typeOf(element);
        if ((!type.empty() || element.find("gid")) && (!element["name"].empty() || !element.children.empty()))
            map_.objects.push_back({element["name"], propertiesOf(element), map_.shapes.size()});
        const auto [known, isNew] = typeIndex_.try_emplace(type, map_.types.size());
        if (isNew)
            map_.types.push_back(type);
        TiledShape& shape = map_.shapes.emplace_back(shapeOf(element));
        shape.type = known->second;
        shape.id = whole(element, "id");
        const double gid = std::clamp(parseNumber(element["gid"]).value_or(0), 0.0, 1.0 * UINT32_MAX);
        shape.gid = static_cast<Gid>(static_cast<std::uint32_t>(gid) & kWithoutFlips);
    }

    static std::string propertyOf(const Element& owner, std::string_view name)
    {
        for (const Element& property : owner.child("properties").children)
            if (property["name"] == name)
                return property.find("value") ? property["value"] : property.text;
        return {};
    }

    static std::vector<Property> propertiesOf(const Element& owner)
    {
        std::vector<Property> properties;
        for (const Element& written : owner.child("properties").children) {
            const std::string& type = written["type"];
            const std::string& value = written.find("value") ? written["value"] : written.text;
            if (type == "class")
                continue;
            if (const auto number = type == "int" || type == "float" ? parseNumber(value) : std::nullopt)
                properties.push_back({written["name"], fmt::to_string(*number), Property::Is::Number});
            else if (type == "bool")
                properties.push_back(
                    {written["name"], fmt::to_string(value == "true" || value == "1"), Property::Is::Flag});
            else
                properties.push_back({written["name"], value});
        }
        return properties;
    }

    TiledShape shapeOf(const Element& object)
    {
        using enum TiledShape::Kind;
        const auto is = [&](std::string_view kind) {
            return object[kind] == "1" || !object.child(kind).name.empty();
        };
        const auto pixels = [&](std::string_view name) { return static_cast<float>(real(object, name)); };
        TiledShape shape{is("polygon")               ? Polygon
                         : is("polyline")            ? Line
                         : is("ellipse")             ? Ellipse
                         : is("point") || is("text") ? None
                                                     : Box,
                         object.find("gid") != nullptr,
                         pixels("x"),
                         pixels("y"),
                         pixels("width"),
                         pixels("height"),
                         pixels("rotation")};
        if (shape.kind != Polygon && shape.kind != Line)
            return shape;
        const Element& outline = object.child(shape.kind == Polygon ? "polygon" : "polyline");
        shape.corners = static_cast<std::uint32_t>(map_.corners.size());
        std::vector<Pixel>& corners = map_.corners.emplace_back();
        for (const Element& corner : outline.children)
            corners.push_back({real(corner, "x"), real(corner, "y")});
        for (const std::string_view pair : wordsIn(outline["points"])) {
            const std::vector<std::string_view> both = split(pair, ',');
            corners.push_back({numberIn(outline, "points", both.front(), false),
                               numberIn(outline, "points", both.size() == 2 ? both.back() : pair, false)});
        }
        return shape;
    }

    /// XML has an element for an image, and JSON has keys that start with `image`.
    static const std::string& imageOf(const Element& owner)
    {
        return owner.find("image") ? owner["image"] : owner.child("image")["source"];
    }

    TiledTileset tilesetIn(const Element& element) const
    {
        const Element& image = element.child("image");
        TiledTileset tileset{.firstGid = whole(element, "firstgid"),
                             .source = element["source"],
                             .original = propertyOf(element, kOriginalProperty),
                             .name = element["name"],
                             .image = imageOf(element),
                             .clearColour = isXml_ ? image["trans"] : element["transparentcolor"],
                             .imageSize = {whole(element, "imagewidth", whole(image, "width")),
                                           whole(element, "imageheight", whole(image, "height"))},
                             .tileSize = {whole(element, "tilewidth"), whole(element, "tileheight")},
                             .margin = whole(element, "margin"),
                             .spacing = whole(element, "spacing"),
                             .tileCount = whole(element, "tilecount")};
        if (tileset.source.empty() && !tileset.image.ends_with(".tileset.png"))
            tileset.art = tileMeaningsIn(element);
        forEachNamed(element, "tile", [&](const Element& described) {
            TiledTile& tile = tileset.tiles[whole(described, "id")];
            tile.type = typeOf(described);
            tile.image = imageOf(described);
            for (const Element& property : described.child("properties").children) {
                if (property["name"] == kTileProperty)
                    tile.meaning = property["value"];
                else if (property["name"] == kClassProperty)
                    tile.like = property["value"];
            }
            tile.isUnderstood = !tile.meaning.empty();
            tile.objectType = tile.meaning.empty() ? tile.type : "";
        });
        return tileset;
    }

    /// The parsers limit how deep groups nest.
    void addLayers(Element& parent, const TiledLayer& group)
    {
        for (Element& element : parent.children) {
            if (element.name == "layers" && element.attributes.empty()) {
                addLayers(element, group);
                continue;
            }
            const std::string& kind = isXml_ ? element.name : element["type"];
            if (kind != "group" && kind != "layer" && kind != "tilelayer" && kind != "objectgroup")
                continue;
            TiledLayer layer{
                element["name"],
                group.groups,
                group.visible && whole(element, "visible", 1) != 0,
                {group.offset.x + real(element, "offsetx"), group.offset.y + real(element, "offsety")}};
            if (kind == "group") {
                layer.groups.push_back(layer.name.substr(0, 200));
                addLayers(element, layer);
                continue;
            }
            layer.id = whole(element, "id");
            layer.hasObjects = kind == "objectgroup";
            layer.mark = propertyOf(element, kLayerProperty);
            layer.stamp = propertyOf(element, kStampProperty);
            layer.firstShape = element.firstTaken;
            layer.endShape = element.endTaken;
            if (kind != "objectgroup")
                readTiles(layer, element);
            if (map_.layers.size() <= kMaxTiledLayers)
                map_.layers.push_back(std::move(layer));
        }
    }

    /// They are moved, for they may be most of the file.
    std::string takeTiles(Element& holder) const
    {
        if (holder.find("data"))
            return holder["data"];
        const auto list = std::ranges::find(holder.children, "data", &Element::name);
        if (!isXml_ && (list == holder.children.end() || !list->children.empty()))
            fail(holder, "a layer's 'data' has to be a list of tiles' numbers, or base64 text");
        return std::move(list == holder.children.end() ? holder.text : list->text);
    }

    void readTiles(TiledLayer& layer, Element& element) const
    {
        const Element& coding = isXml_ ? element.child("data") : element;
        layer.encoding = coding["encoding"].empty() ? "csv" : coding["encoding"];
        layer.compression = coding["compression"];
        if (map_.area.width > 0) {
            const Rect area{0, 0, whole(element, "width", map_.area.width),
                            whole(element, "height", map_.area.height)};
            layer.chunks.push_back({area, takeTiles(element), placeOf(element)});
            return;
        }
        for (Element& list : element.children)
            if (list.name == "data" || list.name == "chunks")
                for (Element& chunk : list.children)
                    layer.chunks.push_back({{whole(chunk, "x"), whole(chunk, "y"), whole(chunk, "width"),
                                             whole(chunk, "height")},
                                            takeTiles(chunk),
                                            placeOf(chunk)});
    }

    TiledMap map_;
    Templates templates_{map_.path};
    std::string converted_;
    std::string_view text_;
    bool isXml_ = false;
    std::map<std::string, std::uint32_t> typeIndex_{{"", 0}};
    Element root_;
};

} // namespace

TiledMap readTiledMap(std::string_view bytes, const std::string& path)
{
    return TiledReader(bytes, path).map();
}

TiledTileset readTiledTileset(std::string_view bytes, const std::string& path)
{
    return TiledReader(bytes, path).tileset();
}

std::optional<TiledMap> readableMapAt(const std::string& path)
{
    const std::string bytes = isFile(path) ? readFile(path, kMaxMapBytes) : "";
    std::string converted;
    const std::string_view text = utf8Of(bytes, converted);
    if (text.find("<map") == std::string_view::npos && text.find("\"tilesets\"") == std::string_view::npos)
        return std::nullopt;
    try {
        return readTiledMap(text, path);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace warren
