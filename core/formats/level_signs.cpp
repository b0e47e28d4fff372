#include "core/formats/level_signs.h"

#include "core/io/shipped_files.h"
#include "core/yaml/reading.h"

#include <algorithm>

namespace warren {
namespace {

TerrainSigns shippedSigns()
{
    TerrainSigns signs;
    for (const ShippedFile& file : shippedFiles()) {
        if (!file.path.starts_with("species/terrain/"))
            continue;
        const Node kind = parseYaml(std::string(file.bytes), std::string(file.path));
        const std::string& name = kind["terrain"].text;
        signs.push_back(
            {(kind["sign"].text + name).front(), name, classNamed(kind["like"].text, kind.place())});
    }
    return signs;
}

} // namespace

TerrainSigns signsOf(const Design& design)
{
    TerrainSigns signs;
    for (const Surface surface : design.surfaces())
        if (surface.kind != kPlain)
            signs.push_back({design.signOf(surface), std::string(design.nameOf(surface)), surface.terrain});
    return signs;
}

TerrainSigns withUsualSigns(const TerrainSigns& own)
{
    static const TerrainSigns shipped = shippedSigns();
    const std::vector<std::string> kinds = Roster().terrains;
    TerrainSigns signs{{'>', kinds[kStairsDown]}, {'<', kinds[kStairsUp]}};
    for (std::size_t index = 0; index < kTerrainNames.size(); ++index)
        signs.push_back(
            {kTerrainSigns[index], std::string(kTerrainNames[index]), static_cast<Terrain>(index)});
    signs.insert(signs.end(), own.begin(), own.end());
    signs.insert(signs.end(), shipped.begin(), shipped.end());
    return signs;
}

Terrain classNamed(std::string_view name, const Place& place)
{
    const auto* const found = std::ranges::find(kTerrainNames, name);
    if (found == kTerrainNames.end())
        throw InputError(place, "'like': " + unknownName("class of terrain", name,
                                                         std::vector<std::string>(kTerrainNames.begin(),
                                                                                  kTerrainNames.end())));
    return static_cast<Terrain>(found - kTerrainNames.begin());
}

} // namespace warren
