// The files that `run` writes, and the options that ask for them.
#pragma once

#include "app/commands/common/command.h"
#include "app/commands/common/terminal.h"
#include "core/history/history.h"
#include "widgets/map/picture.h"

namespace warren {

struct OutputRequest {
    std::vector<std::string> files;
    std::vector<std::string> charts;
    std::string chartOf; // Empty for the populations.
    bool linearChart = false;
    std::vector<std::string> individuals;
    std::optional<std::string> overlay; // Without it, the scenario's.
    std::optional<int> floor;           // From 0.
    PictureOptions picture;
    std::optional<Span> gifSpan; // The whole run if there is none.
    int gifFrames = 100;
    int gifRate = 20;
    int threads = kAllCores; // For the ticks that a GIF replays.

    std::vector<std::string> paths() const
    {
        std::vector<std::string> all = files;
        all.insert(all.end(), charts.begin(), charts.end());
        all.insert(all.end(), individuals.begin(), individuals.end());
        return all;
    }
};

Options outputOptions(OutputRequest& request);

/// The further maps and worlds that its files bring with them.
std::vector<std::string> filesBeside(const OutputRequest& request, const Design& design);

bool asksFor(const OutputRequest& request, std::string_view extension);
/// A picture or a Tiled map.
bool drawsTiles(const OutputRequest& request);
bool needsHistory(const OutputRequest& request);

/// Throws what writing would, so that a long run does not end on a misspelt folder. `ticks` is the most that
/// the run can come to cover.
void checkOutputs(const OutputRequest& request, const Design& design, Size level, Range ticks);

/// Writes all but the tables, which are written as the run goes. There has to be a history if the request
/// needs one.
void writeOutputs(const OutputRequest& request, Simulation& simulation, History* history, Failures& failures);

} // namespace warren
