#include "core/dungeon/min_cut.h"

namespace warren {

namespace {

/// For Edmonds and Karp's algorithm. Each arc is followed by its reverse.
class FlowNetwork {
public:
    static constexpr int kSource = 0;
    static constexpr int kSink = 1;

    explicit FlowNetwork(std::size_t nodes) : firstArcs_(nodes, kNoArc) {}

    void link(int from, int to, int room)
    {
        arcs_.push_back({to, std::exchange(firstArcs_[from], static_cast<int>(arcs_.size())), room});
        arcs_.push_back({from, std::exchange(firstArcs_[to], static_cast<int>(arcs_.size())), 0});
    }

    /// Sends one more unit to the sink, if it can.
    bool augment()
    {
        cameBy_.assign(firstArcs_.size(), kNoArc);
        cameBy_[kSource] = 0;
        std::vector<int> queue{kSource};
        for (std::size_t next = 0; next < queue.size() && !wasReached(kSink); ++next) {
            for (int arc = firstArcs_[queue[next]]; arc != kNoArc; arc = arcs_[arc].next) {
                if (arcs_[arc].room > 0 && !wasReached(arcs_[arc].to)) {
                    cameBy_[arcs_[arc].to] = arc;
                    queue.push_back(arcs_[arc].to);
                }
            }
        }
        for (int node = kSink; wasReached(kSink) && node != kSource; node = arcs_[cameBy_[node] ^ 1].to) {
            --arcs_[cameBy_[node]].room;
            ++arcs_[cameBy_[node] ^ 1].room;
        }
        return wasReached(kSink);
    }

    /// By the last search.
    bool wasReached(int node) const { return cameBy_[node] != kNoArc; }

private:
    static constexpr int kNoArc = -1;

    struct Arc {
        int to = 0;
        int next = kNoArc;
        int room = 0;
    };

    std::vector<int> firstArcs_;
    std::vector<Arc> arcs_;
    std::vector<int> cameBy_;
};

} // namespace

std::optional<std::vector<Ways::Vertex>> minimumCut(const Ways& ways, std::span<const Ways::Vertex> between,
                                                    const std::function<CutRole(Ways::Vertex)>& roleOf,
                                                    int most)
{
    // A cell is a node that is entered and the next, which is left.
    const auto entryOf = [&](Ways::Vertex vertex) {
        return 2 + 2 * static_cast<int>(std::ranges::lower_bound(between, vertex) - between.begin());
    };
    const int unlimited = most + 2;
    FlowNetwork network(2 + 2 * between.size());
    for (const Ways::Vertex vertex : between) {
        const int entry = entryOf(vertex);
        network.link(entry, entry + 1, roleOf(vertex) == CutRole::Between ? 1 : unlimited);
        ways.forEachNeighbour(vertex, [&](Ways::Vertex other) {
            if (const CutRole role = roleOf(other); role == CutRole::Before)
                network.link(FlowNetwork::kSource, entry, unlimited);
            else
                network.link(entry + 1, role == CutRole::Beyond ? FlowNetwork::kSink : entryOf(other),
                             unlimited);
        });
    }
    for (int flow = 0; network.augment();)
        if (++flow > most)
            return std::nullopt;
    std::vector<Ways::Vertex> cut;
    std::ranges::copy_if(between, std::back_inserter(cut), [&](Ways::Vertex vertex) {
        return network.wasReached(entryOf(vertex)) && !network.wasReached(entryOf(vertex) + 1);
    });
    return cut;
}

} // namespace warren
