#include "core/design/examples.h"

#include "core/design/library.h"
#include "core/language/mapping.h"
#include "core/yaml/reading.h"

#include <algorithm>

namespace warren {

std::vector<ExampleGroup> shippedExamples(std::span<const Source> last)
{
    std::vector<Source> sources = shippedSources(Source::Kind::Scenario);
    std::erase_if(sources, [&](const Source& source) { return std::ranges::count(last, source) > 0; });
    sources.insert(sources.end(), last.begin(), last.end());

    std::vector<ExampleGroup> groups(kPurposes.size());
    std::ranges::transform(kPurposes, groups.begin(), [](Purpose purpose) { return ExampleGroup{purpose}; });
    for (const Source& source : sources) {
        const Node root = parseYaml(source.text, source.path);
        groups[Mapping(root, scenarioForm()).choice("purpose")].scenarios.push_back(source);
    }
    std::erase_if(groups, [](const ExampleGroup& group) { return group.scenarios.empty(); });
    return groups;
}

} // namespace warren
