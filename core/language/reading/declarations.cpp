#include "core/language/reading/declarations.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace warren {
namespace {

constexpr std::size_t kMaxTraits = 200;

void checkName(const Node& entry)
{
    if (entry.key.empty() || lengthOfName(entry.key) != entry.key.size())
        entry.failAtKey(fmt::format(
            "the name of a trait, memory or field has only letters, digits and _, unlike '{:.40}'",
            entry.key));
}

Heredity heredityOf(const Node& node, const Trait& trait, const Scope& scope)
{
    if (!trait.min || !trait.max)
        node.failAtKey(fmt::format("'{}' is inherited, so it needs both min and max", trait.name));
    const Mapping mapping(node, traitForm(), scope);
    Heredity heredity{numberFrom(*trait.min), numberFrom(*trait.max),
                      mapping.has("varies") ? numberFrom(mapping.real("varies")) : 0};
    if (mapping.has("mutation")) {
        const Mapping mutation(mapping["mutation"], mutationForm(), scope);
        heredity.chance = mutation.number("chance");
        heredity.by = numberFrom(mutation.real("by"));
    }
    return heredity;
}

Trait traitOf(const Node& node)
{
    checkName(node);
    Trait trait{.name = node.key};
    if (!node.isMap()) {
        trait.value = realOf(node, Key(node.key, Type::Number, ""));
        return trait;
    }
    const Mapping mapping(node, traitForm());
    trait.about = mapping.text("about");
    if (mapping.has("min"))
        trait.min = mapping.real("min");
    if (mapping.has("max"))
        trait.max = mapping.real("max");
    if (mapping.has("varies") || mapping.has("mutation"))
        trait.heredity = heredityOf(node, trait, {.open = true});
    setTrait(trait, mapping.real("value"), mapping["value"].place());
    return trait;
}

/// That of the first file which has it.
const Node& entryIn(std::span<const Node* const> files, std::string_view key, const std::string& name)
{
    return (
        **std::ranges::find_if(files, [&](const Node* file) { return (*file)[key].find(name); }))[key][name];
}

/// Each entry under `fields`, those that win first.
std::vector<const Node*> fieldEntries(const Cast& cast)
{
    std::vector<const Node*> files = cast.holders();
    for (const Member& member : cast.members) {
        files.push_back(member.node);
        files.insert(files.end(), member.groups.begin(), member.groups.end());
    }
    std::set<const Node*> seen;
    std::vector<const Node*> entries;
    for (const Node* file : files)
        if (seen.insert(file).second)
            for (const Node& entry : entriesOf((*file)["fields"], "fields"))
                entries.push_back(&entry);
    return entries;
}

void checkNamesOneThing(const Node& entry, const Design& design)
{
    const auto has = [&](const auto& owner) {
        return std::ranges::count(owner.traits, entry.key, &Trait::name) +
                   std::ranges::count(owner.memory, entry.key, &Memory::name) >
               0;
    };
    const auto species = std::ranges::find_if(design.species, has);
    if (has(design) || species != design.species.end())
        entry.failAtKey(fmt::format("'{}' is also a trait or memory of {}, so the field needs another name",
                                    entry.key, has(design) ? "the scenario" : "'" + species->name + "'"));
}

/// Each key from the first entry that has it. Those of species may not differ, for none of them comes first.
Node mergedField(const std::string& name, const Cast& cast, std::span<const Node* const> entries,
                 Vocabulary& vocabulary)
{
    Node merged = Node::map();
    std::set<std::string> settled;
    const auto files = cast.holders();
    for (const Node* entry : entries) {
        if (entry->key != name || entry->isEmpty())
            continue;
        Mapping(*entry, fieldForm());
        const bool wins = std::ranges::any_of(
            files, [&](const Node* file) { return (*file)["fields"].find(name) == entry; });
        for (const Node& value : entry->items) {
            const Node* earlier = merged.find(value.key);
            if (!earlier)
                merged.items.push_back(value);
            else if (!settled.contains(value.key) && *earlier != value)
                vocabulary.warn({value.place(),
                                 fmt::format("this is passed over, since {}:{} gives '{}' another '{}'; the "
                                             "scenario can settle it",
                                             earlier->place().file, earlier->place().line, name, value.key)});
            if (wins)
                settled.insert(value.key);
        }
    }
    return merged;
}

void readField(Field& field, const Node& node, Vocabulary& vocabulary)
{
    NumberReader numbers(vocabulary, kNoSpecies);
    const Mapping mapping(node, fieldForm(), {&vocabulary.design()});
    const auto amount = [&](std::string_view key) {
        return static_cast<std::int32_t>(roundedQuotient(numberFrom(mapping.real(key)), kFieldUnit));
    };
    field.start = amount("start");
    field.max = amount("max");
    if (field.start > field.max)
        mapping["start"].fail("a field cannot start above its max");
    field.every = mapping.number("every");
    field.through = vocabulary.things(mapping["through"], fieldForm()["through"]).grounds;
    if (mapping.has("color"))
        field.color = colorOf(mapping["color"]);
    for (std::size_t rate = 0; const char* key : {"spreads", "fades", "grows"})
        field.rates[rate++] = numbers.operand(mapping[key], fieldForm()[key], 0);
    if (const Expression& grows = field.rates[Field::Grows]->expression;
        !grows.varies() && grows.most > 0 && grows.most < kFieldUnit / 2)
        mapping["grows"].fail(
            "a field is counted in steps of 0.001, so this would be 0; use 'every' for slower growth");
}

} // namespace

void addTraits(std::vector<Trait>& traits, const Node& file)
{
    for (const Node& node : entriesOf(file["traits"], "traits")) {
        if (std::ranges::count(traits, node.key, &Trait::name) > 0)
            continue;
        if (traits.size() == kMaxTraits)
            node.failAtKey(fmt::format("a species or scenario can have at most {} traits", kMaxTraits));
        traits.push_back(traitOf(node));
    }
}

void addMemory(std::vector<Memory>& memory, const Node& file)
{
    for (const Node& entry : entriesOf(file["memory"], "memory")) {
        checkName(entry);
        if (memory.size() == kMaxTraits)
            entry.failAtKey(fmt::format("a memory can have at most {} numbers", kMaxTraits));
        if (std::ranges::count(memory, entry.key, &Memory::name) == 0)
            memory.push_back({entry.key});
    }
}

void setTrait(Trait& trait, double value, const Place& place)
{
    if (!std::isfinite(value))
        throw InputError(place, fmt::format("the trait '{}' has to be a number", trait.name));
    if (trait.min && value < *trait.min)
        throw InputError(place, fmt::format("the trait '{}' has to be at least {}, not {}", trait.name,
                                            *trait.min, value));
    if (trait.max && value > *trait.max)
        throw InputError(
            place, fmt::format("the trait '{}' has to be at most {}, not {}", trait.name, *trait.max, value));
    trait.value = value;
}

void readHeredity(std::vector<Trait>& traits, std::span<const Node* const> files, const Scope& scope)
{
    for (Trait& trait : traits)
        if (trait.heredity)
            trait.heredity = heredityOf(entryIn(files, "traits", trait.name), trait, scope);
}

void declareShared(Design& design, const Cast& cast)
{
    for (const Node* file : cast.holders()) {
        addTraits(design.traits, *file);
        addMemory(design.memory, *file);
        for (const Trait& trait : design.traits)
            if (trait.heredity)
                (*file)["traits"][trait.name].failAtKey(
                    "a scenario's trait is the same for all, so it cannot vary or mutate");
    }
    for (const Node* entry : fieldEntries(cast)) {
        if (std::ranges::count(design.fields, entry->key, &Field::name) > 0)
            continue;
        checkName(*entry);
        checkNamesOneThing(*entry, design);
        if (design.fields.size() == kMaxFields)
            entry->failAtKey(fmt::format("a design can have at most {} fields", kMaxFields));
        design.fields.push_back({entry->key});
    }
}

void readShared(Design& design, const Cast& cast, Vocabulary& vocabulary)
{
    const std::vector<const Node*> entries = fieldEntries(cast);
    for (Field& field : design.fields)
        readField(field, mergedField(field.name, cast, entries, vocabulary), vocabulary);
    NumberReader numbers(vocabulary, kNoSpecies);
    readMemory(design.memory, cast.holders(), numbers, 0);
}

void readMemory(std::vector<Memory>& memory, std::span<const Node* const> files, NumberReader& numbers,
                unsigned allowed)
{
    Scope scope = numbers.scope();
    scope.mayVary = scope.species != nullptr;
    for (Memory& one : memory) {
        const Node& entry = entryIn(files, "memory", one.name);
        if (std::ranges::count(scope.species ? scope.species->traits : scope.design->traits, one.name,
                               &Trait::name) > 0)
            entry.failAtKey(
                fmt::format("'{}' is a trait already, so the memory needs another name", one.name));
        const Key key(one.name, Type::Number, "");
        const double start = realOf(entry, key, scope);
        one.varyingStart = numbers.varying(entry, key, allowed);
        one.start = one.varyingStart ? 0 : numberFrom(start);
    }
}

} // namespace warren
