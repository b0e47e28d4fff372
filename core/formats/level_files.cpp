#include "core/formats/level_files.h"

#include "core/formats/grid/level.h"
#include "core/formats/level_json.h"
#include "core/formats/level_json_reading.h"
#include "core/formats/level_moving_ai.h"
#include "core/formats/level_text.h"
#include "core/formats/tiled/level.h"
#include "core/formats/tiled/saving.h"
#include "core/formats/tiled/walls.h"
#include "core/formats/tiled/world_file.h"
#include "core/io/disk.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace warren {
namespace {

std::vector<LevelFile> floorsOfWorld(std::string_view text, const std::string& path, std::string_view walls,
                                     const TerrainSigns& own)
{
    std::vector<LevelFile> floors;
    for (const std::string& map : WorldFile(text, path).floors()) {
        floors.push_back(levelOfTiledMap(readLevelFile(map), map, walls, own));
        floors.back().tilesets.push_back(map);
        floors.back().contents.world = absolutePath(path);
    }
    return floors;
}

std::vector<LevelFile> parseFloors(std::string_view bytes, const std::string& path, std::string_view walls,
                                   const TerrainSigns& own)
{
    if (bytes.empty())
        throw InputError({path}, "the file is empty");
    std::string converted;
    const std::string_view text = utf8Of(bytes, converted);
    const std::string extension = extensionOf(path);
    if (isWorldPath(path))
        return floorsOfWorld(text, path, walls, own);
    std::vector<LevelFile> floors;
    if (isMaskOrTable(bytes, path) || (!walls.empty() && isValueGrid(bytes, path))) {
        try {
            floors.push_back(levelOfGrid(parseValueGrid(bytes, path), walls));
            return floors;
        } catch (const WallsUnknown&) {
            // One list may be given for a batch of files, Warren's own among them.
            if (!isLevelText(text, path) || !hasOnlySigns(text, withUsualSigns(own)))
                throw;
        }
    }
    if (extension == "json") {
        floors = parseLevelJson(text, path, own);
    } else if (isLevelText(text, path)) {
        LevelFile& file = floors.emplace_back(LevelFile{parseOwnText(text, path, withUsualSigns(own))});
        warnOfLostSpaces(text, file.level.size(), path, file.warnings);
    } else if (extension == "map" && !trimmed(text).starts_with('<')) {
        floors.push_back({{parseMovingAi(text, path)}});
    }
    if (floors.empty())
        floors.push_back(levelOfTiledMap(text, path, walls, own));
    else if (!walls.empty())
        floors.front().warnings.push_back(
            {{path}, "--walls is passed over, since this file says which its walls are"});
    return floors;
}

void checkSizes(const std::vector<LevelFile>& floors, const std::string& path)
{
    const Size first = floors.front().level.size();
    for (std::size_t floor = 1; floor < floors.size(); ++floor)
        if (const Size size = floors[floor].level.size(); size != first)
            throw InputError(
                {path},
                fmt::format(
                    "floor {} is {}x{}, and the first is {}x{}; the floors of a dungeon have one size",
                    floor + 1, size.width, size.height, first.width, first.height));
}

/// Stairs with one end would become floor, and the next export would lose them.
void checkStairs(const std::vector<LevelFile>& floors, const std::string& path)
{
    for (std::size_t floor = 1; floor < floors.size(); ++floor)
        forEachCell(wholeOf(floors[floor].level.size()), [&](Point cell) {
            const bool leadsDown = floors[floor - 1].kinds.cells.valueOr(cell, kPlain) == kStairsDown;
            if (leadsDown != (floors[floor].kinds.cells.valueOr(cell, kPlain) == kStairsUp))
                throw InputError(
                    {path}, fmt::format("the stairs at {},{} of floor {} have no other end; paint that on "
                                        "the same cell of floor {}, or take them out",
                                        cell.x, cell.y, floor + int{!leadsDown}, floor + int{leadsDown}));
        });
}

/// Text has no legend, so without its design a sign is read as the shipped terrain's.
void warnOfBorrowedSigns(std::string_view text, const Design& design, const std::string& path,
                         Warnings& warnings)
{
    const TerrainSigns usual = withUsualSigns({});
    for (const TerrainSign& own : signsOf(design))
        if (const auto other = std::ranges::find(usual, own.sign, &TerrainSign::sign);
            other != usual.end() && other->like != own.like && text.find(own.sign) != std::string_view::npos)
            warnings.push_back(
                {{path},
                 fmt::format("'analyze' will take the '{}' of {} for the shipped {}; a .json or a "
                             "Tiled map says what each cell is",
                             own.sign, own.name, other->name)});
}

bool savesWhole(const std::string& path, const Design& design, std::optional<int> floor)
{
    return isWorldPath(path) || (isDungeon(design) && !floor && holdsFloors(path));
}

} // namespace

bool isLevelPath(const std::string& path)
{
    return std::ranges::count(kLevelFormats, extensionOf(path), &LevelFormat::extension) > 0;
}

bool holdsFloors(const std::string& path)
{
    return isTiledPath(path) || extensionOf(path) == "json";
}

bool isLevelText(std::string_view text, const std::string& path)
{
    // Rows can start with stairs.
    const bool isXml = trimmed(text).starts_with("<?") ||
                       (trimmed(text).starts_with('<') && (text.find("<map") != std::string_view::npos ||
                                                           text.find("</") != std::string_view::npos));
    return !isXml && !holdsFloors(path) && extensionOf(path) != "map" && !isMaskOrTable(text, path);
}

bool isValueGrid(std::string_view bytes, const std::string& path)
{
    std::string converted;
    const std::string_view text = utf8Of(bytes, converted);
    const bool isMapOfSigns =
        extensionOf(path) == "map" && !trimmed(text).starts_with('<') &&
        lowerCase(std::string(text.substr(0, 1000))).find("height") == std::string::npos;
    return isMaskOrTable(bytes, path) || isLevelText(text, path) || isMapOfSigns;
}

bool isImportPath(const std::string& path)
{
    return isLevelPath(path) || std::ranges::count(kImportedExtensions, extensionOf(path)) > 0;
}

std::string readLevelFile(const std::string& path)
{
    constexpr std::int64_t kMaxTextBytes = 80 << 20;
    constexpr std::int64_t kMaxGridBytes = 512 << 20;
    const std::string extension = extensionOf(path);
    const bool layered =
        extension == "tmx" || extension == "tmj" || extension == "json" || extension == "xml";
    const bool isGrid = extension == "csv" || extension == "tsv" || extension == "png";
    if (!isFile(path) || (!layered && !isGrid))
        return readFile(path, kMaxTextBytes);
    return readFile(path, layered ? kMaxMapBytes : kMaxGridBytes);
}

LevelFile openLevel(const std::string& path, std::string_view walls, const TerrainSigns& own)
{
    return parseLevel(readLevelFile(path), path, walls, own);
}

LevelFile parseLevel(std::string_view bytes, const std::string& path, std::string_view walls,
                     const TerrainSigns& own)
{
    std::vector<LevelFile> floors = parseFloors(bytes, path, walls, own);
    if (floors.size() > 1)
        throw InputError(
            {path}, fmt::format("this is a dungeon of {} floors, and one level is needed; export one floor "
                                "of it, as --floor does",
                                floors.size()));
    return std::move(floors.front());
}

ImportedFloors parseImport(std::string_view bytes, const std::string& path, std::string_view walls,
                           const TerrainSigns& own)
{
    std::vector<LevelFile> floors = parseFloors(bytes, path, walls, own);
    checkSizes(floors, path);
    checkStairs(floors, path);
    ImportedFloors imported{.art = floors.front().art};
    imported.floors.reserve(floors.size());
    for (LevelFile& floor : floors) {
        std::ranges::move(floor.warnings, std::back_inserter(imported.warnings));
        std::ranges::move(floor.tilesets, std::back_inserter(imported.parts));
        imported.floors.push_back(std::move(floor));
    }
    return imported;
}

Site openSite(const std::string& path, std::string_view walls, Warnings& warnings)
{
    Site site;
    std::vector<Layout>& layouts = site.layouts;
    ImportedFloors imported = parseImport(readLevelFile(path), path, walls);
    std::ranges::move(imported.warnings, std::back_inserter(warnings));
    for (DrawnLevel& floor : imported.floors) {
        std::vector<Object> objects;
        objects.reserve(floor.contents.markers.size() + floor.contents.objects.size());
        for (const auto& [name, cell] : floor.contents.markers)
            objects.push_back({name, cell});
        std::ranges::move(floor.contents.objects, std::back_inserter(objects));
        layouts.push_back(layoutOf(std::move(floor.level), floor.kinds.cells, std::move(objects)));
        site.kinds.push_back(kindCountsOf(floor.kinds.cells, floor.kinds.names));
    }
    return site;
}

void checkLevelPath(const std::string& path)
{
    if (!isLevelPath(path))
        throw InputError({path}, "a level is saved as .tmx, .tmj, .json, .txt, .map or .world");
    checkNoMapIsLost(path);
}

std::vector<std::string> filesBeside(const std::string& path, const Design& design, std::optional<int> floor)
{
    if (!isTiledPath(path) || !savesWhole(path, design, floor))
        return {};
    std::vector<std::string> files =
        WorldFile(worldPathFor(path)).pathsFor(path, design.scenario.floorCount());
    files.push_back(worldPathFor(path));
    std::erase(files, path);
    return files;
}

Warnings saveLevel(const std::string& path, const DungeonView& floors, const Design& design,
                   TilesetPainter paintTileset, std::optional<int> floor)
{
    if (!isTiledPath(path))
        checkLevelPath(path);
    const std::string extension = extensionOf(path);
    const bool isWhole = savesWhole(path, design, floor);
    const World& world = floors[isWhole ? 0 : floor.value_or(0)];
    Warnings warnings;
    if (isTiledPath(path) && isWhole) {
        saveTiledWorld(path, floors, design, paintTileset, warnings);
    } else if (isTiledPath(path)) {
        saveTiledMap(path, world, design, paintTileset, warnings);
    } else if (isWhole) {
        saveDungeonJson(path, floors, design, warnings);
    } else if (extension == "json") {
        saveLevelJson(path, world, design, warnings);
    } else {
        warnings = routeWarningsOf(world, design, path);
        const std::string text = extension == "txt" ? levelText(world, design) : movingAiText(world.terrain);
        if (extension == "txt")
            warnOfBorrowedSigns(text, design, path, warnings);
        saveFile(path, text);
    }
    return warnings;
}

std::vector<std::string> filesOfEveryFloor(const std::string& path, const Design& design)
{
    if (!holdsFloors(path))
        return mapPathsFor(path, design.scenario.floorCount());
    std::vector<std::string> files = filesBeside(path, design);
    files.push_back(path);
    return files;
}

Warnings saveEveryFloor(const std::string& path, const DungeonView& floors, const Design& design,
                        TilesetPainter paintTileset)
{
    if (holdsFloors(path))
        return saveLevel(path, floors, design, paintTileset);
    Warnings warnings;
    for (int floor = 0; const std::string& file : filesOfEveryFloor(path, design))
        std::ranges::move(saveLevel(file, floors, design, paintTileset, floor++),
                          std::back_inserter(warnings));
    return warnings;
}

} // namespace warren
