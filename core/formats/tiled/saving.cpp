#include "core/formats/tiled/saving.h"

#include "core/formats/tiled/reading.h"
#include "core/formats/tiled/seal.h"
#include "core/formats/tiled/world_file.h"
#include "core/formats/tiled/writing.h"
#include "core/io/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>
#include <zlib.h>

#include <list>

namespace warren {
namespace {

constexpr std::size_t kPngEndBytes = 12; // The IEND chunk.
constexpr std::int64_t kMaxPictureBytes = 256 << 20;
constexpr int kLargestTileSide = 1024;

std::string bigEndianBytes(std::uint64_t number)
{
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

/// A text chunk with a checksum of all that comes before it, which no longer fits once the picture is edited.
std::string checksumChunk(std::string_view before)
{
    const std::string chunk =
        fmt::format("tEXtWarren{}{:016x}", '\0', XXH3_64bits(before.data(), before.size()));
    return bigEndianBytes(chunk.size() - 4) + chunk +
           bigEndianBytes(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()));
}

std::string_view allButLast(std::string_view bytes, std::size_t count)
{
    return bytes.substr(0, bytes.size() - std::min(count, bytes.size()));
}

std::string sealedPng(std::string_view png)
{
    const std::string_view chunks = allButLast(png, kPngEndBytes);
    return fmt::format("{}{}{}", chunks, checksumChunk(chunks), png.substr(chunks.size()));
}

bool isSealedPng(std::string_view png)
{
    const std::string_view chunks = allButLast(png, kPngEndBytes);
    return chunks.ends_with(checksumChunk(allButLast(chunks, checksumChunk({}).size())));
}

/// 0x0 if it is no PNG.
Size sizeOfPng(std::string_view png)
{
    if (png.size() < 24 || png.substr(12, 4) != "IHDR")
        return {};
    const auto numberAt = [&](std::size_t at) {
        std::uint32_t number = 0;
        for (const unsigned char byte : png.substr(at, 4))
            number = number << 8 | byte;
        return static_cast<int>(std::min<std::uint32_t>(number, INT32_MAX));
    };
    return {numberAt(16), numberAt(20)};
}

/// The map that lies at a path. Nothing for a file that is plainly none, and an empty one for a damaged map.
std::optional<TiledMap> mapAt(const std::string& path)
{
    const std::string bytes = isFile(path) ? readFile(path, kMaxMapBytes) : "";
    std::string converted;
    const std::string_view text = utf8Of(bytes, converted);
    if (text.find("<map") == std::string_view::npos && text.find("\"tilesets\"") == std::string_view::npos)
        return std::nullopt;
    try {
        return readTiledMap(text, path);
    } catch (const InputError&) {
        return TiledMap{};
    }
}

void checkReplaceable(const std::optional<TiledMap>& old, const std::string& path)
{
    if (old && !old->asWarrenWroteIt)
        throw InputError({path}, "this map may have work in it that is not Warren's: it has been edited, or "
                                 "comes from 0.1.0. To keep that, "
                                 "export under another name; to replace it, delete the map first");
}

/// What a map says of the picture, if it uses it.
void takeNumbers(TilesetLayout& layout, Size& pixels, const TiledMap& map, const std::string& picture)
{
    for (const TiledTileset& tileset : map.tilesets) {
        if (tileset.image.empty() || !isSameFile(pathIn(folderOf(map.path), tileset.image), picture))
            continue;
        TilesetLayout found;
        for (const auto& [id, tile] : tileset.tiles) {
            if (id < std::ssize(kTerrainTiles) || id >= 1 << 16)
                continue;
            if (const auto* const like = std::ranges::find(kTerrainNames, tile.like);
                like != kTerrainNames.end())
                found.tileOfTerrain[tile.meaning] = {id, static_cast<Terrain>(like - kTerrainNames.begin())};
            else if (tile.meaning == kLivingTile)
                found.tileOfSpecies[tile.type] = id;
        }
        // Tiles are only ever added, so the map with the most is the last that was exported.
        if (found.tileOfSpecies.size() + found.tileOfTerrain.size() >=
            layout.tileOfSpecies.size() + layout.tileOfTerrain.size()) {
            layout = found;
            pixels = tileset.imageSize;
        }
    }
}

/// Takes the size of the tiles from a picture that the user has drawn. `was` is its size when it was last
/// exported.
void fitToArt(TilesetLayout& layout, Size pixels, Size was, const std::string& picture)
{
    const int side = pixels.width / kTilesetColumns;
    const bool keptItsShape =
        was.width == 0 || pixels.width == was.width ||
        std::int64_t{pixels.height} * was.width >= std::int64_t{was.height} * pixels.width;
    if (side == 0 || side > kLargestTileSide || pixels.width % kTilesetColumns != 0 || pixels.height == 0 ||
        pixels.height % side != 0 || pixels.height / side > 1000 || !keptItsShape)
        throw InputError({picture},
                         fmt::format("a tileset is a PNG of square tiles, {} in a row, and this is "
                                     "{}x{} pixels; mend it, or delete it to get Warren's own",
                                     kTilesetColumns, pixels.width, pixels.height));
    layout.side = side;
    layout.rows = pixels.height / side;
    layout.usersTiles = layout.rows * kTilesetColumns;
}

/// A design with the four first terrains alone needs no others.
std::vector<Surface> terrainsToAdd(const DungeonView& floors, const Design& design)
{
    const auto hasGap = [](const World& world) {
        return std::ranges::count(world.terrain.cells(), Terrain::Gap) > 0;
    };
    return design.hasKinds() || std::ranges::any_of(floors, hasGap) ? furtherSurfacesOf(design)
                                                                    : std::vector<Surface>();
}

/// Returns the names of the species and terrains that get a tile, from `next` or after the last that is in
/// use.
std::vector<std::string> addMissingTiles(TilesetLayout& layout, const DungeonView& floors,
                                         const Design& design, int next)
{
    for (const auto& [name, tile] : layout.tileOfSpecies)
        next = std::max(next, tile + 1);
    for (const auto& [name, tile] : layout.tileOfTerrain)
        next = std::max(next, tile.id + 1);
    std::vector<std::string> added;
    const auto take = [&](const std::string& name) {
        if (next >= layout.usersTiles)
            added.push_back(name);
        ++next;
    };
    for (const Species& species : design.species)
        if (layout.tileOfSpecies.try_emplace(species.name, next).second)
            take(species.name);
    for (const Surface surface : terrainsToAdd(floors, design)) {
        const auto [tile, isNew] =
            layout.tileOfTerrain.try_emplace(std::string(design.nameOf(surface)), TerrainTile{next});
        tile->second.like = surface.terrain;
        if (isNew)
            take(tile->first);
    }
    layout.rows = std::max(layout.rows, (next - 1) / kTilesetColumns + 1);
    return added;
}

/// The maps of one name share a picture, in either notation and as a world. Those in `replaced` come last.
void takeNumbersOfName(TilesetLayout& layout, Size& pixels, const std::string& path,
                       const std::vector<std::string>& replaced)
{
    const std::string stem = path.substr(0, path.rfind('.'));
    const std::string picture = tilesetPathFor(path);
    for (const std::string& other :
         {stem + ".tmj", stem + ".tmx", mapPathsFor(worldPathFor(path), 1).front()})
        if (const std::optional<TiledMap> old = other == replaced.front() ? std::nullopt : mapAt(other))
            takeNumbers(layout, pixels, *old, picture);
    for (const std::string& map : replaced) {
        const std::optional<TiledMap> old = mapAt(map);
        checkReplaceable(old, map);
        if (old)
            takeNumbers(layout, pixels, *old, picture);
    }
}

/// One for each floor. Returns the side of a tile.
int saveMaps(const std::string& path, const std::vector<std::string>& paths, const DungeonView& floors,
             const Design& design, TilesetPainter paint, Warnings& warnings)
{
    const std::string picture = tilesetPathFor(path);
    const std::string image = fileNameOf(picture);
    std::list<NewFile> maps(paths.begin(), paths.end());
    const FileLock lock(picture);

    TilesetLayout layout;
    Size was;
    takeNumbersOfName(layout, was, path, paths);
    const std::string old = isFile(picture) ? readFile(picture, kMaxPictureBytes) : "";
    const bool isArt = !old.empty() && !isSealedPng(old);
    const bool isNumbered = was.width > 0;
    if (isArt)
        fitToArt(layout, sizeOfPng(old), was, picture);
    const std::vector<std::string> added = addMissingTiles(
        layout, floors, design, std::max<int>(kTerrainTiles.size(), isNumbered ? layout.usersTiles : 0));

    for (std::size_t floor = 0; NewFile & map : maps) {
        // Tiled would take a name with a colon for a URL.
        writeTiledMap(map, extensionOf(paths[floor]) == "tmx",
                      levelExportOf(floors[floor], design, paths[floor], warnings), layout,
                      image.find(':') == std::string::npos ? image : "./" + image);
        map.flush();
        ++floor;
    }
    if (!isArt)
        saveFile(picture, sealedPng(paint(design, layout, isNumbered ? old : "")));
    else if (layout.pixels() != sizeOfPng(old))
        saveFile(picture, paint(design, layout, old));
    std::ranges::for_each(maps, &NewFile::commit);

    if (isArt && (!isNumbered || !added.empty()))
        warnings.push_back(
            {{picture},
             fmt::format(
                 "your art is kept{}{}; delete the picture to get Warren's own",
                 isNumbered ? "" : ", with its tiles taken to be in the order of the species",
                 added.empty() ? "" : fmt::format(", and tiles are added for {}", fmt::join(added, ", ")))});
    return layout.side;
}

} // namespace

bool isTiledPath(const std::string& path)
{
    return extensionOf(path) == "tmx" || extensionOf(path) == "tmj" || isWorldPath(path);
}

std::string tilesetPathFor(const std::string& map)
{
    return pathIn(folderOf(map), validUtf8(stemOf(map)) + ".tileset.png");
}

void checkNoMapIsLost(const std::string& path)
{
    if (!isWorldPath(path))
        checkReplaceable(mapAt(path), path);
    else if (const std::string old = isFile(path) ? readFile(path, kMaxMapBytes) : "";
             !old.empty() && !isSealed(old))
        throw InputError({path},
                         "this world is not as Warren wrote it. To keep it, export under another name; "
                         "to replace it, delete it first");
}

void saveTiledMap(const std::string& path, const World& world, const Design& design, TilesetPainter paint,
                  Warnings& warnings)
{
    saveMaps(path, {path}, world, design, paint, warnings);
}

void saveTiledWorld(const std::string& path, const DungeonView& floors, const Design& design,
                    TilesetPainter paint, Warnings& warnings)
{
    checkNoMapIsLost(worldPathFor(path));
    NewFile world(worldPathFor(path));
    const std::vector<std::string> maps = mapPathsFor(path, static_cast<int>(floors.size()));
    const int side = saveMaps(path, maps, floors, design, paint, warnings);
    const Size cells = floors[0].size();
    world.write(worldText(maps, {cells.width * side, cells.height * side}));
    world.commit();
}

} // namespace warren
