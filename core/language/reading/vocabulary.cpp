#include "core/language/reading/vocabulary.h"

#include "core/language/mapping.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace warren {
namespace {

constexpr int kMaxDesignWords = 400'000;

int enrol(std::vector<std::string>& names, const Node& node, std::size_t most, std::string_view what)
{
    const auto found = std::ranges::find(names, nameOf(node, node.key));
    if (found != names.end())
        return static_cast<int>(found - names.begin());
    if (names.size() >= most)
        node.fail(fmt::format("a design can have at most {} {}", most, what));
    names.push_back(node.text);
    return static_cast<int>(names.size() - 1);
}

void unite(Things& things, const Things& more)
{
    std::erase_if(things.states, [&](const auto& only) {
        return more.includes(only.first) && !more.states.contains(only.first);
    });
    for (const auto& [species, states] : more.states)
        if (things.states.contains(species) || !things.includes(species))
            things.states[species] |= states;
    things.grounds |= more.grounds;
    things.kinds |= more.kinds;
    things.free |= more.free;
    things.plants |= more.plants;
    things.unripePlants |= more.unripePlants;
    things.meant |= more.meant;
    things.ownMarks |= more.ownMarks;
    things.foreignMarks |= more.foreignMarks;
    std::vector<SpeciesId> fauna;
    std::ranges::set_union(things.fauna, more.fauna, std::back_inserter(fauna));
    things.fauna = std::move(fauna);
}

/// Of one species in `things`, only those in these states still match.
void keepTo(Things& things, SpeciesId species, StateSet states)
{
    if (const auto only = things.states.find(species); only != things.states.end())
        states &= only->second;
    things.states.erase(species);
    if (states.any() && things.includes(species)) {
        things.states[species] = states;
        return;
    }
    things.plants[species] = things.unripePlants[species] = false;
    std::erase(things.fauna, species);
}

} // namespace

const ThingWord* thingWordNamed(std::string_view name)
{
    const auto words = thingWords();
    const auto found = std::ranges::find(words, name, &ThingWord::name);
    return found == words.end() ? nullptr : &*found;
}

Vocabulary::Vocabulary(Design& design, const Cast& cast, Shelf& shelf) : design_(design), shelf_(shelf)
{
    for (const SpeciesId id : design.listed) {
        const Species& species = design.species[id];
        named_[species.name].set(id);
        for (const std::string& tag : species.tags)
            named_[tag].set(id);
        for (const SpeciesState& state : species.states)
            for (const std::string& tag : state.tags)
                named_[tag].set(id);
        if (!species.absent)
            (species.kind == Kind::Plant ? plants_ : creatures_).set(id);
    }
    for (std::size_t id = kStairsUp + 1; id < design.terrains.size(); ++id) {
        if (!design.terrains[id].deleted)
            terrains_[design.terrains[id].name].kinds |= KindSet{1} << id;
        for (const std::string& tag : design.terrains[id].tags)
            terrains_[tag].kinds |= KindSet{1} << id;
    }
    for (const Node* mark : cast.marks) {
        if (thingWordNamed(mark->text) || named_.contains(mark->text) || terrains_.contains(mark->text))
            mark->fail(
                fmt::format("'{}' means something else already, so a mark needs another name", mark->text));
        enrol(design.roster.marks, *mark, kMaxMarkKinds, "kinds of mark");
        marks_.insert(mark->text);
    }
    for (const Node* holder : cast.holders())
        for (const Node& name : (*holder)["elsewhere"].each())
            elsewhere_.insert(nameOf(name, "elsewhere"));
    // A species, tag or mark may have one of these names.
    for (const auto& [name, things] :
         std::map<std::string, Things>{{"gap", {.grounds = groundOf(Terrain::Gap)}},
                                       {design.terrains[kStairsDown].name, {.kinds = 1 << kStairsDown}},
                                       {design.terrains[kStairsUp].name, {.kinds = 1 << kStairsUp}}})
        if (!isNamed(name))
            terrains_[name] = things;
}

Things Vocabulary::things(const Node& node, const Key& key, SpeciesId asker)
{
    Things things;
    for (const Node& word : node.each()) {
        spend(word);
        unite(things, thingsNamed(word, key, asker));
        const bool terrain = things.grounds != 0 || things.kinds != 0;
        const bool life = things.plants.any() || !things.fauna.empty();
        const bool other = things.free || (things.ownMarks | things.foreignMarks) != 0;
        if (key.type == Type::Terrain && (!terrain || life || other))
            word.fail(
                fmt::format("'{}' takes terrain, such as floor or rock, not '{}'", key.name, word.text));
        if (key.type == Type::Life && (terrain || other))
            word.fail(fmt::format("'{}' takes plants and creatures, not '{}'", key.name, word.text));
    }
    for (std::size_t id = 0; id < design_.species.size(); ++id)
        if (things.plants[id])
            things.flora.push_back(static_cast<SpeciesId>(id));
    if (things.kinds != 0)
        groundKinds(things, node, key);
    return things;
}

/// Terrain that is passed needs a bit. What is only looked for is quicker with one.
void Vocabulary::groundKinds(Things& things, const Node& node, const Key& key)
{
    constexpr std::size_t kMostLookedFor = 5;
    constexpr std::size_t kMostSets = 16;
    std::vector<KindSet>& sets = design_.kindSets;
    const std::size_t index = std::ranges::find(sets, things.kinds) - sets.begin();
    if (index == sets.size() && key.type != Type::Terrain && index >= kMostLookedFor)
        return;
    if (index == kMostSets)
        node.fail(fmt::format(
            "'passes', 'through' and 'over' can have at most {} different lists of kinds in a design",
            kMostSets - kMostLookedFor));
    if (index == sets.size())
        sets.push_back(things.kinds);
    const Grounds bit = Grounds{1} << (31 - index);
    for (std::size_t id = 0; id < design_.terrains.size(); ++id)
        design_.terrains[id].grounds |= (things.kinds >> id & 1) != 0 ? bit : 0;
    things.grounds |= bit;
    things.kinds = 0;
}

Things Vocabulary::thingsNamed(const Node& node, const Key& key, SpeciesId asker)
{
    Things things;
    std::string_view word = nameOf(node, key.name);
    const auto take = [&](std::string_view prefix) {
        const bool there = word.starts_with(prefix) && !isNamed(word);
        word.remove_prefix(there ? prefix.size() : 0);
        return there;
    };
    const bool ripe = take("ripe ");
    const bool own = !ripe && take("own ");
    const bool foreign = !ripe && !own && take("foreign ");
    const std::string_view state = own || foreign ? "" : takeState(word);
    if (!isNamed(word)) {
        checkElsewhere(node, std::string(word));
        things.meant.set(kNoSpecies);
        return things;
    }
    if ((own || foreign) && !marks_.contains(word))
        node.fail(fmt::format("only a mark can be own or foreign, and '{}' is not one", word));
    if ((word == "food" && key.name == "diet") || (word == "passable" && key.name == "passes"))
        node.fail(fmt::format("'{}' stands for '{}', so it cannot be used there", word, key.name));

    if (const auto named = named_.find(word);
        ripe && (marks_.contains(word) || (named != named_.end() && (named->second & ~creatures_).none())))
        warn({node.place(), fmt::format("'ripe' is passed over, since '{}' is no plant", word)});
    if (marks_.contains(word)) {
        things.ownMarks |= foreign ? 0 : markBit(word);
        things.foreignMarks |= own ? 0 : markBit(word);
    } else if (thingWordNamed(word)) {
        addBuiltIn(things, node, word, asker, ripe || key.ripeOnly);
    } else if (named_.contains(word) && (key.type != Type::Terrain || !terrains_.contains(word))) {
        addSpecies(things, named_.find(word)->second, ripe || key.ripeOnly);
        keepToTag(things, word);
    }
    if (terrains_.contains(word) && (key.type != Type::Life || !named_.contains(word)))
        unite(things, terrains_.find(word)->second);
    if (!state.empty())
        keepToState(things, node, state);
    return things;
}

/// The `asleep` of `asleep mastiff`, also for a mastiff that is not in play.
std::string_view Vocabulary::takeState(std::string_view& word) const
{
    if (isNamed(word) || elsewhere_.contains(std::string(word)))
        return {};
    for (std::size_t space = word.find(' '); space != std::string_view::npos;
         space = word.find(' ', space + 1)) {
        const std::string rest(word.substr(space + 1));
        if (space > 0 && !shelf_.knows(std::string(word)) &&
            (isNamed(rest) || elsewhere_.contains(rest) || shelf_.knows(rest)))
            return std::exchange(word, word.substr(space + 1)).substr(0, space);
    }
    return {};
}

void Vocabulary::keepToTag(Things& things, std::string_view tag) const
{
    for (const SpeciesId id : design_.listed) {
        const Species& species = design_.species[id];
        StateSet tagged;
        for (const SpeciesState& state : species.states)
            tagged[state.id] = std::ranges::count(state.tags, tag) > 0;
        if (species.name != tag && tagged.count() < species.states.size())
            keepTo(things, id, tagged);
    }
}

void Vocabulary::keepToState(Things& things, const Node& node, std::string_view state) const
{
    std::vector<std::string> known;
    for (const SpeciesId id : design_.listed) {
        StateSet named;
        for (const SpeciesState& one : design_.species[id].states) {
            named[one.id] = one.name == state;
            if (things.meant[id])
                known.push_back(one.name);
        }
        keepTo(things, id, named);
    }
    if (std::ranges::count(known, state) == 0)
        node.fail(
            known.empty()
                ? fmt::format("'{}' is no species, tag or mark, and '{}' is no state of what follows it",
                              node.text, state)
                : unknownName("state", state, known));
}

StateId Vocabulary::state(const Node& node, SpeciesId owner, bool open) const
{
    const std::string& name = nameOf(node, node.key);
    std::vector<std::string> known;
    for (const SpeciesId id : design_.listed) {
        for (const SpeciesState& state : owner == kNoSpecies || owner == id
                                             ? std::span(design_.species[id].states)
                                             : std::span<SpeciesState>()) {
            if (state.name == name)
                return state.id;
            known.push_back(state.name);
        }
    }
    if (!open && !elsewhere_.contains(name))
        node.fail(unknownName("state", name, known));
    return UINT8_MAX;
}

std::string Vocabulary::variable(const Node& node, const Key& key, const Scope& scope) const
{
    using Kind = Variable::Kind;
    const std::string& name = nameOf(node, key.name);
    const Variable variable = variableNamed(name, design_, scope.species);
    const bool takesMemory = key.type == Type::Variable;
    const bool isMemory =
        scope.species ? variable.column == memoryColumn(name) : variable.kind == Kind::Shared;
    if (variable.kind == Kind::Field || (isMemory && takesMemory) ||
        (scope.open && variable.kind == Kind::Unknown))
        return name;
    if (takesMemory && variable.kind == Kind::Shared)
        node.fail(fmt::format("'{}' is the scenario's memory, which only events change", name));
    if (name.starts_with('$'))
        node.fail(fmt::format("'{}' takes the name without its $", key.name));
    if (variable.kind != Kind::Unknown)
        node.fail(fmt::format("'{}' takes {}, and '{}' is not one", key.name,
                              takesMemory ? "a memory or a field" : "a field", name));
    std::vector<std::string> known;
    std::ranges::transform(design_.fields, std::back_inserter(known), &Field::name);
    if (takesMemory)
        std::ranges::transform(scope.species ? scope.species->memory : design_.memory,
                               std::back_inserter(known), &Memory::name);
    node.fail(unknownName(takesMemory ? "memory or field" : "field", name, known));
}

void Vocabulary::addBuiltIn(Things& things, const Node& node, std::string_view word, SpeciesId asker,
                            bool ripeOnly) const
{
    const ThingWord* builtIn = thingWordNamed(word);
    if (asker == kNoSpecies && (word == "passable" || word == "kin" || word == "food"))
        node.fail(fmt::format("'{}' has a meaning only in a species", word));
    things.grounds |= word == "passable" ? design_.species[asker].passes : builtIn->grounds;
    things.free |= word == "free";
    if (word == "bare") {
        things.plants.set(kNoSpecies);
        things.unripePlants.set(kNoSpecies);
    }
    SpeciesSet set;
    if (word == "plant" || word == "anything")
        set |= plants_;
    if (word == "creature" || word == "anything")
        set |= creatures_ | ~(plants_ | creatures_);
    if (word == "kin")
        set.set(asker);
    if (word == "food") {
        const Things& diet = design_.species[asker].diet;
        set = diet.meant;
    }
    addSpecies(things, set, ripeOnly || word == "food");
    if (word != "food")
        return;
    const Things& diet = design_.species[asker].diet;
    for (const SpeciesId id : design_.listed)
        if (const auto only = diet.states.find(id); only != diet.states.end() || !diet.includes(id))
            keepTo(things, id, only == diet.states.end() ? StateSet() : only->second);
}

void Vocabulary::addSpecies(Things& things, const SpeciesSet& set, bool ripeOnly) const
{
    things.meant |= set;
    things.plants |= set & plants_;
    if (!ripeOnly)
        things.unripePlants |= set & plants_;
    SpeciesSet fauna = set & creatures_;
    if (fauna.none())
        return;
    for (const SpeciesId id : things.fauna)
        fauna.set(id);
    things.fauna.clear();
    for (std::size_t id = 0; id < design_.species.size(); ++id)
        if (fauna[id])
            things.fauna.push_back(static_cast<SpeciesId>(id));
}

std::uint32_t Vocabulary::markBit(std::string_view name) const
{
    const std::vector<std::string>& marks = design_.roster.marks;
    return 1U << (std::ranges::find(marks, name) - marks.begin());
}

bool Vocabulary::isNamed(std::string_view name) const
{
    return thingWordNamed(name) || named_.contains(name) || marks_.contains(name) || terrains_.contains(name);
}

void Vocabulary::checkElsewhere(const Node& node, const std::string& name)
{
    if (elsewhere_.contains(name) || shelf_.knows(name))
        return;
    design_.checkIsNoState(name, node.place());
    std::vector<std::string> names(marks_.begin(), marks_.end());
    for (const auto& [other, set] : named_)
        names.push_back(other);
    for (const auto& [other, things] : terrains_)
        names.push_back(other);
    for (const ThingWord& word : thingWords())
        names.emplace_back(word.name);
    node.fail(unknownName("species, tag, mark or terrain", name, names));
}

SpeciesId Vocabulary::species(const Node& node) const
{
    return design_.speciesNamed(nameOf(node, node.key));
}

int Vocabulary::mark(const Node& node) const
{
    return std::countr_zero(markBit(nameOf(node, node.key)));
}

int Vocabulary::activity(const Node& node)
{
    return enrol(design_.roster.activities, node, kMaxHeadings, "activities");
}

int Vocabulary::cause(const Node& node)
{
    return enrol(design_.roster.causes, node, kMaxHeadings, "causes of death");
}

void Vocabulary::warn(const Warning& warning)
{
    constexpr std::size_t kMost = 100;
    if (warned_.size() < kMost &&
        warned_.emplace(warning.place.file, warning.place.line, warning.place.column).second)
        design_.warnings.push_back(warning);
}

void Vocabulary::spend(const Node& node)
{
    if (++spent_ > kMaxDesignWords)
        node.fail(fmt::format("the rules of all species together have more than {} words and pattern cells",
                              kMaxDesignWords));
}

} // namespace warren
