#include "widgets/editors/forms/suggestions.h"

#include "core/design/library.h"
#include "core/design/templates.h"
#include "core/yaml/reading.h"
#include "widgets/map/swatches.h"
#include "widgets/panels/plain_text.h"

namespace warren {
namespace {

QStringList distinctTexts(const std::vector<std::string>& names)
{
    QStringList texts;
    for (const std::string& name : names)
        texts << textOf(name);
    texts.removeDuplicates();
    return texts;
}

QStringList speciesInPlay(const Design& design)
{
    QStringList names;
    for (const SpeciesId id : design.listed)
        names << textOf(design.species[id].name);
    return names;
}

QStringList statesInPlay(const Design& design)
{
    QStringList things;
    for (const SpeciesId id : design.listed)
        for (const SpeciesState& state : design.species[id].states)
            things << textOf(state.name + ' ' + design.species[id].name);
    return things;
}

QStringList tagsInPlay(const Design& design)
{
    std::vector<std::string> tags;
    for (const SpeciesId id : design.listed)
        std::ranges::copy(design.species[id].tags, std::back_inserter(tags));
    return distinctTexts(tags);
}

QStringList writtenValues(const Draft& draft, Type type)
{
    std::vector<std::string> names;
    for (const Address& address : draft.values([&](const Key& key) { return key.type == type; }))
        names.push_back(draft[address].text);
    return distinctTexts(names);
}

QStringList kindsInPlay(const Design& design)
{
    QStringList names;
    for (const Surface surface : design.surfaces())
        if (surface.kind != kPlain)
            names << textOf(design.terrains[surface.kind].name);
    return names;
}

QStringList tagsOfKinds(const Design& design)
{
    std::vector<std::string> tags;
    for (const TerrainKind& kind : design.terrains)
        std::ranges::copy(kind.tags, std::back_inserter(tags));
    return distinctTexts(tags);
}

QStringList vaultsInPlay(const Design& design)
{
    QStringList names;
    for (const Vault& vault : design.vaults)
        names << textOf(vault.name);
    return names;
}

Suggestions fromLibrary(Source::Kind kind, const QStringList& inPlay)
{
    QStringList names;
    for (const Source& source : shippedSources(kind))
        if (!inPlay.contains(textOf(source.name)))
            names << textOf(source.name);
    return {QObject::tr("From the library"), names};
}

std::vector<Suggestions> surfacesFor(const Design& design, const Key& key)
{
    QStringList names;
    for (const Surface surface : design.surfaces())
        names << QString::fromUtf8(design.nameOf(surface));
    return {{{}, names + distinctTexts(key.choices)}, fromLibrary(Source::Kind::Terrain, names)};
}

/// Those that its changes, vaults and markers put on the level.
QStringList objectTypes(const DesignEditor& editor)
{
    std::vector<std::string> types;
    for (const Address& address : editor.written().values([](const Key& key) { return key.name == "place"; }))
        types.push_back(editor.written()[address].text);
    for (const Vault& vault : editor.design().vaults)
        for (const Vault::Cell& cell : vault.cells)
            if (cell.object)
                types.push_back(cell.object->type);
    return distinctTexts(types);
}

bool takesObjectType(const Key& key)
{
    return key.type == Type::Name && (key.name == "place" || key.name == "unplace" || key.name == "object");
}

/// For the keys of the changes that furnish a level.
QStringList furnishingsFor(const DesignEditor& editor, const Key& key)
{
    const Design& design = editor.design();
    const QStringList ends{QString::fromUtf8(kStartType), QString::fromUtf8(kExitType)};
    if (takesObjectType(key))
        return objectTypes(editor) +
               QStringList{"chest", QString::fromUtf8(kKeyType), QString::fromUtf8(kGateType)} + ends;
    if (key.name == "farthest_from" && design.scenario.floorCount() > 1)
        return ends + distinctTexts({design.terrains[kStairsUp].name, design.terrains[kStairsDown].name}) +
               objectTypes(editor);
    if (key.name == "farthest_from")
        return ends + objectTypes(editor);
    if (key.name == "in" && key.type == Type::Name)
        return distinctTexts({kPlacings.begin(), kPlacings.end()}) + vaultsInPlay(design);
    if (key.name == "gate")
        return {"red", "blue", "green", "gold", "silver", "violet"};
    QStringList floors;
    for (int floor = 1; key.name == "floor" && floor <= design.scenario.floorCount(); ++floor)
        floors << QString::number(floor);
    return floors;
}

std::vector<Suggestions> thingsFor(const DesignEditor& editor, const Key& key)
{
    QStringList terrain;
    QStringList others;
    for (const ThingWord& word : thingWords()) {
        const bool aboutCells = word.name == "passable" || word.name == "free" || word.name == "bare";
        if ((word.name != "food" || key.name != "diet") && (key.type != Type::Life || !aboutCells))
            (word.grounds != 0 ? terrain : others) << QString::fromUtf8(word.name);
    }
    const Design& design = editor.design();
    const QStringList kinds = kindsInPlay(design);
    terrain << "gap" << kinds << tagsOfKinds(design);
    if (design.scenario.floorCount() > 1)
        terrain << textOf(design.terrains[kStairsDown].name) << textOf(design.terrains[kStairsUp].name);
    const Suggestions ground{QObject::tr("Terrain"), terrain};
    if (key.type == Type::Terrain)
        return {ground, fromLibrary(Source::Kind::Terrain, kinds)};
    std::vector<Suggestions> lists{{QObject::tr("Species"), speciesInPlay(editor.design())},
                                   {QObject::tr("In a state"), statesInPlay(editor.design())},
                                   {QObject::tr("Tags"), tagsInPlay(editor.design())},
                                   {QObject::tr("Kinds"), others}};
    if (key.type == Type::Things)
        lists.insert(lists.end(),
                     {ground, {QObject::tr("Marks"), writtenValues(editor.written(), Type::Mark)}});
    return lists;
}

/// Those that declare a trait or a field.
bool isPlainNumber(const Key& key)
{
    return std::ranges::any_of(std::array{&traitForm(), &mutationForm(), &fieldForm()},
                               [&](const Form* form) { return form->find(key.name) == &key; });
}

QStringList valuesFor(const DesignEditor& editor, const Key& key)
{
    const Design& design = editor.design();
    QStringList values;
    const Species* species = editor.species();
    const auto addNames = [&](const auto& items, const char* prefix = "") {
        for (const auto& item : items)
            values << prefix + textOf(item.name);
    };
    if (key.type == Type::Number && !isPlainNumber(key)) {
        if (species) {
            addNames(species->traits, "$");
            addNames(species->memory, "$");
        }
        addNames(design.traits, "$");
        addNames(design.memory, "$");
        addNames(design.fields, "$");
    }
    if (key.type == Type::State && species)
        addNames(species->states);
    if (key.type == Type::State && key.name == "state")
        for (const SpeciesId id : design.listed)
            addNames(design.species[id].states);
    if (key.type == Type::Variable)
        addNames(species ? species->memory : design.memory);
    if (key.type == Type::Variable || key.type == Type::Field)
        addNames(design.fields);
    if (key.name == "overlay")
        values << distinctTexts(overlaysOf(design));
    if (key.type == Type::Offset)
        for (const NamedOffset& named : namedOffsets())
            values << QString::fromUtf8(named.name);
    if (key.type == Type::Group)
        for (const Source& group : shippedSources(Source::Kind::Group))
            values << textOf(group.name);
    if (key.type == Type::Group || key.type == Type::Mark || key.type == Type::Timer)
        values << writtenValues(editor.written(), key.type);
    if (key.type == Type::Species || key.name == "without")
        values << speciesInPlay(design);
    if (key.type == Type::Cause)
        values << distinctTexts(design.roster.causes);
    if (key.type == Type::Point)
        values << "centre";
    if (key.name == "activity")
        values << distinctTexts(design.roster.activities);
    if (&key == &terrainForm()["tags"])
        values << tagsOfKinds(design);
    else if (key.name == "tags")
        values << tagsInPlay(design) << distinctTexts(templateTags());
    values = furnishingsFor(editor, key) + values + distinctTexts(key.choices);
    values.removeDuplicates();
    return values;
}

} // namespace

std::vector<Suggestions> suggestionsFor(const DesignEditor& editor, const Key& key)
{
    if (key.type == Type::Things || key.type == Type::Terrain || key.type == Type::Life)
        return thingsFor(editor, key);
    if (key.type == Type::Surface)
        return surfacesFor(editor.design(), key);
    if (key.type == Type::Vaults) {
        const QStringList own = vaultsInPlay(editor.design());
        return {{{}, own}, fromLibrary(Source::Kind::Vault, own)};
    }
    const QStringList values = valuesFor(editor, key);
    return values.empty() ? std::vector<Suggestions>() : std::vector<Suggestions>{{{}, values}};
}

QIcon iconOfSuggestion(const Design& design, const Key& key, const QString& value)
{
    if (takesObjectType(key))
        return objectIcon({value.toStdString()});
    const std::optional<Surface> surface =
        key.type == Type::Surface ? design.surfaceNamed(value.toStdString()) : std::nullopt;
    return surface ? surfaceIcon(design, *surface) : QIcon();
}

std::string firstValueFor(const DesignEditor& editor, const Key& key)
{
    if (key.type == Type::Vaults) {
        const std::vector<Suggestions> lists = suggestionsFor(editor, key);
        return (lists.front().values + lists.back().values).value(0).toStdString();
    }
    const bool isDeclared = key.type == Type::State || key.type == Type::Field || key.type == Type::Variable;
    return editor.species() && !isDeclared ? editor.species()->name
                                           : valuesFor(editor, key).value(0).toStdString();
}

std::string freeEntryName(const DesignEditor& editor, const std::string& stem)
{
    const Design& design = editor.design();
    const auto isTaken = [&](const std::string& name) {
        return variableNamed(name, design, editor.species()).kind != Variable::Kind::Unknown ||
               (editor.species() &&
                std::ranges::count(editor.species()->states, name, &SpeciesState::name) > 0);
    };
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + std::to_string(number);
    return name;
}

Node newItem(const DesignEditor& editor, const Form& form)
{
    Node item = Node::map();
    for (const Key& key : form.keys) {
        if (!key.example.empty())
            item.items.push_back(parseYaml(std::string(key.example), "example").keyed(std::string(key.name)));
        else if (key.required)
            item.items.push_back(Node::scalar(firstValueFor(editor, key)).keyed(std::string(key.name)));
    }
    return item.items.empty() ? Node::scalar(std::string(form.name())) : item;
}

} // namespace warren
