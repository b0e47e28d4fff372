#include "core/farm/play/order_edits.h"

#include "core/design/species_set.h"
#include "core/farm/plan.h"
#include "core/farm/play/deeds.h"
#include "core/language/mapping.h"
#include "core/language/sentence.h"
#include "core/yaml/reading.h"
#include <ranges>

namespace warren {
namespace {

const std::string& ordersName(const Design& design)
{
    if (!farmPlanOf(design) || farmPlanOf(design)->orders.empty())
        throw InputError("this scenario has no farmhands that take orders");
    return farmPlanOf(design)->orders;
}

} // namespace

Address ordersIn(const Draft& draft, const Design& design)
{
    if (const std::optional<Address> group = draft.find(Source::Kind::Group, ordersName(design)))
        return *group;
    throw InputError("the file of the rule group '" + ordersName(design) + "' gives it another name");
}

std::vector<Node> newOrdersAmong(const Design& design, std::vector<Node> orders)
{
    const Draft draft(design);
    const std::span<const Node> known = draft[ordersIn(draft, design) / "rules"].each();
    std::erase_if(orders, [&](const Node& order) {
        return !order["do"].find("hire") &&
               std::ranges::any_of(known, [&](const Node& old) { return isSameOrder(old, order); });
    });
    return orders;
}

DesignPtr withOrdersAdded(const Design& design, std::span<const Node> orders)
{
    Draft draft(design);
    const Address list = ordersIn(draft, design) / "rules";
    for (const Node& order : orders) {
        const std::span<const Node> known = draft[list].each();
        const auto same =
            std::ranges::find_if(known, [&](const Node& old) { return isSameOrder(old, order); });
        const auto index = static_cast<int>(same - known.begin());
        if (same != known.end())
            draft.set(list / index, order);
        else
            draft.insert(list, order["do"].find("hire") ? 0 : index, order);
    }
    return draft.design();
}

DesignPtr withOrdersReplaced(const Design& design, std::span<const Node> orders)
{
    Draft draft(design);
    const Address list = ordersIn(draft, design) / "rules";
    draft.remove(list);
    draft.appendEach(list, orders);
    return draft.design();
}

DesignPtr withOrdersFile(const Design& design, const std::string& path)
{
    const std::string& name = ordersName(design);
    const Source file{Source::Kind::Group, name, path, readYamlFile(path)};
    const Node root = parseYaml(file.text, path);
    if (!root.find("group"))
        root.fail("a file of orders starts with 'group: orders', and lists them under 'rules'");

    // It is first read where it lies, so that an error gives its line. The design then gets a copy.
    Draft trial(design);
    if (const Address group = ordersIn(trial, design); !group.path.empty())
        trial.remove(group);
    else
        for (const Address& listed : listingsOf(trial, group.file) | std::views::reverse)
            trial.remove(listed);
    std::erase_if(trial.sources.files,
                  [&](const Source& old) { return old.kind == Source::Kind::Group && old.name == name; });
    trial.sources.files.push_back(file);
    trial.design();
    return withOrdersReplaced(design, Mapping(root, groupForm())["rules"].each());
}

std::string ordersText(const Design& design)
{
    const Draft draft(design);
    return draft.textAt(ordersIn(draft, design));
}

std::vector<std::string> handsRuleTexts(const Design& design)
{
    const FarmPlan* plan = farmPlanOf(design);
    if (!plan || plan->hand == kNoSpecies)
        return {};
    const Draft draft(design);
    const Scope scope = scopeOfRules(design, &design.species[plan->hand]);
    std::vector<std::string> texts;
    for (const Rule& rule : design.species[plan->hand].rules)
        texts.push_back(rule.group == plan->orders ? sentenceOf(draft[draft.rule(rule)], ruleForm(), scope)
                                                   : rule.name);
    return texts;
}

DesignPtr withFarming(const Design& design)
{
    Draft draft(design);
    draft.append(Address{} / "include", Node::scalar("farming"));
    return draft.design();
}

} // namespace warren
