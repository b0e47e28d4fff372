// The options that every command with a SOURCE shares, and opening that source as they say.
#pragma once

#include "app/commands/common/command.h"
#include "core/history/history.h"
#include "core/io/disk.h"

#include "core/saving/opening.h"
#include <optional>

namespace warren {

struct SourceRequest : Opening {
    std::string source;
    std::string tileset;
    std::optional<Tick> ticks;
};

/// SOURCE, --ticks, --size, --level, --walls, --set, --without and --threads.
Options sourceOptions(SourceRequest& request);
Option seedOption(SourceRequest& request);
Option wallsOption(std::string& target);
Option tilesetOption(std::string& target);

/// The design with what --tileset says, if anything. The scenario's names for colours still hold.
DesignPtr withTilesetOption(const DesignPtr& design, const std::string& tileset);
/// Throws InputError for a tileset that cannot be used, but only warns of a snapshot's if nothing is drawn.
void checkTileset(const SourceRequest& request, const Design& design, bool isDrawn);

/// `--floor N`. The target counts from 0, and stays empty without the option.
Option floorOption(std::optional<int>& target, std::string help);

/// `--seeds 1..20`, or a list of seeds and spans such as `1,5,10..12`. Replaces the target's default.
Option seedsOption(std::vector<std::uint64_t>& target);

struct TraitAssignment {
    std::string species;
    std::string trait;
    std::string value;
};

/// Splits `SPECIES.TRAIT=VALUE`. Throws an InputError that shows `valueForm` after the sign.
TraitAssignment assignmentIn(const std::string& text, std::string_view valueForm);

bool isSnapshot(const SourceRequest& request);

/// Throws InputError if writing this file would destroy one that the command reads. A snapshot can be written
/// over itself, since it then holds its whole past.
void checkNotInput(const std::string& output, const SourceRequest& request, const Design& design);

/// Holds a snapshot that is to be written over itself from before it is read. Null for any other source.
std::unique_ptr<FileLock> lockIfRewritten(const SourceRequest& request, std::span<const std::string> outputs);

/// These throw InputError. The design of a snapshot is the one at its playhead.
DesignPtr designFor(const SourceRequest& request);
/// A scenario's tick 0, or a snapshot's playhead with the settings applied there as edits.
History historyFor(const SourceRequest& request, std::int64_t budget = HistoryOptions().budget);
/// The same world, with no past.
Simulation simulationFor(const SourceRequest& request);

void warnIfSet(const Settings& settings, const std::string& species, const std::string& trait);
/// For a trait that is given a value on a snapshot.
void warnIfOnlyForNewcomers(const Design& design, const std::string& species, const std::string& trait);

} // namespace warren
