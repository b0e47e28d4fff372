// Union-find.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace warren {

/// Each set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count)
    {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    int rootOf(int member)
    {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    /// Returns whether they were apart.
    bool join(int one, int other)
    {
        one = rootOf(one);
        other = rootOf(other);
        parents_[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    std::vector<int> parents_;
};

} // namespace warren
