#include "core/saving/snapshot.h"

#include "core/history/compression.h"
#include "core/history/keyframe.h"
#include "core/history/thinning.h"
#include "core/io/disk.h"
#include "core/io/input_error.h"
#include "core/saving/snapshot_contents.h"
#include "core/world/encoding.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <filesystem>
#include <set>

namespace warren {
namespace {

/// The high bit and the line ends show up a transfer that took the file for text.
constexpr std::string_view kSnapshotMagic = "\x89WARREN\r\n\x1a\n";
/// Goes up only when an older Warren would misread a file. A new field does not need it to.
constexpr std::uint32_t kFormatVersion = 2;

constexpr std::int64_t kMaxSnapshotBytes = std::int64_t{1} << 30;
constexpr std::int64_t kMaxExpansion = 256 << 20;
constexpr std::int64_t kSpareKeyframeBytes = 32 << 20;

template <class Number>
std::string_view bytesOfNumber(const Number& number)
{
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// Checks the header and the checksum of a file that comes in pieces. Throws an InputError with no place.
class WrappingCheck {
public:
    static constexpr std::size_t kHeader = kSnapshotMagic.size() + sizeof kFormatVersion;
    static constexpr std::size_t kChecksum = sizeof(XXH64_hash_t);

    WrappingCheck() { XXH3_64bits_reset(hash_.get()); }

    void add(std::string_view piece)
    {
        head_ += piece.substr(0, kHeader + kChecksum - head_.size());
        if (!kSnapshotMagic.starts_with(head_.substr(0, kSnapshotMagic.size())))
            throw InputError("is not a Warren snapshot");
        tail_ += piece;
        const std::size_t covered = tail_.size() - std::min(tail_.size(), kChecksum);
        XXH3_64bits_update(hash_.get(), tail_.data(), covered);
        tail_.erase(0, covered);
    }

    void finish() const
    {
        if (head_.empty())
            throw InputError("is empty");
        if (head_.size() < kHeader + kChecksum)
            refuseAsDamaged("it is cut short");
        if (tail_ != bytesOfNumber(XXH3_64bits_digest(hash_.get())))
            refuseAsDamaged("it is cut short or has been changed, for its checksum does not match");
        std::uint32_t version = 0;
        head_.copy(reinterpret_cast<char*>(&version), sizeof version, kSnapshotMagic.size());
        if (version == 0 || version > kFormatVersion)
            throw InputError("was saved by a newer Warren, in a format that this one cannot read");
    }

private:
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash_{XXH3_createState(), XXH3_freeState};
    std::string head_;
    std::string tail_; // What may yet prove to be the checksum.
};

Recording thisMomentOf(Simulation& simulation, bool strayed)
{
    const Moment moment{simulation.tick(), 0};
    Branch branch{.fork = moment,
                  .size = simulation.world().size(),
                  .firstDesign = simulation.design(),
                  .record = startRecord(simulation)};
    branch.keyframes[moment] = packed(simulation.floors());
    if (strayed)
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
        keyframes[recording.playhead] = packed(recording.floors);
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
    constexpr std::size_t kPiece = 1 << 16;
    WrappingCheck check;
    for (std::size_t at = 0; at < bytes.size(); at += kPiece)
        check.add(bytes.substr(at, kPiece));
    check.finish();
    return expanded(bytes.substr(0, bytes.size() - WrappingCheck::kChecksum).substr(WrappingCheck::kHeader),
                    bytes.size() + kMaxExpansion);
}

std::string snapshotBytes(Recording recording, SnapshotScope scope)
{
    if (scope == SnapshotScope::WholeRun)
        return wrappedSnapshot(encodedRecording(wholeRunOf(std::move(recording))));
    const Branch& branch = recording.branches[recording.current];
    Simulation simulation(branch.designAt(recording.playhead), std::move(recording.floors), 1);
    return snapshotBytes(simulation, branch.strayed(recording.playhead));
}

std::string snapshotBytes(Simulation& simulation, bool strayed)
{
    return wrappedSnapshot(encodedRecording(thisMomentOf(simulation, strayed)));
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
    try {
        // Filling a gigabyte of memory takes seconds, and reading through it a tenth of that.
        if (isFile(path) && std::filesystem::file_size(path) > 2 * kSpareKeyframeBytes) {
            WrappingCheck check;
            readPieces(path, kMaxSnapshotBytes, [&](std::string_view piece) { check.add(piece); });
            check.finish();
        }
        const std::string contents = unwrappedSnapshot(readFile(path, kMaxSnapshotBytes));
        return History(decodedRecording(contents), options);
    } catch (const InputError& error) {
        throw InputError({path}, error.cause());
    }
}

} // namespace warren
