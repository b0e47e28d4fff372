#include "core/language/reading/cast.h"

#include "core/io/paths.h"
#include "core/language/mapping.h"
#include "core/language/reading/vocabulary.h"
#include "core/language/visit.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace warren {
namespace {

constexpr int kMaxUses = 200;
constexpr std::size_t kMaxParts = 50;

class Gathering {
public:
    Gathering(const Node& scenario, Shelf& shelf) : shelf_(shelf) { cast_.scenario = &scenario; }

    Cast gather()
    {
        const Mapping scenario(*cast_.scenario, scenarioForm());
        for (const Node& item : scenario["floors"].each())
            addFloor(item);
        cast_.parts = partsOf(*cast_.scenario);
        const std::vector<const Node*> holders = cast_.holders();
        // What one floor has written inside it, the others may know by name.
        for (const Node* holder : cast_.floors.empty() ? std::span<const Node* const>() : holders)
            for (const Node& item : (*holder)["species"].each())
                if (item.isMap())
                    written_.emplace(item["name"].text, &item);
        for (const Node* holder : holders) {
            for (const Node& item : (*holder)["groups"].each())
                addGroup(item);
            for (const Node& item : (*holder)["terrains"].each())
                if (item.isMap())
                    addNamed(cast_.terrains, Source::Kind::Terrain, item);
            for (const Node& item : (*holder)["vaults"].each())
                if (item.isMap())
                    addVault(item);
        }
        for (const auto add : {&Gathering::addListed, &Gathering::addReleased}) {
            for (const Node* holder : holders) {
                mentioned_.clear();
                (this->*add)(*holder);
                noteMentions(holder);
            }
        }
        for (std::size_t index = 0; index < cast_.members.size(); ++index)
            follow(index);
        return std::move(cast_);
    }

private:
    const Node& fileOf(Source::Kind kind, const Node& item)
    {
        return item.isMap() ? item : fetch(kind, item); // NOLINT(*-const-ref-from-parameter)
    }

    const Node& fetch(Source::Kind kind, const Node& item)
    {
        nameOf(item, kind == Source::Kind::Group ? "use" : listKeyOf(kind));
        if (kind == Source::Kind::Species && written_.contains(item.text))
            return *written_[item.text];
        std::vector<std::string> inPlay;
        if (kind == Source::Kind::Species)
            for (const Member& member : cast_.members)
                inPlay.push_back(member.name);
        if (kind == Source::Kind::Group)
            for (const auto& [name, group] : cast_.groups)
                inPlay.push_back(name);
        if (kind == Source::Kind::Terrain)
            inPlay.assign(kTerrainNames.begin(), kTerrainNames.end());
        if (kind == Source::Kind::Terrain || kind == Source::Kind::Vault)
            for (const Node* file : kind == Source::Kind::Vault ? cast_.vaults : cast_.terrains)
                inPlay.push_back((*file)[formOfFile(kind).name()].text);
        return shelf_.fetch(kind, item, inPlay);
    }

    void addGroup(const Node& item)
    {
        const Node& group = fileOf(Source::Kind::Group, item);
        const std::string name = Mapping(group, groupForm()).text("group");
        if (const auto [first, isNew] = cast_.groups.emplace(name, &group);
            !isNew && !isShared(*first->second, group))
            item.fail(fmt::format("there are two rule groups named '{}'", name));
    }

    /// Floors may each have a copy of one file.
    bool isShared(const Node& first, const Node& second) const
    {
        return !cast_.floors.empty() && first == second;
    }

    std::vector<const Node*> partsOf(const Node& scenario)
    {
        std::vector<const Node*> parts;
        for (const Node& item : scenario["include"].each()) {
            const Node& part = fileOf(Source::Kind::Part, item);
            const std::string name = Mapping(part, partForm()).text("part");
            if (std::ranges::count(parts, &part) > 0)
                item.fail(fmt::format("the part '{}' is included twice", name));
            if (parts.size() == kMaxParts)
                item.fail(fmt::format("a scenario can include at most {} parts", kMaxParts));
            parts.push_back(&part);
        }
        return parts;
    }

    void addFloor(const Node& item)
    {
        if (cast_.floors.size() == kMaxFloors)
            item.fail(fmt::format("a dungeon can have at most {} floors", kMaxFloors));
        const Node& floor = fileOf(Source::Kind::Floor, item);
        std::string title = Mapping(floor, scenarioForm()).text("name");
        if (title.empty())
            title = item.isMap() ? fmt::format("floor {}", cast_.floors.size() + 1) : stemOf(item.text);
        if (floor == *cast_.scenario)
            item.fail(fmt::format("'{}' includes itself as a floor", title));
        if (!floor["floors"].each().empty())
            item.fail(
                fmt::format("'{}' has floors itself, so it cannot be one; list its floors here", title));
        cast_.floors.push_back({title, &floor, partsOf(floor)});
    }

    void noteMentions(const Node* holder)
    {
        const bool isForAll = holder == cast_.scenario || std::ranges::count(cast_.parts, holder) > 0;
        for (CastFloor& floor : cast_.floors)
            if (isForAll || holder == floor.scenario || std::ranges::count(floor.parts, holder) > 0)
                floor.species.insert(mentioned_.begin(), mentioned_.end());
    }

    /// A name that is in play already means that file.
    const Node& addNamed(std::vector<const Node*>& files, Source::Kind kind, const Node& item)
    {
        const Form& form = formOfFile(kind);
        const auto find = [&](const std::string& name) {
            return std::ranges::find(files, name,
                                     [&](const Node* file) { return (*file)[form.name()].text; });
        };
        if (item.isScalar() && find(item.text) != files.end()) {
            shelf_.checkIsNoNamesake(kind, item);
            return **find(item.text);
        }
        const Node& file = fileOf(kind, item);
        const std::string name = Mapping(file, form).text(form.name());
        const auto first = find(name);
        if (first == files.end())
            return *files.emplace_back(&file);
        if (**first != file)
            item.fail(fmt::format("there is already a {} named '{}', at {}:{}", form.name(), name,
                                  (*first)->place().file, (*first)->place().line));
        return **first;
    }

    void addTerrain(const Node& item)
    {
        if (std::ranges::count(kTerrainNames, item.text) == 0 &&
            std::ranges::count(Roster().terrains, item.text) == 0)
            addNamed(cast_.terrains, Source::Kind::Terrain, item);
    }

    void addVault(const Node& item)
    {
        const Node& vault = addNamed(cast_.vaults, Source::Kind::Vault, item);
        cast_.vaultsByReference[item.text] = &vault;
    }

    /// The terrains and vaults that a value brings in.
    void addScenery(const Key& key, const Node& value)
    {
        if (key.type == Type::Surface && value.isScalar() && std::ranges::count(key.choices, value.text) == 0)
            addTerrain(value);
        for (const Node& entry : key.type == Type::Signs ? std::span(value.items) : std::span<Node>())
            if (const Node& name = entry.isMap() ? entry["terrain"] : entry; name.isScalar())
                addTerrain(name);
        for (const Node& item : value.each()) {
            if (key.type == Type::Terrain && item.isScalar() && !thingWordNamed(item.text) &&
                shelf_.has(Source::Kind::Terrain, item))
                addTerrain(item);
            if (key.type == Type::Vaults && item.isScalar())
                addVault(item);
        }
    }

    /// What the vaults that are new since the last call hold.
    void followVaults()
    {
        for (; vaultsFollowed_ < cast_.vaults.size(); ++vaultsFollowed_) {
            const Node& legend = (*cast_.vaults[vaultsFollowed_])["legend"];
            addScenery(vaultForm()["legend"], legend);
            for (const Node& entry : legend.items)
                if (const Node* species = entry.find("release"))
                    bringIn(*species);
        }
    }

    std::size_t indexOf(const std::string& name) const
    {
        return std::ranges::find(cast_.members, name, &Member::name) - cast_.members.begin();
    }

    void addSpecies(const Node& item)
    {
        const Node& node = fileOf(Source::Kind::Species, item);
        const std::string name = Mapping(node, speciesForm()).text("name");
        mentioned_.insert(name);
        if (const std::size_t index = indexOf(name); index < cast_.members.size()) {
            const Place first = cast_.members[index].node->place();
            if (cast_.members[index].node != &node && !isShared(*cast_.members[index].node, node))
                item.fail(fmt::format("there is already a species named '{}', at {}:{}", name, first.file,
                                      first.line));
            return;
        }
        if (std::ssize(cast_.members) == kMaxSpecies)
            item.fail(fmt::format("a design can have at most {} species", kMaxSpecies));
        cast_.members.push_back({.name = name, .node = &node});
    }

    /// A name that is in play already means that species, so a scenario can replace one of a part's.
    void addListed(const Node& file)
    {
        for (const Node& item : file["species"].each()) {
            mentioned_.insert(item.text);
            if (!item.isScalar() || indexOf(item.text) == cast_.members.size())
                addSpecies(item);
        }
        for (const Node& item : file["terrains"].each())
            addNamed(cast_.terrains, Source::Kind::Terrain, item);
        for (const Node& item : file["vaults"].each())
            addVault(item);
    }

    std::size_t bringIn(const Node& reference)
    {
        const std::string& name = nameOf(reference, reference.key);
        mentioned_.insert(name);
        if (indexOf(name) == cast_.members.size()) {
            const Node& file = fileOf(Source::Kind::Species, reference);
            if (const std::string own = Mapping(file, speciesForm()).text("name"); own != name)
                reference.fail(fmt::format("unknown species '{}'; did you mean '{}'? That is the name in {}",
                                           name, own, file.place().file));
            addSpecies(reference);
        }
        return indexOf(name);
    }

    void addReleased(const Node& file)
    {
        forEachValue(file, scenarioForm(), [&](const Key& key, const Node& value) {
            if (key.type == Type::Species && !value.isEmpty())
                bringIn(value);
            addScenery(key, value);
        });
        followVaults();
    }

    const Node& groupNamed(const Node& reference)
    {
        const auto found = cast_.groups.find(nameOf(reference, "use"));
        if (found != cast_.groups.end())
            return *found->second;
        const Node& group = fileOf(Source::Kind::Group, reference);
        Mapping(group, groupForm()).text("group");
        return *cast_.groups.emplace(reference.text, &group).first->second;
    }

    void splice(Member& member, const Node& item, SplicedRule from, std::vector<const Node*>& open)
    {
        if (&formOfRule(item) == &ruleForm()) {
            if (std::ssize(member.rules) == kMaxRules)
                item.fail(fmt::format("'{}' has more than {} rules, with those of its groups", member.name,
                                      kMaxRules));
            from.node = &item;
            member.rules.push_back(std::move(from));
            return;
        }
        const Mapping use(item, useForm());
        const Node& group = groupNamed(use["use"]);
        if (std::ranges::count(open, &group) > 0)
            use["use"].fail(fmt::format("the rule group '{}' includes itself", use["use"].text));
        if (std::ssize(member.groups) == kMaxUses)
            item.fail(fmt::format("'{}' uses rule groups more than {} times", member.name, kMaxUses));
        member.groups.push_back(&group);
        from.group = use["use"].text;
        from.disabled |= use.flag("disabled");
        if (use.has("if"))
            from.conditions.push_back(&item["if"]);
        open.push_back(&group);
        for (const Node& inner : group["rules"].each())
            splice(member, inner, from, open);
        open.pop_back();
    }

    /// The species that a rule names. A rule that many species share is searched once.
    const std::vector<const Node*>& speciesIn(const Node& rule)
    {
        const auto [entry, isNew] = named_.try_emplace(&rule);
        std::vector<const Node*>& found = entry->second;
        if (!isNew)
            return found;
        std::set<std::string> seen;
        forEachValue(rule, ruleForm(), [&](const Key& key, const Node& value) {
            if (key.type == Type::Species && value.isScalar() && seen.insert(value.text).second)
                found.push_back(&value);
            if (key.type == Type::Mark && value.isScalar() && marks_.insert(value.text).second)
                cast_.marks.push_back(&value);
            addScenery(key, value);
        });
        return found;
    }

    void follow(std::size_t index)
    {
        Member member = cast_.members[index]; // The list grows meanwhile.
        addScenery(speciesForm()["passes"], (*member.node)["passes"]);
        std::vector<const Node*> open;
        int item = 0;
        for (const Node& node : (*member.node)["rules"].each())
            splice(member, node, {.item = item++}, open);
        for (const SplicedRule& rule : member.rules)
            for (const Node* species : speciesIn(*rule.node))
                bringIn(*species);
        cast_.members[index] = std::move(member);
    }

    Shelf& shelf_;
    Cast cast_;
    std::map<const Node*, std::vector<const Node*>> named_; // By rule.
    std::set<std::string> marks_;
    std::map<std::string, const Node*> written_; // Species, by name.
    std::set<std::string> mentioned_;            // By the holder in hand.
    std::size_t vaultsFollowed_ = 0;
};

} // namespace

std::vector<const Node*> Cast::holders() const
{
    std::vector<const Node*> all;
    const auto add = [&](const Node* file) {
        if (std::ranges::count(all, file) == 0)
            all.push_back(file);
    };
    add(scenario);
    std::ranges::for_each(parts, add);
    for (const CastFloor& floor : floors) {
        add(floor.scenario);
        std::ranges::for_each(floor.parts, add);
    }
    return all;
}

const char* listKeyOf(Source::Kind kind)
{
    constexpr std::array kKeys{"", "include", "species", "groups", "", "floors", "terrains", "vaults"};
    return kKeys.at(static_cast<std::size_t>(kind));
}

Cast gatherCast(const Node& scenario, Shelf& shelf)
{
    return Gathering(scenario, shelf).gather();
}

const Form& formOfFile(Source::Kind kind)
{
    switch (kind) {
    case Source::Kind::Species: return speciesForm();
    case Source::Kind::Group: return groupForm();
    case Source::Kind::Part: return partForm();
    case Source::Kind::Terrain: return terrainForm();
    case Source::Kind::Vault: return vaultForm();
    default: return scenarioForm();
    }
}

std::optional<Source::Kind> kindOf(const Node& root)
{
    if (root.find("group"))
        return Source::Kind::Group;
    if (root.find("part"))
        return Source::Kind::Part;
    if (root.find("terrain") && !root.find("name"))
        return Source::Kind::Terrain;
    if (root.find("vault") && !root.find("name"))
        return Source::Kind::Vault;
    const auto keysOf = [&](const Form& form) {
        return std::ranges::count_if(root.items, [&](const Node& item) { return form.find(item.key); });
    };
    const auto lead = keysOf(speciesForm()) - keysOf(scenarioForm());
    if (lead == 0 && root.find("name") && root.find("traits"))
        return Source::Kind::Species;
    if (lead == 0)
        return std::nullopt;
    return lead > 0 ? Source::Kind::Species : Source::Kind::Scenario;
}

} // namespace warren
