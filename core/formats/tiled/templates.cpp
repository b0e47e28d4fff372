#include "core/formats/tiled/templates.h"

#include "core/formats/merging/tree.h"
#include "core/formats/tiled/tile_data.h"
#include "core/io/disk.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace warren {

Templates::Template Templates::read(const std::string& name, const Element& user, Warnings& warnings)
{
    constexpr std::int64_t kMaxTemplateBytes = 1 << 16;
    const std::string path = fileIn(folderOf(map_), name);
    std::string cause = path.empty() ? "it is missing" : "the map's templates are too large together";
    try {
        if (!path.empty() && bytesLeft_ > 0) {
            const std::string bytes = readFile(path, kMaxTemplateBytes);
            bytesLeft_ -= std::ssize(bytes);
            std::string converted;
            const std::string_view text = utf8Of(bytes, converted);
            const Element root =
                trimmed(text).starts_with('<') ? parseXml(text, path) : parseJson(text, path);
            const Element& tileset = root.child("tileset");
            const auto gidOf = [](double number) {
                return static_cast<Gid>(static_cast<std::uint32_t>(std::abs(number)) & kWithoutFlips);
            };
            return {root.child("object"), pathIn(folderOf(path), tileset["source"]),
                    gidOf(numberOf(root.child("object"), "gid")) - gidOf(numberOf(tileset, "firstgid"))};
        }
    } catch (const InputError& error) {
        cause = error.cause();
    }
    warnings.push_back({{map_, user.line, user.column},
                        fmt::format("objects are read without the template '{:.200}': {}", name, cause)});
    return {};
}

Element Templates::applied(Element object, TiledMap& map)
{
    const auto [entry, isNew] = byName_.try_emplace(object["template"]);
    if (isNew)
        entry->second = read(entry->first, object, map.warnings);
    const Element& base = entry->second.object;
    if (base.find("gid") && !object.find("gid"))
        tiles_.emplace_back(map.shapes.size(), &entry->second);
    const bool hasType = !typeOf(object).empty();
    for (const auto& [name, value] : base.attributes)
        if (name == "type" || name == "class" ? !hasType : !object.find(name))
            setAttribute(object, name, name == "gid" ? "0" : value);
    for (const Element& property : base.child("properties").children)
        if (!findProperty(object, property["name"]))
            childOf(object, "properties").children.push_back(property);
    for (const Element& part : base.children)
        if (object.child(part.name).name.empty())
            object.children.push_back(part);
    return object;
}

void Templates::renumber(TiledMap& map) const
{
    std::map<const Template*, Gid> gids;
    for (const auto& [shape, its] : tiles_) {
        const auto [gid, isNew] = gids.try_emplace(its);
        for (const TiledTileset& tileset : std::span(map.tilesets).first(isNew ? map.tilesets.size() : 0))
            if (!tileset.source.empty() && isSameFile(pathIn(folderOf(map_), tileset.source), its->tileset))
                gid->second = std::clamp(tileset.firstGid, 0, kMaxGid) + std::clamp(its->tile, 0, kMaxGid);
        map.shapes[shape].gid = gid->second;
    }
}

} // namespace warren
