#include "core/history/thinning.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace warren {
namespace {

constexpr std::int64_t kBookkeeping = 160; // A map's node, a shared pointer's block and a string.
constexpr std::int64_t kFavour = 4;

struct Candidate {
    std::int64_t bytes = 0;
    std::int64_t gap = 0; // The longest that its going would leave, in weighted ticks.
    Tick tick = 0;
    bool spared = false;
    bool dropped = false;
    std::vector<Candidate*> neighbours;
};

using Candidates = std::unordered_map<const std::string*, Candidate>;

Candidates candidatesOf(std::span<Branch* const> branches)
{
    Candidates candidates;
    for (const Branch* branch : branches) {
        Candidate* previous = nullptr;
        for (auto entry = branch->keyframes.begin(); entry != branch->keyframes.end(); ++entry) {
            const auto next = std::next(entry);
            const Tick from = previous ? previous->tick : entry->first.tick;
            const Tick to = next == branch->keyframes.end() ? branch->record.last : next->first.tick;

            Candidate& candidate = candidates[entry->second.get()];
            candidate.bytes = bytesOf(entry->second);
            candidate.tick = entry->first.tick;
            candidate.gap = std::max(candidate.gap, (to - from) * (branch == branches.front() ? kFavour : 1));
            candidate.spared |= branch->needsKeyframe(entry->first);
            if (previous) {
                previous->neighbours.push_back(&candidate);
                candidate.neighbours.push_back(previous);
            }
            previous = &candidate;
        }
    }
    return candidates;
}

/// A gap is right only while both neighbours stay, so one pass never drops two in a row.
std::int64_t thinOnce(std::span<Branch* const> branches, std::int64_t bytes)
{
    Candidates candidates = candidatesOf(branches);
    std::vector<Candidate*> order;
    for (auto& [keyframe, candidate] : candidates)
        if (!candidate.spared)
            order.push_back(&candidate);
    std::ranges::sort(order, {}, [](const Candidate* one) { return std::pair(one->gap, one->tick); });

    std::int64_t freed = 0;
    for (Candidate* candidate : order) {
        // Past twice the smallest gap, those just spared may be the better ones to drop.
        if (freed >= bytes || candidate->gap > 2 * order.front()->gap + 1)
            break;
        if (candidate->spared)
            continue;
        candidate->dropped = true;
        freed += candidate->bytes;
        for (Candidate* neighbour : candidate->neighbours)
            neighbour->spared = true;
    }
    for (Branch* branch : branches)
        std::erase_if(branch->keyframes,
                      [&](const auto& entry) { return candidates[entry.second.get()].dropped; });
    return freed;
}

} // namespace

std::int64_t bytesOf(const LoggedEdit& logged)
{
    std::size_t bytes = sizeof logged + logged.label.size();
    if (const auto* design = std::get_if<DesignPtr>(&logged.edit)) {
        for (const Source& source : (*design)->sources.files)
            bytes += source.text.size();
        for (const Species& species : (*design)->species)
            for (const Rule& rule : species.rules)
                bytes += sizeof rule + (rule.tests.size() + rule.actions.size()) * sizeof(Clause);
    } else if (const auto* paint = std::get_if<Paint>(std::get_if<Change>(&logged.edit))) {
        bytes += paint->areas.size() * sizeof(Rect);
    }
    return static_cast<std::int64_t>(bytes);
}

std::int64_t bytesOf(const Keyframe& keyframe)
{
    return std::ssize(*keyframe) + kBookkeeping;
}

std::int64_t keyframeBytes(std::span<Branch* const> branches)
{
    std::unordered_set<const std::string*> counted;
    std::int64_t bytes = 0;
    for (const Branch* branch : branches)
        for (const auto& [moment, keyframe] : branch->keyframes)
            if (counted.insert(keyframe.get()).second)
                bytes += bytesOf(keyframe);
    return bytes;
}

std::int64_t editBytes(std::span<Branch* const> branches)
{
    std::unordered_set<const LoggedEdit*> counted;
    std::int64_t bytes = 0;
    for (const Branch* branch : branches)
        for (const auto& edit : branch->edits)
            if (counted.insert(edit.get()).second)
                bytes += bytesOf(*edit);
    return bytes;
}

std::int64_t thinKeyframes(std::span<Branch* const> branches, std::int64_t bytes)
{
    std::int64_t freed = 0;
    while (freed < bytes) {
        const std::int64_t more = thinOnce(branches, bytes - freed);
        if (more == 0)
            break;
        freed += more;
    }
    return freed;
}

} // namespace warren
