#include "core/design/scenery.h"

#include "core/design/imported_level.h"
#include "core/design/library.h"
#include "core/design/references.h"
#include "core/design/species_set.h"
#include "core/formats/kept_level.h"
#include "core/language/mapping.h"
#include "core/language/reading/cast.h"

#include <fmt/format.h>

namespace warren {
namespace {

std::string signOfTerrain(const Node& terrain)
{
    return terrain["sign"].isEmpty() ? terrain["terrain"].text.substr(0, 1) : terrain["sign"].text;
}

/// Without the objects and the releases of legends, which may have the same name.
std::vector<Address> valuesNamingTerrain(const Draft& draft)
{
    std::vector<Address> values = draft.values([](const Key& key) {
        return key.type == Type::Surface || (mayNameSpecies(key) && key.type != Type::Signs);
    });
    for (const Address& legend : draft.values([](const Key& key) { return key.type == Type::Signs; }))
        for (const Node& entry : draft[legend].items)
            values.push_back(entry.isMap() ? legend / entry.key / "terrain" : legend / entry.key);
    return values;
}

std::vector<Address> valuesNamingVaults(const Draft& draft)
{
    return draft.values([](const Key& key) { return key.type == Type::Vaults || key.name == "in"; });
}

/// The levels that are drawn in the scenario or its floors.
void replaceInLevels(Draft& draft, char from, char to)
{
    for (const Address& address : draft.values([](const Key& key) { return key.type == Type::Level; })) {
        Node level = draft[address];
        if (level.isMap() || isKeptJson(level.text) ||
            (level.isScalar() && level.text.find('\n') == std::string::npos))
            continue;
        std::ranges::replace(level.text, from, to);
        for (Node& row : level.items)
            std::ranges::replace(row.text, from, to);
        draft.set(address, level);
    }
}

} // namespace

char freeSign(const Design& design, std::string_view wanted, std::string_view taken)
{
    constexpr std::string_view kUsable =
        "abcdefghijklmpqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWYZ0123456789no$&*=^~!;/";
    for (const char sign : std::string(wanted) + std::string(kUsable))
        if (kUsable.find(sign) != std::string_view::npos && taken.find(sign) == std::string_view::npos &&
            !design.surfaceWithSign(sign))
            return sign;
    throw InputError("there is no sign left for it");
}

std::string addBlank(Draft& draft, const Design& design, Source::Kind kind, const Address& list)
{
    const std::string key(formOfFile(kind).name());
    const auto isTaken = [&](const std::string& name) {
        return draft.find(kind, name) || shippedSource(kind, name) || freeName(draft, name) != name;
    };
    std::string name;
    for (std::size_t number = kind == Source::Kind::Floor ? draft[list].each().size() + 1 : 1;
         name.empty() || isTaken(name); ++number)
        name = fmt::format("{}{}", kind == Source::Kind::Floor ? "floor" : key, number);

    Node item = Node::map({Node::scalar(name).keyed(key)});
    if (kind == Source::Kind::Terrain)
        item.items.insert(item.items.end(), {Node::scalar("floor").keyed("like"),
                                             Node::scalar({freeSign(design, name)}).keyed("sign")});
    if (kind == Source::Kind::Vault)
        item.items.push_back(Node::scalar("#######\n#.....#\n#.....#\n#.....#\n###E###\n").keyed("map"));
    draft.append(list, item);
    return name;
}

void renameScenery(Draft& draft, Source::Kind kind, const Address& file, const std::string& to)
{
    const std::string key(formOfFile(kind).name());
    const std::string from = draft[file / key].text;
    if (from == to)
        return;
    if (to.empty() || draft.find(kind, to))
        throw InputError(to.empty() ? fmt::format("a {} needs a name", key)
                                    : fmt::format("the name '{}' is in use", to));
    const bool isTerrain = kind == Source::Kind::Terrain;
    if (isTerrain)
        draft.set(file / "sign", Node::scalar(signOfTerrain(draft[file])));
    draft.set(file / key, Node::scalar(to));
    replaceWord(draft, isTerrain ? valuesNamingTerrain(draft) : valuesNamingVaults(draft), from, to);
    for (const Address& list : draft.values([&](const Key& one) { return one.name == listKeyOf(kind); }))
        for (int index = 0; index < std::ssize(draft[list].each()); ++index)
            if (draft[list / index].text == from)
                draft.set(list / index, Node::scalar(to));
    if (Source& source = draft.sources.files[file.file]; file.path.empty() && source.name == from) {
        source.name = to;
        source.path = unsavedPath(to);
    }
    renameInImports(draft, kind, from, to);
    // A deleted terrain that had the new name takes the old one.
    for (std::string& name :
         isTerrain ? std::span(draft.roster.terrains).subspan(kStairsUp + 1) : std::span<std::string>())
        name = name == from ? to : name == to ? from : name;
}

void changeSign(Draft& draft, const Address& terrain, const Node& sign)
{
    const std::string from = signOfTerrain(draft[terrain]);
    sign.isEmpty() ? draft.remove(terrain / "sign") : draft.set(terrain / "sign", sign);
    const std::string to = signOfTerrain(draft[terrain]);
    if (from == to || to.size() != 1)
        return;
    const Node name = Node::scalar(draft[terrain / "terrain"].text);
    for (const Address& picture : draft.values([](const Key& key) { return key.type == Type::Picture; })) {
        const Address entry = picture.parent() / "legend" / from;
        const auto usesIt = [&](const std::string& row) { return row.find(from) != std::string::npos; };
        if (draft[entry].isEmpty() && std::ranges::any_of(rowsOf(draft[picture], "picture"), usesIt))
            draft.set(entry, name);
    }
    replaceInLevels(draft, from.front(), to.front());
}

std::optional<Address> listedFile(const Draft& draft, Source::Kind kind, const Address& item)
{
    if (draft[item].isMap())
        return item;
    for (std::size_t file = 0; file < draft.sources.files.size(); ++file)
        if (idOf(draft.sources.files[file]) == SourceId(kind, draft[item].text))
            return Address{file};
    return draft.find(kind, draft[item].text);
}

} // namespace warren
