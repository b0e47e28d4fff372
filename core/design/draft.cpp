#include "core/design/draft.h"

#include "core/design/design_files.h"
#include "core/design/file_shelf.h"
#include "core/language/visit.h"
#include "core/yaml/writing.h"

#include <fmt/format.h>

#include <set>

namespace warren {
namespace {

void collectAddresses(const Node& node, const Address& address, const std::set<const Node*>& wanted,
                      std::vector<Address>& found)
{
    if (wanted.contains(&node))
        found.push_back(address);
    for (int index = 0; index < std::ssize(node.items); ++index)
        collectAddresses(node.items[index], node.isMap() ? address / node.items[index].key : address / index,
                         wanted, found);
}

} // namespace

std::string unsavedPath(const std::string& name)
{
    return name + ".yaml (yours)";
}

Draft::Draft(const Design& design) : sources(design.sources), settings(design.settings), roster(design.roster)
{
}

DesignPtr Draft::design() const
{
    return reviseDesign(sources, settings, roster, folder);
}

const YamlText& Draft::yaml(std::size_t file) const
{
    const Source& source = sources.files.at(file);
    auto found = parsed_.find(file);
    if (found == parsed_.end() || found->second.text != source.text)
        found =
            parsed_.insert_or_assign(file, Parsed{source.text, {source.text, source.path, sources.parsed}})
                .first;
    return found->second.yaml;
}

const Node& Draft::operator[](const Address& address) const
{
    static const Node nothing;
    const Node* node = findAt(yaml(address.file).root(), address.path);
    return node ? *node : nothing;
}

std::vector<Address> Draft::all(Source::Kind kind) const
{
    std::vector<Address> found;
    for (std::size_t file = 0; file < sources.files.size(); ++file)
        if (sources.files[file].kind == kind)
            found.push_back({file});
    const char* key = listKeyOf(kind);
    if (!scenarioForm().find(key))
        return found;
    std::vector<Address> holders{Address{}};
    if (kind != Source::Kind::Floor)
        std::ranges::copy(all(Source::Kind::Floor), std::back_inserter(holders));
    if (partForm().find(key))
        std::ranges::copy(all(Source::Kind::Part), std::back_inserter(holders));
    for (const Address& holder : holders) {
        const auto items = (*this)[holder / key].each();
        for (int index = 0; index < std::ssize(items); ++index)
            if (items[index].isMap())
                found.push_back(holder / key / index);
    }
    return found;
}

std::optional<Address> Draft::find(Source::Kind kind, std::string_view name) const
{
    const auto isNamed = [&](const Address& address) {
        return (*this)[address][formOfFile(kind).name()].text == name;
    };
    // Its own file is nearly always named after it, which saves parsing the others.
    for (std::size_t file = 0; file < sources.files.size(); ++file)
        if (sources.files[file].kind == kind && sources.files[file].name == name && isNamed({file}))
            return Address{file};
    for (const Address& address : all(kind))
        if (isNamed(address))
            return address;
    return std::nullopt;
}

Address Draft::species(std::string_view name) const
{
    if (const auto address = find(Source::Kind::Species, name))
        return *address;
    throw InputError(fmt::format("there is no species '{}'", name));
}

std::optional<Address> Draft::group(std::string_view reference) const
{
    for (std::size_t file = 0; file < sources.files.size(); ++file)
        if (sources.files[file].kind == Source::Kind::Group && sources.files[file].name == reference)
            return Address{file};
    return find(Source::Kind::Group, reference);
}

Address Draft::rule(const Rule& rule) const
{
    const auto isThere = [&](const Node& node) {
        return node.find("do") && node.spot.line == rule.place.line && node.spot.column == rule.place.column;
    };
    for (std::size_t file = 0; file < sources.files.size(); ++file)
        if (sources.files[file].path == rule.place.file)
            if (const std::optional<Path> path = pathTo(yaml(file).root(), isThere))
                return {file, *path};
    throw InputError(rule.place, "the rule is no longer there");
}

std::vector<Address> Draft::values(const std::function<bool(const Key&)>& wanted) const
{
    std::vector<Address> found;
    for (const Source::Kind kind : kYamlKinds) {
        for (const Address& address : all(kind)) {
            std::set<const Node*> nodes;
            forEachValue((*this)[address], formOfFile(kind), [&](const Key& key, const Node& value) {
                if (wanted(key))
                    nodes.insert(&value);
            });
            collectAddresses((*this)[address], address, nodes, found);
        }
    }
    return found;
}

void Draft::edit(std::size_t file, const std::function<void(YamlText&)>& change)
{
    YamlText text = yaml(file);
    change(text);
    setText(file, text.text());
    parsed_.insert_or_assign(file, Parsed{sources.files[file].text, std::move(text)});
}

void Draft::setText(std::size_t file, std::string text)
{
    Source& source = sources.files.at(file);
    if (source.text != text && source.shipped) {
        source.shipped = false;
        source.path = unsavedPath(source.name);
        if (std::ranges::count(sources.files, source.path, &Source::path) > 1)
            source.path = unsavedPath(fmt::format("{}-{}", source.name, kindName(source.kind)));
    }
    source.text = std::move(text);
}

void Draft::set(const Address& address, const Node& value)
{
    edit(address.file, [&](YamlText& text) { text.set(address.path, value); });
}

void Draft::setEach(const std::vector<std::pair<Address, Node>>& values)
{
    std::map<std::size_t, std::vector<std::pair<Path, Node>>> byFile;
    for (const auto& [address, value] : values)
        byFile[address.file].emplace_back(address.path, value);
    for (const auto& entry : byFile)
        edit(entry.first, [&](YamlText& text) { text.setEach(entry.second); });
}

void Draft::remove(const Address& address)
{
    edit(address.file, [&](YamlText& text) { text.remove(address.path); });
}

void Draft::renameKey(const Address& address, const std::string& key)
{
    edit(address.file, [&](YamlText& text) { text.renameKey(address.path, key); });
}

void Draft::insert(const Address& list, int index, const Node& item)
{
    edit(list.file, [&](YamlText& text) { text.insert(list.path, index, item); });
}

void Draft::append(const Address& list, const Node& item)
{
    appendEach(list, {&item, 1});
}

void Draft::appendEach(const Address& list, std::span<const Node> items)
{
    const auto end = static_cast<int>((*this)[list].each().size());
    edit(list.file, [&](YamlText& text) { text.insertEach(list.path, end, items); });
}

void Draft::insertText(const Address& list, int index, const std::string& yaml)
{
    edit(list.file, [&](YamlText& text) { text.insertText(list.path, index, yaml); });
}

void Draft::expandNames(const Address& list, const std::map<int, std::string>& texts)
{
    edit(list.file, [&](YamlText& text) { text.expandNames(list.path, texts); });
}

void Draft::move(const Address& list, int from, int to)
{
    edit(list.file, [&](YamlText& text) { text.move(list.path, from, to); });
}

std::string Draft::textAt(const Address& address) const
{
    if (address.path.empty())
        return sources.files.at(address.file).text;
    const int* index = std::get_if<int>(&address.path.back());
    return yaml(address.file).itemText(index ? address.parent().path : address.path, index ? *index : 0);
}

void Draft::setTrait(const std::string& species, const Trait& trait, double value)
{
    std::erase_if(settings.traits,
                  [&](const TraitValue& old) { return old.species == species && old.trait == trait.name; });
    const Address inScenario = Address{} / "set" / traitKey(species, trait.name);
    if (!(*this)[inScenario].isEmpty())
        return set(inScenario, numberNode(value));
    const Address own = ownerOf(species) / "traits" / trait.name;
    if (!(*this)[own].isEmpty())
        return set((*this)[own].isMap() ? own / "value" : own, numberNode(value));

    // It comes from a group or a part, which others share.
    Node copy = Node::map({numberNode(value).keyed("value")});
    const auto add = [](Node& map, const char* key, std::optional<double> number) {
        if (number)
            map.items.push_back(numberNode(*number).keyed(key));
    };
    add(copy, "min", trait.min);
    add(copy, "max", trait.max);
    if (const std::optional<Heredity>& heredity = trait.heredity) {
        add(copy, "varies", realFrom(heredity->varies));
        Node& mutation = copy.items.emplace_back(Node::map().keyed("mutation"));
        add(mutation, "chance", realFrom(heredity->chance));
        add(mutation, "by", realFrom(heredity->by));
    }
    if (!trait.about.empty())
        copy.items.push_back(Node::scalar(trait.about).keyed("about"));
    set(own, copy.items.size() == 1 ? numberNode(value) : copy);
}

DesignPtr withTraitValues(const Design& design, std::span<const TraitValue> values)
{
    Draft draft(design);
    for (const TraitValue& value : values)
        draft.setTrait(value.species, traitNamed(design, value.species, value.trait), value.value);
    return draft.design();
}

} // namespace warren
