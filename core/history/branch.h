// One line of a run from its start to its end: its edits, its keyframes and its record.
#pragma once

#include "core/history/edit.h"
#include "core/history/record.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace warren {

/// A place on a branch. One tick has several if edits were made in it.
struct Moment {
    Tick tick = 0;
    std::int32_t edits = 0; // How many of the branch's edits have been applied.

    auto operator<=>(const Moment&) const = default;
};

/// A packed world. Branches share the keyframes and edits of their common past.
using Keyframe = std::shared_ptr<const std::string>;

struct Branch {
    int id = 0;
    std::string name;
    Moment fork; // The last that it shares with the branch that it left.
    bool original = true;

    Size size; // Of the level, which no edit changes.
    DesignPtr firstDesign;
    std::vector<std::shared_ptr<const LoggedEdit>> edits;
    /// There is one at the start, and one at the end unless the playhead is there.
    std::map<Moment, Keyframe> keyframes;
    Record record;

    /// Ticks up to this one ran under other behaviour, so they cannot be replayed. -1 if none did.
    Tick foreignUntil = -1;
    /// It was made under other behaviour, and only a new branch can go on from it.
    bool sealed = false;

    Moment end() const { return {record.last, static_cast<std::int32_t>(edits.size())}; }
    /// After every edit made in that tick.
    Moment endOf(Tick tick) const;
    const DesignPtr& designAt(Moment moment) const;
    /// Whether edits or other behaviour led there, so that a fresh run of its design may not.
    bool strayed(Moment moment) const;
    /// The last keyframe at or before the moment.
    const std::pair<const Moment, Keyframe>& keyframeFor(Moment moment) const;
    /// Whether nothing could bring back the keyframe at this moment, or a snapshot has to hold it.
    bool needsKeyframe(Moment moment) const;

    /// Forgets all that comes after a moment, at which the simulation has to be.
    void endAt(Moment moment, Simulation& simulation);
};

} // namespace warren
