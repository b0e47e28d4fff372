#include "core/saving/snapshot_contents.h"
#include "core/design/tileset_edit.h"

#include "core/history/edit_format.h"
#include "core/history/keyframe.h"
#include "core/language/drawn_level.h"
#include "core/saving/snapshot_checks.h"

namespace warren {

template <class Io>
void describe(Io& io, Size& size)
{
    io(1, size.width);
    io(2, size.height);
}

/// No path is stored: it would give away the sender's folders, and could point at the receiver's files.
template <class Io>
void describe(Io& io, Source& source)
{
    io(1, source.kind);
    io(2, source.name);
    io(3, RepeatedText{source.text});
    io(4, source.shipped);
}

template <class Io>
void describe(Io& io, TraitValue& trait)
{
    io(1, trait.species);
    io(2, trait.trait);
    io(3, trait.value);
}

template <class Io>
void describe(Io& io, Design& design)
{
    io(1, design.sources.files);
    io(2, design.sources.outsideNames);
    io(3, design.settings.seed);
    io(4, design.settings.size);
    io(5, design.settings.level);
    io(6, design.settings.traits);
    io(7, design.settings.without);
    io(8, design.roster.species);
    io(9, design.roster.marks);
    io(10, design.roster.activities);
    io(11, design.roster.causes);
    // 0.1 did not write this field, and its ticks have to be replayed as they ran.
    bool movesDrawing = !std::is_same_v<Io, Decoder> && !design.settings.stretchesDrawing;
    io(12, movesDrawing);
    io(13, design.roster.states);
    io(14, design.roster.terrains);
    io(17, design.settings.drawn);
    // A snapshot does not know the scenario's folder, from which the tileset's path starts.
    std::string tileset = tilesetChoiceOf(design) ? tilesetChoiceOf(design)->path : "";
    io(30, tileset);
    if constexpr (std::is_same_v<Io, Decoder>) {
        design.settings.stretchesDrawing = !movesDrawing && (design.settings.size || design.settings.level);
        auto& parsed = io.context.template make<std::shared_ptr<YamlCache>>();
        design.sources.parsed = parsed;
        design = *storedDesign(std::move(design.sources), design.settings, design.roster);
        if (const TilesetChoice* choice = tilesetChoiceOf(design); choice && choice->path != tileset)
            design = *withTileset(design, {tileset, choice->colours});
        parsed = design.sources.parsed;
    }
}

template <class Io>
void describe(Io& io, Moment& moment)
{
    io(1, moment.tick);
    io(2, moment.edits);
}

template <>
inline constexpr bool kStoredInColumns<Tally> = true;

template <class Io>
void describe(Io& io, Tally& tally)
{
    io(1, tally.min);
    io(2, tally.max);
    io(3, tally.sum);
}

template <>
inline constexpr bool kStoredInColumns<CensusEntry> = true;

template <class Io>
void describe(Io& io, CensusEntry& entry)
{
    describeTotal(io, entry.key, entry.total);
}

template <class Io>
void describe(Io& io, Distribution& distribution)
{
    io(1, distribution.species);
    io(2, distribution.trait);
    io(3, distribution.min);
    io(4, distribution.max);
    io(5, distribution.mean);
    io(6, distribution.counts);
}

template <class Io>
void describe(Io& io, StoredFigures& figures)
{
    io(2, figures.entries);
    io(3, figures.distributions);
}

template <class Io>
void describe(Io& io, StoredCensus& census)
{
    io(1, census.tick);
    describe(io, static_cast<StoredFigures&>(census));
    io(4, census.floors);
}

template <class Io>
void describe(Io& io, Milestone& milestone)
{
    io(1, milestone.kind);
    io(2, milestone.tick);
    io(3, milestone.species);
    io(4, milestone.label);
}

template <class Io>
void describe(Io& io, Record& record)
{
    io(1, record.first);
    io(2, record.last);
    io(3, record.tallyTicks);
    io(4, record.tallies);
    io(5, record.lastCounts);
    io(6, record.censusTicks);
    io(7, record.census);
    io(8, record.lastCensus);
    io(9, record.milestones);
    io(10, record.floors);
}

template <class Io>
void describe(Io& io, Branch& branch)
{
    io(1, branch.id);
    io(2, branch.name);
    io(3, branch.fork);
    io(4, branch.original);
    io(5, branch.size);
    io(6, branch.firstDesign);
    io(7, branch.edits);
    io(8, branch.keyframes);
    io(9, branch.record);
    io(10, branch.foreignUntil);
    io(11, branch.sealed);
}

namespace {

void describeContents(auto& io, auto& behaviour, auto& recording)
{
    io(1, behaviour);
    io(2, recording.branches);
    io(3, recording.current);
    io(4, recording.playhead);
}

} // namespace

std::string encodedRecording(const Recording& recording, std::uint32_t behaviour)
{
    Encoder encoder;
    describeContents(encoder, behaviour, recording);
    return encoder.take();
}

Recording decodedRecording(std::string_view contents)
{
    Decoder decoder(contents);
    std::uint32_t behaviour = 0;
    Recording recording;
    describeContents(decoder, behaviour, recording);
    checkRecording(recording);

    for (Branch& branch : recording.branches) {
        if (behaviour != kBehaviourVersion) {
            branch.foreignUntil = branch.record.last;
            branch.sealed = true;
        }
    }
    recording.floors = unpacked(recording.branches[recording.current], recording.playhead);
    return recording;
}

} // namespace warren
