#include "core/farm/play/challenges.h"

#include "core/design/design_files.h"
#include "core/design/library.h"
#include "core/farm/plan.h"
#include "core/farm/play/order_edits.h"
#include "core/yaml/reading.h"

#include <algorithm>
#include <map>

namespace warren {
namespace {

/// What its files say apart from the orders, by kind and name.
std::map<SourceId, Node> textsWithoutOrders(const Design& design)
{
    Draft draft(design);
    if (const FarmPlan* plan = farmPlanOf(design); plan && !plan->orders.empty())
        draft.remove(ordersIn(draft, design) / "rules");
    std::map<SourceId, Node> texts;
    for (std::size_t file = 0; const Source& source : draft.sources.files) {
        texts[{source.kind, source.name}] =
            source.kind == Source::Kind::Level ? Node::scalar(source.text) : draft[{file}];
        ++file;
    }
    return texts;
}

} // namespace

std::vector<Source> shippedChallenges()
{
    std::vector<Source> challenges;
    std::map<std::string, std::string> next;
    for (const Source& source : shippedSources(Source::Kind::Scenario)) {
        if (source.path.starts_with("resources/challenges/")) {
            challenges.push_back(source);
            next[source.name] = parseYaml(source.text, source.path)["goal"]["next"].text;
        }
    }
    const auto followers = [&](const Source& challenge) {
        std::size_t count = 0;
        for (std::string name = next[challenge.name]; !name.empty() && count < challenges.size();
             name = next[name])
            ++count;
        return count;
    };
    std::ranges::stable_sort(challenges, std::greater{}, followers);
    return challenges;
}

bool isPlayedAsShipped(History& history)
{
    const DesignPtr design = history.simulation().design();
    if (!shippedSource(Source::Kind::Scenario, design->scenario.name))
        return false;
    try {
        const DesignPtr shipped = openDesign(design->scenario.name);
        const auto isAsShipped = [&, texts = textsWithoutOrders(*shipped)](const Design& other) {
            return other.settings == shipped->settings && textsWithoutOrders(other) == texts;
        };
        return isAsShipped(*design) && std::ranges::all_of(history.edits(), [&](const LoggedEditPtr& logged) {
                   const auto* revision = std::get_if<DesignPtr>(&logged->edit);
                   return revision ? isAsShipped(**revision)
                                   : std::holds_alternative<ClientMove>(logged->edit);
               });
    } catch (const InputError&) {
        return false;
    }
}

} // namespace warren
