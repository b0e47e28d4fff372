#include "core/formats/grid/level.h"

#include "core/formats/grid/mask.h"
#include "core/formats/grid/signs.h"
#include "core/formats/grid/table.h"
#include "core/formats/level_text.h"
#include "core/formats/tiled/walls.h"
#include "core/io/paths.h"
#include "core/io/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace warren {
namespace {

bool isMask(std::string_view bytes, const std::string& path)
{
    return isPng(bytes) || extensionOf(path) == "png";
}

bool isNamedTable(std::string_view bytes, const std::string& path)
{
    return (extensionOf(path) == "csv" || extensionOf(path) == "tsv") &&
           bytes.find_first_of(",;\t") != std::string_view::npos;
}

std::string questionAbout(const ValueGrid& grid)
{
    return fmt::format("list the {}s that are walls with --walls, or in a scenario as 'level: {{file: FILE, "
                       "walls: LIST}}'. It has {}",
                       grid.noun(), listOfValues(grid.values));
}

std::vector<WallItem> wallItemsOf(std::string_view list, const ValueGrid& grid, Warnings& warnings)
{
    if (grid.of == ValueGrid::Of::Colours)
        return colourItems(list, grid, warnings);
    return grid.of == ValueGrid::Of::Signs ? signItems(list, grid, warnings) : valueItems(list, grid);
}

std::vector<bool> wallsAmongValues(const ValueGrid& grid, std::string_view list, Warnings& warnings)
{
    std::vector<bool> isWall(grid.values.size());
    std::set<std::string> idle;
    for (const WallItem& item : wallItemsOf(list, grid, warnings)) {
        bool isUsed = false;
        for (std::size_t id = 0; id < isWall.size(); ++id)
            if (!(isUsed && isWall[id]) && item.matches(grid.values[id]))
                isWall[id] = isUsed = true;
        if (!isUsed)
            idle.insert(fmt::format("'{:.40}'", item.name));
    }
    const auto walls = std::count(isWall.begin(), isWall.end(), true);
    if (walls == 0 && trimmed(list) != "none")
        throw WallsUnknown({grid.path}, fmt::format("no cell has a {} that --walls '{:.80}' names. It has {}",
                                                    grid.noun(), list, listOfValues(grid.values)));
    if (!idle.empty())
        warnings.push_back({{grid.path}, fmt::format("--walls: no cell has {}", fmt::join(idle, " or "))});
    if (walls == std::ssize(isWall))
        warnings.push_back({{grid.path}, "every cell is a wall. It has " + listOfValues(grid.values)});
    return isWall;
}

} // namespace

bool isMaskOrTable(std::string_view bytes, const std::string& path)
{
    return isMask(bytes, path) || isNamedTable(bytes, path);
}

ValueGrid parseValueGrid(std::string_view bytes, const std::string& path)
{
    if (isMask(bytes, path))
        return parseMask(bytes, path);
    std::string converted;
    const std::string_view text = utf8Of(bytes, converted);
    return isNamedTable(text, path) || isValueTable(text, path) ? parseValueTable(text, path)
                                                                : parseSignGrid(text, path);
}

LevelFile levelOfGrid(const ValueGrid& grid, std::string_view walls)
{
    if (walls.empty())
        throw WallsUnknown({grid.path}, questionAbout(grid));
    LevelFile file{{Level(grid.cells.size())}, grid.warnings};
    const std::vector<bool> isWall = wallsAmongValues(grid, walls, file.warnings);
    if (grid.of == ValueGrid::Of::Signs)
        warnOfOpenOutside(grid, isWall, file.warnings);
    else if (grid.of == ValueGrid::Of::Values)
        warnOfOpenWords(grid, isWall, file.warnings);
    std::ranges::transform(grid.cells.cells(), file.level.cells().begin(),
                           [&](ValueId id) { return isWall[id] ? Terrain::Rock : Terrain::Floor; });
    return file;
}

bool hasOnlySigns(std::string_view text, const TerrainSigns& signs)
{
    std::string known = " \t\r\n";
    for (const TerrainSign& sign : signs)
        known += sign.sign;
    return text.find_first_not_of(known) == std::string_view::npos;
}

DrawnLevel parseOwnText(std::string_view text, const std::string& path, const TerrainSigns& signs)
{
    try {
        return parseLevelText(text, path, signs);
    } catch (const InputError& error) {
        if (hasOnlySigns(text, signs))
            throw;
        const ValueGrid grid = parseValueGrid(text, path);
        if (grid.of != ValueGrid::Of::Signs || error.place().line == 0)
            throw WallsUnknown({path}, questionAbout(grid));
        throw WallsUnknown(error.place(), error.cause() + ". For another game's map, " + questionAbout(grid));
    }
}

} // namespace warren
