// All that lies behind a warren_world.
#pragma once

#include "core/api/calls.h"
#include "core/api/change_parser.h"
#include "core/api/tracker.h"
#include "core/engine/engine.h"
#include "core/history/history.h"

namespace warren {

struct Whereabouts {
    Engine* engine = nullptr; // Null if there is no such creature.
    CreatureRef who;
};

constexpr const char* kNoSuchCreature = "no living creature has that id";

class Session {
public:
    Session(const DesignPtr& design, int threads, Warnings warnings);
    /// At a snapshot's playhead.
    explicit Session(History history);

    void step(std::int64_t ticks);
    void apply(const std::string& changes);

    /// For a change by the game. If `make` returns true, it has ended any future that a snapshot had.
    template <class Make>
    bool change(Make make)
    {
        bool isMade = false;
        advance([&] {
            isMade = make(simulation());
            if (isMade)
                leaveHistory();
            strayed_ |= isMade;
        });
        return isMade;
    }

    Simulation& simulation()
    {
        return history_ ? history_->simulation() : simulation_.value(); // NOLINT(*-optional-access)
    }
    const Design& design() const { return *design_; }
    const warren_info& info() const { return info_; }

    /// These count from 1, and throw InputError for a floor that there is not.
    Engine& engine(int floor) { return *simulation().engines()[indexOf(floor)]; }
    const warren_floor& view(int floor) const { return views_[indexOf(floor)]; }

    Whereabouts find(std::int64_t id);
    std::optional<warren_event> poll() { return tracker_->next(views_, simulation()); }

    const std::string& hash();
    const std::string& save();
    const std::string& takeWarnings();

    /// Throws if a change has failed half way, as for lack of memory.
    void checkIsWhole() const;

private:
    template <class Work>
    void advance(Work work)
    {
        isWhole_ = false;
        work();
        refresh();
        isWhole_ = true;
    }

    std::size_t indexOf(int floor) const;
    void leaveHistory();
    void leaveHistoryAtItsEnd();
    void refresh();
    void describeDesign();

    std::optional<History> history_; // Only while ticks that a snapshot has recorded lie ahead.
    std::optional<Simulation> simulation_;
    bool strayed_ = false;
    bool isWhole_ = true;
    Warnings warnings_;

    DesignPtr design_; // The one that these describe.
    std::unique_ptr<ChangeParser> parser_;
    std::vector<warren_look> species_;
    std::vector<warren_look> kinds_;
    warren_info info_{};
    std::vector<warren_floor> views_;
    std::vector<std::uint8_t> noKinds_; // These two stand in for layers that a world lacks.
    std::vector<std::uint8_t> noPlants_;
    std::unique_ptr<Tracker> tracker_;

    std::string hash_; // These three are what was last returned.
    std::string saved_;
    std::string warningText_;
};

/// Throws InputError for null.
Session& sessionOf(warren_world* world);

} // namespace warren

struct warren_world {
    warren::Session session;
};
