#include "core/design/species_set.h"

#include "core/design/file_shelf.h"
#include "core/design/imported_level.h"
#include "core/design/library.h"
#include "core/design/references.h"
#include "core/language/mapping.h"
#include "core/language/reading/vocabulary.h"
#include "core/language/visit.h"
#include "core/yaml/writing.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

constexpr Source::Kind kSpeciesFile = Source::Kind::Species;
constexpr Source::Kind kGroupFile = Source::Kind::Group;

constexpr std::string_view kNotInFileNames = "/\\<>:\"|?*";

const std::string& declaredName(const Draft& draft, Source::Kind kind, const Address& address)
{
    return draft[address][formOfFile(kind).name()].text;
}

std::string numbered(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken)
{
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = fmt::format("{}_{}", wanted, number);
    return name;
}

bool isTag(const Draft& draft, const std::string& name)
{
    return std::ranges::any_of(draft.all(kSpeciesFile), [&](const Address& species) {
        return std::ranges::count(draft[species / "tags"].each(), name, &Node::text) > 0;
    });
}

void checkFree(const Draft& draft, const std::string& name)
{
    nameOf(Node::scalar(name), "name");
    if (draft.find(kSpeciesFile, name) || isTag(draft, name) || thingWordNamed(name))
        throw InputError(fmt::format("the name '{}' is in use", name));
}

/// The name under which scenarios will refer to a new file.
std::string sourceNameFor(const Draft& draft, std::string name)
{
    if (!isFileName(name))
        std::ranges::replace_if(
            name, [](char c) { return c == '.' || kNotInFileNames.find(c) != std::string_view::npos; }, '_');
    return numbered(name, [&](const std::string& other) {
        return std::ranges::any_of(draft.sources.files, [&](const Source& source) {
            return source.path == unsavedPath(other) ||
                   (source.kind != Source::Kind::Scenario && source.name == other);
        });
    });
}

Address addSource(Draft& draft, Source::Kind kind, const std::string& name, const std::string& text)
{
    const std::string file = sourceNameFor(draft, name);
    const Source* shipped = shippedSource(kind, file);
    draft.sources.files.push_back(
        shipped && shipped->text == text ? *shipped : Source{kind, file, unsavedPath(file), text});
    if (kind == kSpeciesFile || file != name)
        draft.append(Address{} / (kind == kSpeciesFile ? "species" : "groups"), Node::scalar(file));
    return {draft.sources.files.size() - 1};
}

/// The keys under the scenario's `set` that are about a species.
std::vector<std::string> setKeysOf(const Draft& draft, const std::string& species)
{
    std::vector<std::string> keys;
    for (const Node& entry : draft[Address{} / "set"].items)
        if (partsOfTraitKey(entry.key).first == species)
            keys.push_back(entry.key);
    return keys;
}

/// Where the scenario, its floors and its parts list files of one kind.
std::vector<Address> listsOf(const Draft& draft, Source::Kind kind)
{
    std::vector<Address> lists;
    for (const Source::Kind holderKind : {Source::Kind::Scenario, Source::Kind::Floor, Source::Kind::Part})
        for (const Key& key : formOfFile(holderKind).keys)
            if (key.type == Type::Files && &key.form() == &formOfFile(kind))
                for (const Address& holder : draft.all(holderKind))
                    lists.push_back(holder / std::string(key.name));
    return lists;
}

/// The scenario, its parts and its floors with theirs, as their lists of species are read.
std::vector<Address> holdersInOrder(const Draft& draft)
{
    const auto listed = [&](const Address& holder, Source::Kind kind) {
        std::vector<Address> files;
        const Address list = holder / listKeyOf(kind);
        for (int index = 0; index < std::ssize(draft[list].each()); ++index) {
            const Source* named = draft.sources.find({kind, draft[list / index].text});
            files.push_back(named ? Address{static_cast<std::size_t>(named - draft.sources.files.data())}
                                  : list / index);
        }
        return files;
    };
    std::vector<Address> scenarios = listed({}, Source::Kind::Floor);
    scenarios.insert(scenarios.begin(), Address{});
    std::vector<Address> holders;
    const auto isNew = [&](const Address& holder) { return std::ranges::count(holders, holder) == 0; };
    for (const Address& scenario : scenarios) {
        if (isNew(scenario))
            holders.push_back(scenario);
        std::ranges::copy_if(listed(scenario, Source::Kind::Part), std::back_inserter(holders), isNew);
    }
    return holders;
}

void renameInRoster(Roster& roster, const std::string& from, const std::string& to)
{
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(roster.species, name) > 0;
    };
    std::ranges::replace(roster.species, to, numbered(to + " (removed)", isTaken));
    std::ranges::replace(roster.species, from, to);
}

void removeItems(Draft& draft, const Address& list, const std::function<bool(const Node&)>& unwanted)
{
    for (int index = static_cast<int>(draft[list].each().size()) - 1; index >= 0; --index) {
        if (!unwanted(draft[list / index]))
            continue;
        if (draft[list].isList())
            draft.remove(list / index);
        else
            draft.set(list, Node::list());
    }
}

void checkNothingMakes(const Design& design, const std::string& name)
{
    for (const SpeciesId id : design.listed)
        for (const Rule& rule : design.species[id].rules)
            for (const Clause& action : rule.actions)
                if (action.species != kNoSpecies && action.species != id &&
                    design.species[action.species].name == name)
                    throw InputError(fmt::format("'{}' is made by the rule '{}' of '{}'; remove that first",
                                                 name, rule.name, design.species[id].name));
}

void replaceFile(Draft& draft, const Address& address, const std::string& text)
{
    if (address.path.empty())
        return draft.setText(address.file, text);
    const int index = std::get<int>(address.path.back());
    draft.insertText(address.parent(), index, text);
    draft.remove(address.parent() / (index + 1));
}

/// Makes the other design's texts say all that its scenario and file names said about its species.
Draft selfContained(const Design& design)
{
    Draft draft(design);
    for (const Address& group : draft.all(kGroupFile))
        if (group.path.empty())
            redirectUses(draft, draft.sources.files[group.file].name,
                         std::string(declaredName(draft, kGroupFile, group)));
    for (const SpeciesId id : design.listed) {
        const Species& species = design.species[id];
        for (const Trait& trait : species.traits) {
            const Address entry = Address{} / "set" / (species.name + "." + trait.name);
            if (draft[entry].isEmpty())
                continue;
            draft.remove(entry);
            draft.setTrait(species.name, trait, trait.value);
        }
    }
    return draft;
}

} // namespace

bool isFileName(std::string_view name)
{
    return !name.empty() && !name.starts_with('.') && !isYamlPath(name) &&
           name.find_first_of(kNotInFileNames) == std::string_view::npos;
}

std::string freeName(const Draft& draft, const std::string& wanted)
{
    return numbered(wanted, [&](const std::string& name) {
        return draft.find(kSpeciesFile, name) || draft.find(kGroupFile, name) || isTag(draft, name) ||
               thingWordNamed(name);
    });
}

std::vector<Address> listingsOf(const Draft& draft, std::size_t file)
{
    const Source& source = draft.sources.files[file];
    std::vector<Address> found;
    for (const Address& list : listsOf(draft, source.kind))
        for (int index = 0; index < std::ssize(draft[list].each()); ++index)
            if (draft[list / index].text == source.name)
                found.push_back(list / index);
    return found;
}

void listEverySpecies(Draft& draft)
{
    const DesignPtr design = draft.design();
    const Address last = holdersInOrder(draft).back();
    // The design's sources are in the order of turns, and leave out files that are no longer used.
    std::vector<Node> names;
    for (const Source& source : design->sources.files) {
        const auto file = static_cast<std::size_t>(std::ranges::find(draft.sources.files, source) -
                                                   draft.sources.files.begin());
        if (source.kind == kSpeciesFile && file < draft.sources.files.size() &&
            listingsOf(draft, file).empty())
            names.push_back(Node::scalar(source.name));
    }
    draft.appendEach(last / "species", names);
}

void redirectUses(Draft& draft, const std::string& from, const std::string& to)
{
    if (from != to)
        replaceWord(draft, draft.values([](const Key& key) { return key.type == Type::Group; }), from, to);
}

void addSpecies(Draft& draft, const std::string& text, const std::string& name)
{
    checkFree(draft, name);
    const Address added = addSource(draft, kSpeciesFile, name, text);
    const std::string old = declaredName(draft, kSpeciesFile, added);
    draft.set(added / "name", Node::scalar(name));
    std::vector<Address> own = draft.values(mayNameSpecies);
    std::erase_if(own, [&](const Address& address) { return address.file != added.file; });
    if (!isTag(draft, old) && !thingWordNamed(old))
        replaceWord(draft, own, old, name);
}

void renameSpecies(Draft& draft, const std::string& from, const std::string& to)
{
    if (from == to)
        return;
    checkFree(draft, to);
    const Address species = draft.species(from);
    if (sourceNameFor(draft, to) != to)
        listEverySpecies(draft); // Its file will not be found by its name.
    if (isTag(draft, from)) {
        // Rules that use the word mean the tag too, so they keep it, and it keeps matching them.
        if (std::ranges::count(draft[species / "tags"].each(), from, &Node::text) == 0)
            draft.append(species / "tags", Node::scalar(from));
        replaceWord(draft, draft.values([](const Key& key) { return key.type == Type::Species; }), from, to);
    } else {
        replaceWord(draft, draft.values(mayNameSpecies), from, to);
        std::ranges::replace(draft.settings.without, from, to);
    }
    draft.set(species / "name", Node::scalar(to));

    std::string listed = to;
    if (Source& source = draft.sources.files[species.file]; species.path.empty() && source.name == from) {
        listed = sourceNameFor(draft, to);
        source.name = listed;
        source.path = unsavedPath(listed);
    }
    for (const Address& list : listsOf(draft, kSpeciesFile))
        for (int index = 0; index < std::ssize(draft[list].each()); ++index)
            if (draft[list / index].text == from)
                draft.set(list / index, Node::scalar(listed));
    for (const std::string& key : setKeysOf(draft, from))
        draft.renameKey(Address{} / "set" / key, to + key.substr(from.size()));
    for (TraitValue& value : draft.settings.traits)
        if (value.species == from)
            value.species = to;
    if (const auto [owner, name] = partsOfTraitKey(draft[Address{} / "overlay"].text); owner == from)
        draft.set(Address{} / "overlay", Node::scalar(traitKey(to, name)));
    renameInImports(draft, Source::Kind::Species, from, to);
    renameInRoster(draft.roster, from, to);
}

void removeSpecies(Draft& draft, const std::string& name)
{
    const DesignPtr before = draft.design();
    const Address species = draft.species(name);
    const std::string file = species.path.empty() ? draft.sources.files[species.file].name : name;
    for (const Address& list : draft.values([](const Key& key) { return key.type == Type::Changes; }))
        removeItems(draft, list, [&](const Node& change) { return change["release"].text == name; });
    for (const Address& list : listsOf(draft, kSpeciesFile))
        removeItems(draft, list, [&](const Node& item) {
            return item.text == file || item.text == name || item["name"].text == name;
        });
    for (const std::string& key : setKeysOf(draft, name))
        draft.remove(Address{} / "set" / key);
    std::erase_if(draft.settings.traits, [&](const TraitValue& value) { return value.species == name; });

    if (partsOfTraitKey(draft[Address{} / "overlay"].text).first == name)
        draft.remove(Address{} / "overlay");

    // Whatever leaves with it may still be mentioned.
    std::vector<std::string>& outside = draft.sources.outsideNames;
    outside.insert(outside.end(), before->roster.marks.begin(), before->roster.marks.end());
    for (const SpeciesId id : before->listed) {
        outside.push_back(before->species[id].name);
        std::ranges::copy(before->species[id].tags, std::back_inserter(outside));
    }
    const SpeciesId id = before->speciesNamed(name);
    const auto meansOnlyIt = [&](const std::string& word) {
        return before->speciesMatching(word) == SpeciesSet().set(id);
    };
    std::erase_if(draft.settings.without, meansOnlyIt);
    removeItems(draft, Address{} / "without", [&](const Node& word) { return meansOnlyIt(word.text); });
    DesignPtr after;
    try {
        after = draft.design();
    } catch (const InputError&) {
        checkNothingMakes(*before, name);
        throw;
    }
    checkNothingMakes(*after, name);
}

std::vector<Clash> clashesBetween(const Design& mine, const Design& theirs)
{
    const Draft own(mine);
    const Draft other = selfContained(theirs);
    std::vector<Clash> clashes;
    for (const Source::Kind kind : {kSpeciesFile, kGroupFile}) {
        for (const Address& address : other.all(kind)) {
            const std::string& name = declaredName(other, kind, address);
            if (const auto same = own.find(kind, name); same && own[*same] != other[address])
                clashes.push_back({kind, name});
        }
    }
    return clashes;
}

std::vector<std::string> importSpecies(Draft& draft, const Design& theirs,
                                       const std::map<Clash, Resolution>& resolutions)
{
    Draft other = selfContained(theirs);
    std::vector<std::string> names;
    names.reserve(theirs.listed.size());
    for (const SpeciesId id : theirs.listed)
        names.push_back(theirs.species[id].name);
    const auto resolutionOf = [&](const Clash& clash) {
        return resolutions.contains(clash) ? resolutions.at(clash) : Resolution::KeepBoth;
    };
    const std::vector<Clash> clashes = clashesBetween(*draft.design(), theirs);
    for (const Clash& clash : clashes) {
        const std::optional<Address> address = other.find(clash.kind, clash.name);
        if (!address || resolutionOf(clash) != Resolution::KeepBoth)
            continue;
        const std::string name = numbered(clash.name, [&](const std::string& one) {
            return freeName(draft, one) != one || freeName(other, one) != one;
        });
        if (clash.kind == kSpeciesFile) {
            renameSpecies(other, clash.name, name);
            std::ranges::replace(names, clash.name, name);
        } else {
            other.set(*address / "group", Node::scalar(name));
            redirectUses(other, clash.name, name);
            if (address->path.empty())
                other.sources.files[address->file].name = name;
        }
    }

    const auto bring = [&](Source::Kind kind, const std::string& name, const Address& address) {
        const std::optional<Address> mine = draft.find(kind, name);
        if (!mine)
            addSource(draft, kind, name, other.textAt(address));
        else if (resolutionOf({kind, name}) == Resolution::TakeTheirs)
            replaceFile(draft, *mine, other.textAt(address));
        return !mine;
    };
    for (const Address& group : other.all(kGroupFile))
        bring(kGroupFile, declaredName(other, kGroupFile, group), group);
    std::vector<std::string> added;
    for (const std::string& name : names)
        if (bring(kSpeciesFile, name, other.species(name)))
            added.push_back(name);
    std::ranges::copy(theirs.sources.outsideNames, std::back_inserter(draft.sources.outsideNames));
    for (const Node& name : other[Address{} / "elsewhere"].each())
        draft.sources.outsideNames.push_back(name.text);
    return added;
}

} // namespace warren
