#include "core/farm/play/challenges.h"

#include "core/design/library.h"
#include "core/yaml/reading.h"

#include <algorithm>
#include <map>

namespace warren {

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

} // namespace warren
