#include "core/language/reading/cast.h"

#include "core/language/mapping.h"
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
        for (const Node& item : scenario["groups"].each())
            addGroup(item);
        for (const Node& item : scenario["include"].each())
            addPart(item);
        addListed(*cast_.scenario);
        for (const Node* part : cast_.parts)
            addListed(*part);
        addReleased(*cast_.scenario);
        for (const Node* part : cast_.parts)
            addReleased(*part);
        for (std::size_t index = 0; index < cast_.members.size(); ++index)
            follow(index);
        return std::move(cast_);
    }

private:
    const Node& fileOf(Source::Kind kind, const Node& item)
    {
        return item.isMap() ? item : fetch(kind, item);
    }

    const Node& fetch(Source::Kind kind, const Node& item)
    {
        nameOf(item, kind == Source::Kind::Species ? "species"
                     : kind == Source::Kind::Group ? "use"
                                                   : "include");
        std::vector<std::string> inPlay;
        if (kind == Source::Kind::Species)
            for (const Member& member : cast_.members)
                inPlay.push_back(member.name);
        if (kind == Source::Kind::Group)
            for (const auto& [name, group] : cast_.groups)
                inPlay.push_back(name);
        return shelf_.fetch(kind, item, inPlay);
    }

    void addGroup(const Node& item)
    {
        const Node& group = fileOf(Source::Kind::Group, item);
        const std::string name = Mapping(group, groupForm()).text("group");
        if (!cast_.groups.emplace(name, &group).second)
            item.fail(fmt::format("there are two rule groups named '{}'", name));
    }

    void addPart(const Node& item)
    {
        const Node& part = fileOf(Source::Kind::Part, item);
        const std::string name = Mapping(part, partForm()).text("part");
        if (std::ranges::count(cast_.parts, &part) > 0)
            item.fail(fmt::format("the part '{}' is included twice", name));
        if (cast_.parts.size() == kMaxParts)
            item.fail(fmt::format("a scenario can include at most {} parts", kMaxParts));
        cast_.parts.push_back(&part);
    }

    std::size_t indexOf(const std::string& name) const
    {
        return std::ranges::find(cast_.members, name, &Member::name) - cast_.members.begin();
    }

    void addSpecies(const Node& item)
    {
        const Node& node = fileOf(Source::Kind::Species, item);
        const std::string name = Mapping(node, speciesForm()).text("name");
        if (const std::size_t index = indexOf(name); index < cast_.members.size()) {
            const Place first = cast_.members[index].node->place();
            if (cast_.members[index].node != &node)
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
        for (const Node& item : file["species"].each())
            if (!item.isScalar() || indexOf(item.text) == cast_.members.size())
                addSpecies(item);
    }

    std::size_t bringIn(const Node& reference)
    {
        const std::string& name = nameOf(reference, reference.key);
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
        });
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
        });
        return found;
    }

    void follow(std::size_t index)
    {
        Member member = cast_.members[index]; // The list grows meanwhile.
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
};

} // namespace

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
    default: return scenarioForm();
    }
}

std::optional<Source::Kind> kindOf(const Node& root)
{
    if (root.find("group"))
        return Source::Kind::Group;
    if (root.find("part"))
        return Source::Kind::Part;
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
