#include "core/language/reading/terrain_reading.h"

#include "core/io/text.h"
#include "core/language/reading/look_reading.h"

#include <fmt/format.h>

#include <map>

namespace warren {
namespace {

constexpr std::string_view kKeptSigns = "@?E<>"; // Beside those of the classes.
constexpr std::size_t kMaxProperties = 100;

void checkSign(const Node& written, const TerrainKind& kind, const Design& design)
{
    const std::string& sign = kind.look.glyph;
    if (sign.size() != 1 || sign[0] <= ' ' || sign[0] > '~')
        written.fail(fmt::format("the sign of '{}' has to be one letter, digit or mark of ASCII, not '{}'",
                                 kind.name, sign));
    if (const std::optional<Surface> other = design.surfaceWithSign(sign[0]))
        written.fail(fmt::format("'{}' and '{}' both have the sign '{}'; give one another 'sign'",
                                 design.nameOf(*other), kind.name, sign));
    if (kKeptSigns.find(sign[0]) != std::string_view::npos)
        written.fail(fmt::format("'{}' cannot have the sign '{}', since pictures and stairs use {}",
                                 kind.name, sign, kKeptSigns));
}

void enrolTerrain(Design& design, const Node& file)
{
    const Mapping mapping(file, terrainForm());
    const std::string name = mapping.text("terrain");
    checkNotBuiltIn(mapping["terrain"]);
    std::vector<std::string>& names = design.roster.terrains;
    const std::size_t id = std::ranges::find(names, name) - names.begin();
    if (id <= kStairsUp || design.surfaceNamed(name) ||
        std::ranges::any_of(design.listed, [&](SpeciesId one) { return design.species[one].name == name; }))
        mapping["terrain"].fail(
            fmt::format("'{}' means something else already, so the terrain needs another name", name));
    if (id > kStairsUp + kMaxKinds)
        file.fail(
            fmt::format("a run can have at most {} kinds of terrain, counting deleted ones", kMaxKinds));
    TerrainKind kind{name, mapping.text("about"), static_cast<Terrain>(mapping.choice("like")),
                     usualLook(name, id), tagsOf(mapping["tags"], "")};
    if (mapping.has("sign"))
        kind.look.glyph = mapping.text("sign");
    kind.look = lookOf(mapping, kind.look);
    checkSign(mapping.has("sign") ? mapping["sign"] : mapping["terrain"], kind, design);
    if (id == names.size()) {
        names.push_back(name);
        design.terrains.emplace_back();
    }
    design.terrains[id] = std::move(kind);
}

char signIn(const Node& entry, std::string_view kept)
{
    if (entry.key.size() != 1 || kept.find(entry.key[0]) != std::string_view::npos ||
        kTerrainSigns.substr(0, 4).find(entry.key[0]) != std::string_view::npos)
        entry.failAtKey("a legend's key is one letter, digit or sign that has no meaning of its own");
    if (entry.isEmpty())
        entry.failAtKey(fmt::format("the legend does not say what '{}' stands for", entry.key));
    return entry.key[0];
}

Size sizeOf(const std::vector<std::string>& rows)
{
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

Surface surfaceIn(const std::vector<std::string>& rows, Point cell, const Node& node, const Design& design)
{
    if (const std::optional<Surface> surface = design.surfaceWithSign(rows[cell.y][cell.x]))
        return *surface;
    node.fail(
        fmt::format("character {} in row {} is not in the legend, nor the sign of a terrain that is in play",
                    cell.x + 1, cell.y + 1));
}

Vault::Cell meaningOf(const Node& entry, const Design& design)
{
    if (!entry.isMap())
        return {.surface = surfaceOf(entry, design)};
    Vault::Cell cell;
    if (const Node* type = entry.find("object"))
        cell.object = {nameOf(*type, "object")};
    for (const Node& item : entry.items) {
        if (item.key == "terrain")
            cell.surface = surfaceOf(item, design);
        else if (item.key == "release")
            cell.release = design.speciesNamed(nameOf(item, "release"));
        else if (!cell.object)
            item.failAtKey(unknownName("key", item.key, {{"object", "release", "terrain"}}));
        else if (item.key == "properties" && item.isMap())
            std::ranges::transform(item.items, std::back_inserter(cell.object->properties), propertyOf);
        else if (item.key != "object")
            cell.object->properties.push_back(propertyOf(item));
    }
    if (cell.object && cell.object->properties.size() > kMaxProperties)
        entry.fail(fmt::format("an object can have at most {} properties", kMaxProperties));
    return cell;
}

Vault vaultOf(const Node& file, const Design& design)
{
    const Mapping mapping(file, vaultForm());
    const std::vector<std::string> rows = rowsOf(mapping["map"], "map");
    Vault vault{mapping.text("vault"), mapping.text("about"), sizeOf(rows)};
    if (std::ranges::count(kPlacings, vault.name) > 0)
        mapping["vault"].fail(fmt::format(
            "'in: {}' means something else already, so the vault needs another name", vault.name));
    if (std::max(vault.size.width, vault.size.height) > kMaxVaultSide)
        mapping["map"].fail(fmt::format("a vault can be at most {0}x{0}, and this is {1}x{2}", kMaxVaultSide,
                                        vault.size.width, vault.size.height));
    std::map<char, Vault::Cell> meanings{{'E', {}}};
    for (const Node& entry : entriesOf(mapping["legend"], "legend")) {
        const char sign = signIn(entry, "E?");
        meanings[sign] = meaningOf(entry, design);
    }
    forEachCell(wholeOf(vault.size), [&](Point place) {
        const char sign = rows[place.y][place.x];
        if (sign == '?')
            return;
        if (!meanings.contains(sign))
            meanings[sign].surface = surfaceIn(rows, place, mapping["map"], design);
        vault.cells.emplace_back(meanings[sign]).place = place;
    });
    return vault;
}

} // namespace

void readTerrains(Design& design, const Cast& cast)
{
    for (const std::string& name : design.roster.terrains)
        design.terrains.push_back({.name = name, .look = {"?"}, .deleted = true});
    design.terrains[kStairsDown] = {
        "stairs_down", "Leads to the floor below.", Terrain::Floor, {">", 0xf0e0b0}};
    design.terrains[kStairsUp] = {"stairs_up", "Leads to the floor above.", Terrain::Floor, {"<", 0xf0e0b0}};
    for (const Node* file : cast.terrains)
        enrolTerrain(design, *file);
}

void readVaults(Design& design, const Cast& cast)
{
    for (const Node* file : cast.vaults)
        design.vaults.push_back(vaultOf(*file, design));
}

Surface surfaceOf(const Node& name, const Design& design)
{
    if (const std::optional<Surface> surface = design.surfaceNamed(nameOf(name, name.key)))
        return *surface;
    if (std::ranges::count(Roster().terrains, name.text) > 0)
        name.fail("stairs come in pairs, so only the change 'stairs' and the action 'dig_down' make them");
    std::vector<std::string> names;
    for (const Surface surface : design.surfaces())
        names.emplace_back(design.nameOf(surface));
    name.fail(unknownName("terrain", name.text, names));
}

std::vector<Stroke> pictureOf(const Node& picture, const Node& legend, const Design& design)
{
    std::map<char, Surface> meanings;
    for (const Node& entry : entriesOf(legend, "legend")) {
        const char sign = signIn(entry, "@?");
        meanings[sign] = surfaceOf(entry, design);
    }
    const std::vector<std::string> rows = rowsOf(picture, "picture");
    const Point self = selfIn(rows, picture, "picture", kMaxDrawingSide);
    std::vector<Stroke> strokes;
    forEachCell(wholeOf(sizeOf(rows)), [&](Point cell) {
        const char sign = rows[cell.y][cell.x];
        if (sign == '@' || sign == '?')
            return;
        if (!meanings.contains(sign)) {
            Surface& surface = meanings[sign] = surfaceIn(rows, cell, picture, design);
            surface.kind = surface.kind == kPlain ? kAnyKind : surface.kind;
        }
        strokes.push_back({{self.y - cell.y, cell.x - self.x}, meanings[sign]});
    });
    return strokes;
}

Point selfIn(const std::vector<std::string>& rows, const Node& node, std::string_view what, int longestSide)
{
    const Size size = sizeOf(rows);
    if (std::max(size.width, size.height) > longestSide)
        node.fail(fmt::format("a {0} can be at most {1}x{1}, and this is {2}x{3}", what, longestSide,
                              size.width, size.height));
    std::vector<Point> selves;
    forEachCell(wholeOf(size), [&](Point cell) {
        if (rows[cell.y][cell.x] == '@')
            selves.push_back(cell);
    });
    if (selves.size() != 1)
        node.fail(fmt::format("a {} needs one @ for the creature or plant itself, and this has {}", what,
                              selves.size()));
    return selves.front();
}

Property propertyOf(const Node& entry)
{
    const std::string& text = textOf(entry, entry.key);
    constexpr std::size_t kExactDigits = 15;
    // A code such as 007, or an id of many digits, would not come back from a number.
    const bool isCode = (text.size() > 1 && text[0] == '0' && text[1] != '.') ||
                        (text.size() > kExactDigits && text.find('.') == std::string::npos);
    if (const std::optional<double> number = parseNumber(text); number && !entry.quoted && !isCode)
        return {entry.key, fmt::to_string(*number), Property::Is::Number};
    if (const std::string word = lowerCase(text); !entry.quoted && (word == "true" || word == "false"))
        return {entry.key, word, Property::Is::Flag};
    return {entry.key, text};
}

} // namespace warren
