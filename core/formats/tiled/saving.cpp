#include "core/formats/tiled/saving.h"

#include "core/formats/art/joints.h"
#include "core/formats/art/picture.h"
#include "core/formats/merging/merge.h"
#include "core/formats/merging/tilesets.h"
#include "core/formats/tiled/reading.h"
#include "core/formats/tiled/seal.h"
#include "core/formats/tiled/tileset_writing.h"
#include "core/formats/tiled/world_file.h"
#include "core/formats/tiled/writing.h"
#include "core/io/disk.h"
#include "core/io/text.h"
#include "core/language/level_contents.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>
#include <zlib.h>

#include <list>

namespace warren {
namespace {

constexpr std::size_t kPngEndBytes = 12; // The IEND chunk.
constexpr int kJointRows = (kPartJoints.size() - 1) / kTilesetColumns + 1;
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
            else if (tile.meaning == "rock" && found.firstJoint == 0 &&
                     tileset.tiles.contains(id + kPartJoints.size() - 1))
                found.firstJoint = id;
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
    layout.tile = {side, side};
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
    if (layout.firstJoint != 0)
        next = std::max(next, layout.firstJoint + kJointRows * kTilesetColumns);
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
    const int rows = (next - 1) / kTilesetColumns + 1;
    // The user's picture gets no edges in Warren's style, but may be a copy of one that had them.
    if (layout.firstJoint == 0 && !tilesetChoiceOf(design) &&
        (layout.usersTiles == 0 || layout.rows == rows + kJointRows))
        layout.firstJoint = rows * kTilesetColumns;
    layout.rows = std::max(
        {layout.rows, rows, layout.firstJoint == 0 ? 0 : layout.firstJoint / kTilesetColumns + kJointRows});
    return added;
}

/// Warren's tiles stand in for those that the user's tileset lacks, at its size.
void fitToTileset(TilesetLayout& layout, const Tileset& tileset, const std::string& picture)
{
    if (std::ranges::any_of(tileset.files(),
                            [&](const std::string& file) { return isSameFile(file, picture); }))
        throw InputError(
            {picture},
            "Warren's own tiles would replace this picture of your tileset; export under another name");
    if (layout.usersTiles > 0 && layout.tile != tileset.tileSize)
        throw InputError({picture},
                         fmt::format("you have drawn on this picture, whose tiles are not {}x{} as your "
                                     "tileset's are; export under another name, or delete it",
                                     tileset.tileSize.width, tileset.tileSize.height));
    layout.tile = tileset.tileSize;
}

/// Tiled would take a name with a colon for a URL.
std::string pathInMap(const std::string& map, const std::string& file)
{
    const std::string path = pathFrom(folderOf(map), file);
    return path.find(':') == std::string::npos ? path : "./" + path;
}

/// The map whose other layers an export keeps.
struct Base {
    std::optional<OldMap> old;
    std::string origin; // Its name, if it is not the one that is replaced.
};

/// That is the map at `path` if there is work in it, and else the one that the level came from. Takes the
/// numbers of the tiles from the former in any case.
Base baseFor(const std::string& path, const FloorScript& script,
             const std::function<void(const TiledMap&)>& takeNumbers, Warnings& warnings)
{
    const std::string from =
        script.contents && !isSameFile(script.contents->map, path) ? script.contents->map : "";
    std::optional<OldMap> old = oldMapAt(path);
    if (old)
        takeNumbers(old->map);
    const bool hasWork = old && !old->map.asWarrenWroteIt && !isSealed(old->text, fileNameOf(from));
    std::optional<OldMap> origin = from.empty() ? std::nullopt : oldMapAt(from);
    if (!from.empty() && (!origin || (hasWork && !origin->map.asWarrenWroteIt)))
        warnings.push_back(
            {{path},
             fmt::format("the layers of '{}' do not come along, since {}", fileNameOf(from),
                         origin ? "this map has been worked on and keeps its own" : "it is gone")});
    if (hasWork || (!origin && old && !old->map.asWarrenWroteIt))
        return {std::move(old)};
    if (!origin || origin->map.asWarrenWroteIt)
        return {};
    return {std::move(origin), fileNameOf(from)};
}

/// The maps of one name share a picture, in either notation and as a world.
void takeNumbersOfName(TilesetLayout& layout, Size& pixels, const std::string& path,
                       const std::string& replaced)
{
    const std::string stem = path.substr(0, path.rfind('.'));
    for (const std::string& other :
         {stem + ".tmj", stem + ".tmx", mapPathsFor(worldPathFor(path), 1).front()})
        if (const std::optional<TiledMap> old = other == replaced ? std::nullopt : readableMapAt(other))
            takeNumbers(layout, pixels, *old, tilesetPathFor(path));
}

std::string bytesOfPicture(const std::string& picture)
{
    return isFile(picture) ? readFile(picture, kMaxPictureBytes) : "";
}

/// `write` makes the level's plain export.
void writeMap(NewFile& file, const std::string& path, const Base& base, const LevelExport& level,
              const Autotiler* art, const std::function<void(const TextSink&)>& write, Warnings& warnings)
{
    if (!base.old)
        return write([&](std::string_view text) { file.write(text); });
    std::string fresh;
    write([&](std::string_view text) { fresh += text; });
    const std::string text = mergedMap(*base.old, fresh, path, level, art, warnings);
    const bool isXml = text.starts_with('<');
    Seal seal(base.origin);
    seal.add(text);
    file.write(text);
    file.write(!base.origin.empty() ? seal.ending(isXml) : isXml ? "" : "}\n");
}

/// One for each floor. `beforeCommit` is given the size of a tile while no file has been touched.
void saveMaps(const std::string& path, const std::vector<std::string>& paths, const DungeonView& floors,
              const Design& design, TilesetPainter paint, Warnings& warnings,
              const std::function<void(Size)>& beforeCommit)
{
    const std::string picture = tilesetPathFor(path);
    const std::optional<Autotiler> art = autotilerFor(design);
    std::list<NewFile> maps(paths.begin(), paths.end());
    const FileLock lock(picture);

    TilesetLayout layout;
    Size was;
    takeNumbersOfName(layout, was, path, paths.front());
    std::vector<Base> bases;
    bases.reserve(paths.size());
    for (const std::string& map : paths)
        bases.push_back(baseFor(
            map, design.scenario.floor(floors[bases.size()].floor),
            [&](const TiledMap& old) { takeNumbers(layout, was, old, picture); }, warnings));
    std::string old = bytesOfPicture(picture);
    // Layers that come from a map of another name bring their tileset, with any art on it.
    const OldMap* lender = nullptr;
    for (const Base& base : bases)
        if (!lender && base.old && isFile(base.old->picture))
            lender = &*base.old;
    const bool borrows = lender && !isSameFile(lender->picture, picture) && (old.empty() || isSealedPng(old));
    if (borrows) {
        layout = {};
        takeNumbers(layout, was, lender->map, lender->picture);
        old = bytesOfPicture(lender->picture);
    }
    const bool isArt = !old.empty() && !isSealedPng(old);
    const bool isNumbered = was.width > 0;
    if (isArt)
        fitToArt(layout, sizeOfPng(old), was, picture);
    if (art)
        fitToTileset(layout, art->tileset(), picture);
    const std::vector<std::string> added = addMissingTiles(
        layout, floors, design, std::max<int>(kTerrainTiles.size(), isNumbered ? layout.usersTiles : 0));

    for (std::size_t floor = 0; NewFile & map : maps) {
        const std::string& to = paths[floor];
        const LevelExport level = levelExportOf(floors[floor], design, to, warnings);
        const bool isXml = extensionOf(to) == "tmx" || extensionOf(to) == "xml";
        TilesetFiles files{pathInMap(to, picture)};
        if (art)
            files.art = !isXml ? jsonCopyOfTileset(art->tileset().path, to, firstGidOfArt(layout))
                               : pathInMap(to, art->tileset().path);
        const auto write = [&](const TextSink& sink) {
            writeTiledMap(sink, isXml, level, layout, art ? &*art : nullptr, files);
        };
        if (art)
            std::ranges::copy(misfitsIn(level.world, design, *art), std::back_inserter(warnings));
        writeMap(map, to, std::exchange(bases[floor++], {}), level, art ? &*art : nullptr, write, warnings);
        map.flush();
    }
    beforeCommit(layout.tile);
    if (!isArt)
        saveFile(picture,
                 sealedPng(paint(design, layout,
                                 isNumbered && sizeOfPng(old).width == layout.pixels().width ? old : "")));
    else if (layout.pixels() != sizeOfPng(old))
        saveFile(picture, paint(design, layout, old));
    else if (borrows)
        saveFile(picture, old);
    std::ranges::for_each(maps, &NewFile::commit);

    if (isArt && (!isNumbered || !added.empty()))
        warnings.push_back(
            {{picture},
             fmt::format(
                 "your art is kept{}{}; delete the picture to get Warren's own",
                 isNumbered ? "" : ", with its tiles taken to be in the order of the species",
                 added.empty() ? "" : fmt::format(", and tiles are added for {}", fmt::join(added, ", ")))});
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
    if (isWorldPath(path))
        WorldFile(path).checkIsWarrens();
    else if (isTiledPath(path))
        oldMapAt(path);
    else if (readableMapAt(path))
        throw InputError({path},
                         "this is a Tiled map, which would be lost: export under another name, or delete it");
}

void saveTiledMap(const std::string& path, const World& world, const Design& design, TilesetPainter paint,
                  Warnings& warnings)
{
    saveMaps(path, {path}, world, design, paint, warnings, [](Size) {});
}

void saveTiledWorld(const std::string& path, const DungeonView& floors, const Design& design,
                    TilesetPainter paint, Warnings& warnings)
{
    const WorldFile old(worldPathFor(path));
    old.checkIsWarrens();
    NewFile world(worldPathFor(path));
    const std::vector<std::string> maps = old.pathsFor(path, static_cast<int>(floors.size()));
    const Size cells = floors[0].size();
    const auto& contents = design.scenario.floor(0).contents;
    const WorldFile origin(contents && !isSameFile(contents->world, worldPathFor(path)) ? contents->world
                                                                                        : "");
    saveMaps(path, maps, floors, design, paint, warnings, [&](Size tile) {
        world.write(old.textWith(maps, {cells.width * tile.width, cells.height * tile.height}, origin));
        world.flush();
    });
    world.commit();
}

} // namespace warren
