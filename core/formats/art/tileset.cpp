#include "core/formats/art/tileset.h"

#include "core/formats/art/picture.h"
#include "core/formats/element.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/disk.h"
#include "core/io/text.h"
#include "core/language/mapping.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace warren {
namespace {

constexpr std::int64_t kMaxTilesetFileBytes = 32 << 20;
constexpr int kMaxTerrainSets = 256;
constexpr int kMaxColours = 254;

/// XML has them under `xml`, in the parent or in a list. JSON has an array.
std::vector<const Element*> itemsOf(const Element& parent, std::string_view xml, std::string_view list)
{
    std::vector<const Element*> items;
    for (const Element& child : parent.children)
        if (child.name == xml)
            items.push_back(&child);
    for (const Element& item : parent.child(list).children)
        items.push_back(&item);
    return items;
}

/// An attribute with commas in XML, and an array in JSON.
std::vector<std::string_view> listOf(const Element& owner, std::string_view name)
{
    if (owner.find(name))
        return split(owner[name], ',');
    std::vector<std::string_view> items = split(owner.child(name).text, ',');
    items.pop_back();
    return items;
}

std::optional<std::uint32_t> hexadecimal(std::string_view digits)
{
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number)
                                                                        : std::nullopt;
}

Size gridOf(const Tileset& tileset)
{
    const auto count = [&](int pixels, int side) {
        return std::max(pixels - tileset.margin + tileset.spacing, 0) / (side + tileset.spacing);
    };
    const Size pixels = tileset.pictures.front().size;
    return {count(pixels.width, tileset.tileSize.width), count(pixels.height, tileset.tileSize.height)};
}

class TilesetReader {
public:
    explicit TilesetReader(const std::string& path) : tileset_{path} {}

    Tileset read(const Element& root) &&
    {
        if (root.find("orientation"))
            fail(root, "this is a map, where a tileset is needed; in Tiled, use Export Tileset As");
        if (!root.find("tilewidth"))
            fail(root, "this is not a Tiled tileset");
        tileset_.name = root["name"];
        tileset_.isCollection = pictureNameOf(root).empty();
        const int most = tileset_.isCollection ? kMaxPictureSide : kMaxTileSide;
        tileset_.tileSize = {whole(root, "tilewidth", 1, most), whole(root, "tileheight", 1, most)};
        tileset_.margin = whole(root, "margin", 0, kMaxPictureSide);
        tileset_.spacing = whole(root, "spacing", 0, kMaxPictureSide);
        const Element& offset = root.child("tileoffset");
        tileset_.offset = {whole(offset, "x", -kMaxTileSide, kMaxTileSide),
                           whole(offset, "y", -kMaxTileSide, kMaxTileSide)};
        readTransformations(root.child("transformations"));
        if (!tileset_.isCollection)
            addSheet(root);
        for (const Element* tile : itemsOf(root, "tile", "tiles"))
            addTile(*tile);
        if (tileset_.pictures.empty())
            fail(root, "the tileset names no picture file");
        if (tileset_.isCollection)
            takeCommonestSize(root);
        addSets(root);
        return std::move(tileset_);
    }

    Tileset readMeanings(const Element& root) &&
    {
        hasPictures_ = false;
        readTransformations(root.child("transformations"));
        tileset_.tileSize = {whole(root, "tilewidth", 0, INT32_MAX), whole(root, "tileheight", 0, INT32_MAX)};
        for (const Element* tile : itemsOf(root, "tile", "tiles"))
            addTile(*tile);
        addSets(root);
        return std::move(tileset_);
    }

private:
    bool hasTile(int id) const { return !hasPictures_ || tileset_.placeOf(id); }

    void addSets(const Element& root)
    {
        for (const Element& set : root.child("wangsets").children)
            addSet(set);
        addOldTerrains(root);
    }

    [[noreturn]] void fail(const Element& element, const std::string& cause) const
    {
        throw InputError({tileset_.path, element.line, element.column}, cause);
    }

    int wholeIn(const Element& element, std::string_view name, std::string_view text, int least,
                int most) const
    {
        const std::optional<double> number = trimmed(text).empty() ? 0 : parseNumber(trimmed(text));
        if (!number || *number != std::round(*number) || *number < least || *number > most)
            fail(element, fmt::format("'{}' is '{:.40}', and has to be a whole number from {} to {}", name,
                                      text, least, most));
        return static_cast<int>(*number);
    }

    int whole(const Element& element, std::string_view name, int least, int most) const
    {
        return wholeIn(element, name, element[name], least, most);
    }

    void readTransformations(const Element& allowed)
    {
        const auto is = [&](std::string_view name) {
            return allowed[name] == "1" || allowed[name] == "true";
        };
        tileset_.flipsAcross = is("hflip");
        tileset_.flipsDown = is("vflip");
        tileset_.rotates = is("rotate");
        tileset_.prefersUnturned = is("preferuntransformed");
    }

    static const std::string& pictureNameOf(const Element& owner)
    {
        return owner.find("image") ? owner["image"] : owner.child("image")["source"];
    }

    /// Returns its index.
    int addPicture(const Element& owner)
    {
        const bool isJson = owner.find("image") != nullptr;
        const Element& image = isJson ? owner : owner.child("image");
        std::string name = pictureNameOf(owner);
        if (!isFile(pathIn(folderOf(tileset_.path), name)))
            std::ranges::replace(name, '\\', '/');
        const std::string path = pathIn(folderOf(tileset_.path), name);
        const auto [entry, isNew] = pictureAt_.try_emplace(path, static_cast<int>(tileset_.pictures.size()));
        if (!isNew)
            return entry->second;
        if (!isFile(path))
            fail(image,
                 fmt::format("there is no picture '{:.200}'; paths start from the tileset's folder", name));
        const Size size =
            sizeOfPicture(path, {whole(image, isJson ? "imagewidth" : "width", 0, INT32_MAX),
                                 whole(image, isJson ? "imageheight" : "height", 0, INT32_MAX)});
        pixels_ += std::int64_t{size.width} * size.height;
        if (std::max(size.width, size.height) > kMaxPictureSide || pixels_ > kMaxTilesetPixels)
            fail(image,
                 fmt::format("'{:.200}' is too large at {}x{}: a picture has at most {} pixels a side, and "
                             "a tileset {} in all",
                             name, size.width, size.height, kMaxPictureSide, kMaxTilesetPixels));
        if (size.area() == 0)
            fail(image,
                 fmt::format("the size of '{:.200}' is not given; save the tileset again in Tiled", name));
        tileset_.pictures.push_back(
            {path, size, clearColourOf(image, isJson ? "transparentcolor" : "trans")});
        return entry->second;
    }

    std::optional<std::uint32_t> clearColourOf(const Element& image, std::string_view key) const
    {
        const std::string_view text = image[key];
        if (text.empty())
            return std::nullopt;
        const std::optional<std::uint32_t> colour = hexadecimal(text.substr(text.starts_with('#') ? 1 : 0));
        if (!colour)
            fail(image, fmt::format("'{}' is '{:.40}', which is no colour such as ff00ff", key, text));
        return *colour & 0xffffff;
    }

    void addSheet(const Element& root)
    {
        addPicture(root);
        if (const int count = tileset_.idCount(); count == 0 || count > kMaxTilesInSet)
            fail(root, fmt::format("its picture holds {} tiles of {}x{}, and a tileset has 1 to {}", count,
                                   tileset_.tileSize.width, tileset_.tileSize.height, kMaxTilesInSet));
    }

    /// Since Tiled 1.9, it may be a part of its picture.
    TilePlace placeIn(const Element& tile)
    {
        const int picture = addPicture(tile);
        const Size size = tileset_.pictures[picture].size;
        const Point corner{whole(tile, "x", 0, size.width - 1), whole(tile, "y", 0, size.height - 1)};
        const auto side = [&](std::string_view name, int room) {
            return tile.find(name) ? whole(tile, name, 1, room) : room;
        };
        return {picture,
                {corner.x, corner.y, side("width", size.width - corner.x),
                 side("height", size.height - corner.y)}};
    }

    void addTile(const Element& written)
    {
        const int id = whole(written, "id", 0, kMaxTilesInSet - 1);
        Tileset::Tile tile;
        if (tileset_.isCollection && !pictureNameOf(written).empty())
            tile.place = placeIn(written);
        for (const Element& property : written.child("properties").children)
            if (lowerCase(property["name"]) == kTileProperty)
                tile.meaning = trimmed(property.find("value") ? property["value"] : property.text);
        if (tile.meaning == kLivingTile)
            tile.meaning = written.find("class") ? written["class"] : written["type"];
        if (const std::string* text = written.find("probability")) {
            tile.probability = parseNumber(trimmed(*text)).value_or(-1);
            if (tile.probability < 0 || tile.probability > 1e9)
                fail(written, fmt::format("'probability' is '{:.40}', and has to be a number from 0", *text));
        }
        tile.collides = !itemsOf(written.child("objectgroup"), "object", "objects").empty();
        if (tile.place || hasTile(id))
            tileset_.tiles[id] = std::move(tile);
        else if (!tile.meaning.empty())
            failForTile(written, id);
    }

    [[noreturn]] void failForTile(const Element& element, int id) const
    {
        fail(element,
             fmt::format("there is no picture for tile {}; has the tileset's been cut, or its tile size "
                         "changed?",
                         id));
    }

    /// A collection states the size of its largest tile, which may be a tree or a statue.
    void takeCommonestSize(const Element& root)
    {
        std::map<std::pair<int, int>, int> counts;
        for (const auto& [id, tile] : tileset_.tiles)
            if (tile.place)
                ++counts[{tile.place->area.width, tile.place->area.height}];
        const auto [width, height] =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        if (std::max(width, height) > kMaxTileSide)
            fail(root,
                 fmt::format("its tiles are {}x{}, and the limit is {} a side", width, height, kMaxTileSide));
        tileset_.tileSize = {width, height};
    }

    TerrainSet& newSet(const Element& owner, const std::vector<const Element*>& colours)
    {
        if (tileset_.sets.size() == kMaxTerrainSets || colours.size() > kMaxColours)
            fail(owner, fmt::format("a tileset has at most {} terrain sets of {} colours", kMaxTerrainSets,
                                    kMaxColours));
        TerrainSet& set = tileset_.sets.emplace_back();
        set.name = trimmed(owner["name"]);
        for (const Element* colour : colours) {
            const std::string_view name = trimmed((*colour)["name"]);
            set.colours.push_back(!name.empty() ? std::string(name)
                                  : colours.size() == 1
                                      ? set.name
                                      : fmt::format("{} {}", set.name, set.colours.size() + 1));
        }
        return set;
    }

    /// Before Tiled 1.5, sides and corners had their own colours, and a tile's were hexadecimal digits.
    void addSet(const Element& written)
    {
        using enum TerrainSet::Type;
        const auto corners = itemsOf(written, "wangcornercolor", "cornercolors");
        const auto edges = itemsOf(written, "wangedgecolor", "edgecolors");
        TerrainSet& set = newSet(written, !corners.empty() ? corners
                                          : !edges.empty() ? edges
                                                           : itemsOf(written, "wangcolor", "colors"));
        const std::string& type = written["type"];
        set.type = type == "corner" || (edges.empty() && !corners.empty()) ? Corner
                   : type == "edge" || (corners.empty() && !edges.empty()) ? Edge
                                                                           : Mixed;
        for (const Element* tile : itemsOf(written, "wangtile", "wangtiles")) {
            const int id = whole(*tile, "tileid", 0, kMaxTilesInSet - 1);
            if (!hasTile(id))
                failForTile(*tile, id);
            TileColours colours = coloursOf(*tile, static_cast<int>(set.colours.size()));
            for (int place = set.type == Edge ? 1 : 0; set.type != Mixed && place < 8; place += 2)
                colours[place] = 0;
            set.tiles[id] = colours;
        }
    }

    TileColours coloursOf(const Element& tile, int most) const
    {
        const std::vector<std::string_view> items = listOf(tile, "wangid");
        const std::optional<std::uint32_t> digits =
            items.size() == 1 && items[0].starts_with("0x") ? hexadecimal(items[0].substr(2)) : std::nullopt;
        if (items.size() != 8 && !digits)
            fail(tile, "a 'wangid' is a list of eight colours");
        TileColours colours{};
        for (int place = 0; place < 8; ++place)
            colours[place] = static_cast<std::uint8_t>(wholeIn(
                tile, "wangid",
                digits ? std::to_string(*digits >> 4 * place & 15) : std::string(items[place]), 0, most));
        return colours;
    }

    /// Those from before Tiled 1.5, which it opens as a corner set.
    void addOldTerrains(const Element& root)
    {
        const auto terrains =
            itemsOf(root, "", root.child("terrains").name.empty() ? "terraintypes" : "terrains");
        if (terrains.empty())
            return;
        TerrainSet& set = newSet(root, terrains);
        set.type = TerrainSet::Type::Corner;
        for (const Element* tile : itemsOf(root, "tile", "tiles")) {
            const std::vector<std::string_view> items = listOf(*tile, "terrain");
            const int id = whole(*tile, "id", 0, kMaxTilesInSet - 1);
            for (std::size_t index = 0; items.size() == 4 && index < 4 && hasTile(id); ++index)
                set.tiles[id][kCornerPlaces[index]] = static_cast<std::uint8_t>(
                    1 + wholeIn(*tile, "terrain", items[index].empty() ? "-1" : items[index], -1,
                                static_cast<int>(terrains.size()) - 1));
        }
    }

    Tileset tileset_;
    bool hasPictures_ = true;
    std::map<std::string, int> pictureAt_;
    std::int64_t pixels_ = 0;
};

} // namespace

int Tileset::idCount() const
{
    return isCollection ? tiles.rbegin()->first + 1 : gridOf(*this).area();
}

std::optional<TilePlace> Tileset::placeOf(int id) const
{
    if (isCollection) {
        const auto found = tiles.find(id);
        return found == tiles.end() ? std::nullopt : found->second.place;
    }
    const Size grid = gridOf(*this);
    if (id < 0 || id >= grid.area())
        return std::nullopt;
    return TilePlace{0,
                     {margin + id % grid.width * (tileSize.width + spacing),
                      margin + id / grid.width * (tileSize.height + spacing), tileSize.width,
                      tileSize.height}};
}

std::vector<std::string> Tileset::files() const
{
    std::vector<std::string> paths(pictures.size() + 1, path);
    std::ranges::transform(pictures, paths.begin() + 1, &TilePicture::path);
    return paths;
}

std::shared_ptr<const Tileset> tileMeaningsIn(const Element& tileset)
{
    try {
        return std::make_shared<Tileset>(TilesetReader("").readMeanings(tileset));
    } catch (const InputError&) {
        return nullptr; // Its tiles can still be named with --walls.
    }
}

Tileset openTileset(const std::string& path)
{
    if (!isFile(path))
        throw InputError({path}, "there is no such tileset");
    const std::string bytes = readFile(path, kMaxTilesetFileBytes);
    std::string converted;
    const std::string_view text = utf8Of(bytes, converted);
    const bool isXml = trimmed(text).starts_with('<');
    if (!isXml && !trimmed(text).starts_with('{'))
        throw InputError({path},
                         "this is not a Tiled tileset, which is a .tsx or a .tsj; make one from a picture "
                         "with Tiled's File > New > New Tileset");
    return TilesetReader(path).read(isXml ? parseXml(text, path) : parseJson(text, path));
}

} // namespace warren
