#include "core/design/tileset_edit.h"

#include "core/design/design_files.h"
#include "core/io/paths.h"
#include "core/language/mapping.h"

namespace warren {

ColourMeanings colourMeaningsIn(const Node& scenario)
{
    ColourMeanings colours;
    for (const Node& entry : entriesOf(scenario["tileset_colors"], "tileset_colors"))
        colours[entry.key] = nameOf(entry, entry.key);
    return colours;
}

void readTilesetChoice(Design& design, const Node& scenario, const std::string& folder)
{
    ColourMeanings colours = colourMeaningsIn(scenario);
    if (const Node& file = scenario["tileset"]; !file.isEmpty() && !textOf(file, "tileset").empty())
        design.extras.make<TilesetChoice>() = {absolutePath(pathIn(folder, file.text)), std::move(colours)};
}

void setTileset(Draft& draft, const TilesetChoice& choice)
{
    std::vector<Node> colours;
    colours.reserve(choice.colours.size());
    for (const auto& [colour, meaning] : choice.colours)
        colours.push_back(Node::scalar(meaning).keyed(colour));
    const auto put = [&](const char* key, bool isWanted, const Node& value) {
        const Address address = Address{} / key;
        if (isWanted && draft[address] != value)
            draft.set(address, value);
        else if (!isWanted && draft[Address{}].find(key))
            draft.remove(address);
    };
    put("tileset", !choice.path.empty(), Node::scalar(choice.path));
    put("tileset_colors", !choice.path.empty() && !colours.empty(), Node::map(colours));
}

DesignPtr withTileset(const Design& design, const TilesetChoice& choice)
{
    Draft draft(design);
    setTileset(draft, {choice.path.empty() ? "" : absolutePath(choice.path), choice.colours});
    return restoreDesign(draft.sources, draft.settings, draft.roster);
}

} // namespace warren
