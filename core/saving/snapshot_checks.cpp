#include "core/saving/snapshot_checks.h"

#include "core/design/design_files.h"
#include "core/design/draft.h"
#include "core/design/library.h"
#include "core/io/input_error.h"
#include "core/language/drawn_level.h"
#include "core/language/level_size.h"
#include "core/sim/simulation.h"
#include "core/world/encoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

namespace warren {
namespace {

constexpr int kMaxBranchId = 1'000'000'000;

void requireIntact(bool holds, std::string_view otherwise)
{
    if (!holds)
        refuseAsDamaged(otherwise);
}

void checkStoredLevel(const Level& level)
{
    requireIntact(std::ranges::all_of(level.cells(), [](Terrain cell) { return cell <= Terrain::Gap; }),
                  "a cell has an unknown terrain");
}

void checkStoredFloor(const DrawnLevel& drawn, Size size)
{
    const auto& [level, kinds, contents] = drawn;
    checkStoredLevel(level);
    requireIntact(level.size() == size && (kinds.cells.empty() || kinds.cells.size() == size),
                  "a level's parts differ in size");
    requireIntact(std::ranges::all_of(kinds.cells.cells(),
                                      [&](KindId kind) { return kind < drawn.kinds.names.size(); }),
                  "a cell has an unknown kind of terrain");
    for (const Marker& marker : contents.markers)
        requireIntact(size.contains(marker.cell), "a marker is outside its level");
    for (const Object& object : contents.objects)
        requireIntact(size.contains(object.cell) && isSound(object), "a level has a damaged object");
}

void checkStoredSettings(const Settings& settings)
{
    if (settings.level)
        checkStoredLevel(*settings.level);
    if (settings.level && settings.drawn)
        for (const DrawnLevel& floor : *settings.drawn)
            checkStoredFloor(floor, settings.level->size());
    for (const TraitValue& trait : settings.traits)
        requireIntact(std::isfinite(trait.value), "a trait is not a number");
}

/// A text counts as shipped only if it is this version's, whatever the snapshot claims.
void locate(Source& source, std::set<std::string>& taken)
{
    requireIntact(source.kind <= Source::Kind::Vault, "a file is of an unknown kind");
    const Source* same = shippedSource(source.kind, source.name);
    source.shipped = source.shipped && same && same->text == source.text;
    std::string name = source.name;
    std::ranges::replace(name, '/', '_');
    source.path = source.shipped ? same->path : unsavedPath(name);
    // Editors tell files apart by their paths.
    if (!taken.insert(source.path).second)
        source.path = unsavedPath(fmt::format("{}-{}", name, taken.size()));
    taken.insert(source.path);
}

void checkStoredFigures(const StoredFigures& census, const Design& design)
{
    for (const auto& [key, total] : census.entries)
        requireIntact(isPossibleTotal(key, total, design) && key.figure != Figure::RuleFired &&
                          key.figure != Figure::RuleWasted,
                      "a census counts something unknown");
    for (const Distribution& one : census.distributions)
        requireIntact(one.species < design.species.size() && one.min <= one.max &&
                          one.counts.size() == Distribution::kBins && std::ranges::min(one.counts) >= 0 &&
                          std::ranges::max(one.counts) > 0,
                      "a trait has an impossible distribution");
}

void checkStoredCensus(const StoredCensus& census, const Design& design)
{
    checkStoredFigures(census, design);
    for (const StoredFigures& floor : census.floors)
        checkStoredFigures(floor, design);
}

bool isStride(Tick ticks)
{
    return ticks > 0 && std::has_single_bit(static_cast<std::uint32_t>(ticks));
}

void checkTallies(const Record& record, const Design& design)
{
    const int floors = design.scenario.floorCount();
    requireIntact(isStride(record.tallyTicks) && record.floors == (floors > 1 ? floors : 0) &&
                      record.tallies.size() == design.species.size() * (record.floors + 1) &&
                      record.lastCounts.size() == record.tallies.size(),
                  "a chart does not fit its species");
    for (const std::int32_t count : record.lastCounts)
        requireIntact(count >= 0, "a chart has an impossible count");
    for (const std::vector<Tally>& tallies : record.tallies) {
        requireIntact(tallies.size() == record.tallyCount(), "a chart does not fit its ticks");
        for (const Tally& tally : tallies)
            requireIntact(tally.min >= 0 && tally.min <= tally.max && tally.sum >= 0 &&
                              tally.sum <= std::int64_t{tally.max} * record.tallyTicks,
                          "a chart has an impossible count");
    }
}

void checkRecord(const Record& record, const Design& design)
{
    checkTallies(record, design);
    requireIntact(isStride(record.censusTicks) && !record.census.empty() &&
                      record.census.front().tick == record.first && record.lastCensus.tick == record.last,
                  "a census does not fit its ticks");
    Tick previous = -1;
    for (const StoredCensus& census : record.census) {
        requireIntact(census.tick > previous && census.tick <= record.last &&
                          (census.tick == record.first || census.tick % record.censusTicks == 0),
                      "a census is out of order");
        previous = census.tick;
        checkStoredCensus(census, design);
    }
    checkStoredCensus(record.lastCensus, design);
    requireIntact(std::ranges::is_sorted(record.milestones, {}, &Milestone::tick),
                  "a milestone is out of order");
    for (const Milestone& milestone : record.milestones)
        requireIntact(
            Range{record.first, record.last}.contains(milestone.tick) &&
                (milestone.kind == Milestone::Kind::Event || (milestone.kind == Milestone::Kind::Extinction &&
                                                              milestone.species < design.species.size())),
            "a milestone is of nothing in the run");
}

/// Returns the design that they lead to.
const Design& checkEdits(const Branch& branch)
{
    requireIntact(branch.firstDesign != nullptr, "a branch has no design");
    const Design* design = branch.firstDesign.get();
    Range ticksLeft{branch.record.first, branch.record.last};
    for (const auto& logged : branch.edits) {
        requireIntact(logged && ticksLeft.contains(logged->tick), "an edit is out of order");
        ticksLeft.min = logged->tick;
        checkEdit(logged->edit, *design);
        if (const auto* later = std::get_if<DesignPtr>(&logged->edit))
            design = later->get();
    }
    return *design;
}

bool liesOn(const Branch& branch, Moment moment)
{
    return Range{branch.record.first, branch.record.last}.contains(moment.tick) &&
           Range{branch.endOf(moment.tick - 1).edits, branch.endOf(moment.tick).edits}.contains(moment.edits);
}

void checkBranch(const Branch& branch)
{
    const Record& record = branch.record;
    checkedLevelSize(branch.size.width, branch.size.height, {});
    requireIntact(Range{0, record.last}.contains(record.first) && record.last <= kMaxTick &&
                      Range{-1, record.last}.contains(branch.foreignUntil),
                  "a branch has impossible ticks");
    checkRecord(record, checkEdits(branch));
    requireIntact(liesOn(branch, branch.fork), "a branch starts outside its ticks");

    for (const auto& [moment, keyframe] : branch.keyframes)
        requireIntact(keyframe && liesOn(branch, moment), "a keyframe is outside its branch");
    requireIntact(
        branch.keyframes.contains({record.first, 0}) && branch.keyframes.contains(branch.end()) &&
            (branch.foreignUntil < record.first ||
             branch.keyframeFor(branch.endOf(branch.foreignUntil)).first.tick == branch.foreignUntil),
        "a branch lacks a keyframe that it needs");
}

} // namespace

DesignPtr storedDesign(Sources sources, const Settings& settings, const Roster& roster)
{
    requireIntact(!sources.files.empty(), "a design has no files");
    std::set<std::string> paths;
    for (Source& source : sources.files)
        locate(source, paths);
    checkStoredSettings(settings);
    try {
        return restoreDesign(sources, settings, roster);
    } catch (const InputError& error) {
        throw InputError(std::string("a design in the snapshot cannot be read: ") + error.what());
    }
}

void checkRecording(const Recording& recording)
{
    int previousId = -1;
    for (const Branch& branch : recording.branches) {
        requireIntact(branch.id > previousId && branch.id <= kMaxBranchId &&
                          branch.size == recording.branches.front().size,
                      "its branches do not belong together");
        previousId = branch.id;
        checkBranch(branch);
    }
    requireIntact(recording.current < recording.branches.size() &&
                      recording.branches[recording.current].keyframes.contains(recording.playhead),
                  "it has no world at the playhead");
}

} // namespace warren
