#include "core/files/snapshot.h"

#include "core/files/disk.h"
#include "core/files/snapshot_contents.h"
#include "core/history/compression.h"
#include "core/history/encoding.h"
#include "core/history/keyframe.h"
#include "core/history/thinning.h"
#include "core/rules/input_error.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <set>

namespace warren {
namespace {

/// The high bit and the line ends show up a transfer that took the file for text.
constexpr std::string_view kSnapshotMagic = "\x89WARREN\r\n\x1a\n";
/// Goes up only when an older Warren would misread a file. A new field does not need it to.
constexpr std::uint32_t kFormatVersion = 1;

constexpr std::int64_t kMaxSnapshotBytes = std::int64_t{1} << 30;
constexpr std::int64_t kMaxExpansion = 256 << 20;
constexpr std::int64_t kSpareKeyframeBytes = 32 << 20;

template <class Number>
std::string_view bytesOfNumber(const Number& number)
{
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

Recording thisMomentOf(Recording whole)
{
    const Branch& from = whole.branches[whole.current];
    const Moment moment{whole.playhead.tick, 0};
    Simulation simulation(from.designAt(whole.playhead), std::move(whole.world), 1);
    Branch branch{.fork = moment,
                  .size = from.size,
                  .firstDesign = simulation.design(),
                  .record = startRecord(simulation)};
    branch.keyframes[moment] = packed(simulation.world());
    // A fresh run of the design would not lead here.
    if (whole.playhead.edits > 0 || from.foreignUntil >= 0)
        branch.foreignUntil = moment.tick;
    return {{std::move(branch)}, 0, moment};
}

Recording wholeRunOf(Recording recording)
{
    std::map<Moment, Keyframe>& keyframes = recording.branches[recording.current].keyframes;
    std::vector<Branch*> branches{&recording.branches[recording.current]};
    std::set<const std::string*> needed;
    std::int64_t neededBytes = 0;
    for (Branch& branch : recording.branches) {
        if (&branch != branches.front())
            branches.push_back(&branch);
        for (const auto& [moment, keyframe] : branch.keyframes)
            if (branch.needsKeyframe(moment) && needed.insert(keyframe.get()).second)
                neededBytes += bytesOf(keyframe);
    }
    thinKeyframes(branches, keyframeBytes(branches) - neededBytes - kSpareKeyframeBytes);
    if (!keyframes.contains(recording.playhead))
        keyframes[recording.playhead] = packed(recording.world);
    return recording;
}

} // namespace

std::string wrappedSnapshot(std::string_view contents)
{
    std::string bytes =
        fmt::format("{}{}", kSnapshotMagic, bytesOfNumber(kFormatVersion)) + compressed(contents);
    bytes += bytesOfNumber(XXH3_64bits(bytes.data(), bytes.size()));
    if (std::ssize(bytes) > kMaxSnapshotBytes || std::ssize(contents) > std::ssize(bytes) + kMaxExpansion)
        throw SaveError("the run is too large for one snapshot; delete a branch, or save this moment only");
    return bytes;
}

std::string unwrappedSnapshot(std::string_view bytes)
{
    if (!bytes.starts_with(kSnapshotMagic))
        throw InputError(bytes.empty() ? "is empty" : "is not a Warren snapshot");
    constexpr std::size_t kHeader = kSnapshotMagic.size() + sizeof kFormatVersion;
    if (bytes.size() < kHeader + sizeof(XXH64_hash_t))
        refuseAsDamaged("it is cut short");

    const std::string_view covered = bytes.substr(0, bytes.size() - sizeof(XXH64_hash_t));
    if (!bytes.ends_with(bytesOfNumber(XXH3_64bits(covered.data(), covered.size()))))
        refuseAsDamaged("it is cut short or has been changed, for its checksum does not match");
    if (!covered.substr(kSnapshotMagic.size()).starts_with(bytesOfNumber(kFormatVersion)))
        throw InputError("was saved by a newer Warren, in a format that this one cannot read");
    return expanded(covered.substr(kHeader), bytes.size() + kMaxExpansion);
}

std::string snapshotBytes(Recording recording, SnapshotScope scope)
{
    const auto keep = scope == SnapshotScope::ThisMoment ? thisMomentOf : wholeRunOf;
    return wrappedSnapshot(encodedRecording(keep(std::move(recording))));
}

void saveSnapshot(History& history, const std::string& path, SnapshotScope scope)
{
    saveFile(path, snapshotBytes(history.recording(), scope));
}

Recording parseSnapshot(std::string_view bytes)
{
    return decodedRecording(unwrappedSnapshot(bytes));
}

History openSnapshot(const std::string& path, HistoryOptions options)
{
    std::string bytes = readFile(path, kMaxSnapshotBytes);
    try {
        bytes = unwrappedSnapshot(bytes);
        return History(decodedRecording(bytes), options);
    } catch (const InputError& error) {
        throw InputError({path}, error.what());
    }
}

} // namespace warren
