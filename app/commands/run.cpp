// `warren run`: runs a scenario or goes on from a snapshot, prints a summary and writes files.
#include "app/commands/commands.h"
#include "app/commands/common/interruption.h"
#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "app/commands/run_outputs.h"
#include "app/commands/run_summary.h"
#include "core/formats/level_export.h"
#include "core/formats/level_files.h"
#include "core/formats/population_table.h"
#include "core/sim/events.h"

#include <fmt/format.h>

#include <list>

namespace warren {
namespace {

constexpr Tick kUsualStall = 2000;
constexpr Tick kLongestWait = 1'000'000;          // For a condition, when --ticks is not given.
constexpr std::int64_t kPassingBudget = 64 << 20; // For a history that no snapshot will hold.
constexpr Tick kTicksBetweenFits = 256;

struct RunRequest {
    SourceRequest source;
    OutputRequest outputs;
    std::optional<Tick> untilStalled;
    std::optional<double> untilOpen;
    bool json = false;
};

enum class Ending { Ticks, Stalled, Open, Exploded, Interrupted };
constexpr std::array kEndingNames{"ticks", "stalled", "open", "exploded", "interrupted"};

void addPast(PopulationTable& table, const History& history, const std::string& path)
{
    const Tick ticks = history.tick() - history.firstTick();
    Tick rows = 0;
    ProgressBar progress("rows", ticks);
    table.addPast(history, history.tick() - 1, [&](Tick) {
        progress.show(++rows);
        return true;
    });
    if (rows < ticks)
        warn(path + ": the snapshot's past ran under older behaviour, so only its stored ticks have rows");
}

/// The simulation, inside a history only if something needs one.
class Run {
public:
    explicit Run(const RunRequest& request) : request_(request)
    {
        if (isSnapshot(request.source) || asksFor(request.outputs, "warren"))
            history_.emplace(historyFor(request.source));
        else if (needsHistory(request.outputs))
            history_.emplace(historyFor(request.source, kPassingBudget));
        else
            bare_.emplace(simulationFor(request.source));
        simulation_ = history_ ? &history_->simulation() : &*bare_;
        size_ = simulation_->world().size();
        if (bare_ && !request.json)
            past_ = {.firstDesign = bare_->design(), .record = startRecord(*bare_)};
    }

    Simulation& simulation() { return *simulation_; }
    std::int64_t creatureTicks() const { return creatureTicks_; }

    Ending play()
    {
        const Tick first = simulation_->tick();
        const Tick ticks = ticksToRun();
        checkTileset(request_.source, *simulation_->design(), drawsTiles(request_.outputs));
        for (const std::string& path : request_.outputs.paths())
            checkNotInput(path, request_.source, *simulation_->design());
        for (const std::string& path : filesBeside(request_.outputs, *simulation_->design()))
            checkNotInput(path, request_.source, *simulation_->design());
        checkOutputs(request_.outputs, *simulation_->design(), size_,
                     {history_ ? history_->firstTick() : first, first + ticks});
        warn(simulation_->takeWarnings());
        catchInterruptions();
        startTables();
        dropNeedlessHistory();
        ProgressBar progress("ticks", ticks);
        for (Tick done = 0;; ++done) {
            if (!tables_.empty())
                tables_.remove_if([&](PopulationTable& table) {
                    return !failures_.attempt([&] { table.addRow(first + done, simulation_->counts()); });
                });
            if (const std::optional<Ending> ending = earlyEnding())
                return *ending;
            if (done == ticks)
                return Ending::Ticks;
            if (isInterrupted())
                return Ending::Interrupted;
            creatureTicks_ += simulation_->creatures();
            step();
            warn(simulation_->takeWarnings());
            if (!simulation_->eventsJustFired().empty())
                lastEventAt_ = simulation_->tick();
            progress.show(done + 1);
        }
    }

    const Failures& writeFiles()
    {
        for (PopulationTable& table : tables_)
            failures_.attempt([&] { table.commit(); });
        writeOutputs(request_.outputs, *simulation_, history_ ? &*history_ : nullptr, failures_);
        return failures_;
    }

    /// Only if the summary is text.
    const Branch& past()
    {
        if (history_)
            return history_->currentBranch();
        past_.record.lastCensus = storedCensus(*simulation_);
        return past_;
    }

private:
    void step()
    {
        if (history_)
            return history_->step();
        if (request_.json)
            return simulation_->step();
        wasLiving_.assign(simulation_->living().begin(), simulation_->living().end());
        simulation_->step();
        extend(past_.record, *simulation_, wasLiving_);
        if (simulation_->tick() % kTicksBetweenFits == 0)
            fit(past_.record, kPassingBudget / 16);
    }

    Tick ticksToRun() const
    {
        const Tick usual = simulation_->design()->scenario.ticks;
        const bool waits = request_.untilStalled || request_.untilOpen;
        const Tick ticks = request_.source.ticks.value_or(waits ? std::max(usual, kLongestWait) : usual);
        if (ticks > kMaxTick - simulation_->tick())
            throw InputError(fmt::format("--ticks: a run cannot go past tick {}", kMaxTick));
        return ticks;
    }

    void startTables()
    {
        for (const std::string& path : request_.outputs.files) {
            if (extensionOf(path) != "csv")
                continue;
            tables_.emplace_back(path, history_ ? *history_->lastDesign() : *simulation_->design());
            if (history_ && !failures_.attempt([&] { addPast(tables_.back(), *history_, path); }))
                tables_.pop_back();
        }
    }

    /// A snapshot's is still needed if it has ticks after the playhead, for their edits.
    void dropNeedlessHistory()
    {
        if (!history_ || needsHistory(request_.outputs) || history_->tick() < history_->lastTick())
            return;
        history_->seek(history_->lastTick());
        past_ = history_->currentBranch();
        past_.keyframes.clear();
        simulation_ = &bare_.emplace(std::move(history_->simulation()));
        history_.reset();
    }

    std::optional<Ending> earlyEnding() const
    {
        const Simulation& now = *simulation_;
        if (now.exploded())
            return Ending::Exploded;
        if (request_.untilOpen &&
            static_cast<double>(now.openCells()) / size_.area() / now.floorCount() >= *request_.untilOpen)
            return Ending::Open;
        if (request_.untilStalled &&
            now.tick() - std::max(now.terrainChangedAt(), lastEventAt_) >= *request_.untilStalled &&
            !hasEventsToCome(now))
            return Ending::Stalled;
        return std::nullopt;
    }

    const RunRequest& request_;
    std::optional<History> history_;
    std::optional<Simulation> bare_;
    Simulation* simulation_ = nullptr;
    Branch past_; // Of a bare simulation, to say why a species died out. It has no keyframes.
    std::vector<std::int64_t> wasLiving_;
    Size size_;
    std::list<PopulationTable> tables_;
    Failures failures_;
    std::int64_t creatureTicks_ = 0;
    Tick lastEventAt_ = 0; // What an event releases needs time to start digging.
};

void runAndWrite(const RunRequest& request)
{
    const auto lock = lockIfRewritten(request.source, request.outputs.files);
    Run run(request);
    const Ending ending = run.play();
    Simulation& simulation = run.simulation();
    const Failures& failures = run.writeFiles();

    if (request.json) {
        QJsonObject summary = summaryJson(simulation);
        summary["creature_ticks"] = qint64{run.creatureTicks()};
        summary["stopped_by"] = kEndingNames.at(static_cast<std::size_t>(ending));
        printJson(summary);
    } else {
        print(summaryText(simulation) + extinctionsText(simulation, run.past()));
    }

    // A run that was asked to be short has plainly not come to everything.
    const Tick usualEnd = simulation.design()->scenario.ticks;
    if (ending == Ending::Stalled ||
        (ending == Ending::Ticks && usualEnd > 0 && simulation.tick() >= usualEnd))
        warn(unreachedEvents(simulation));
    if (std::ranges::none_of(request.outputs.files, isLevelPath))
        for (const World& world : simulation.floors())
            warn(routeWarningsOf(world, *simulation.design()));
    if (ending == Ending::Ticks && request.untilOpen)
        warn(fmt::format("the ticks ran out before {} of the level was open", *request.untilOpen));
    if (ending == Ending::Ticks && request.untilStalled)
        warn("the ticks ran out before digging stalled");
    if (ending == Ending::Exploded)
        throw std::runtime_error(
            fmt::format("the population exploded at tick {}: {} creatures, past the limit of {}",
                        simulation.tick(), simulation.creatures(), simulation.creatureLimit()));
    failures.throwIfAny();
    if (ending == Ending::Interrupted)
        throw std::runtime_error(
            fmt::format("interrupted at tick {}{}", simulation.tick(),
                        request.outputs.paths().empty() ? "" : "; the files hold the run so far"));
}

} // namespace

Command runCommand()
{
    const auto request = std::make_shared<RunRequest>();
    Option untilStalled = wholeOption(
        "--until-stalled",
        fmt::format("Stop once no terrain has changed for N ticks, and no event is due. Default: {}",
                    kUsualStall),
        request->untilStalled, 1, kMaxTick);
    untilStalled.implied = std::to_string(kUsualStall);
    const Options own{seedOption(request->source), tilesetOption(request->source.tileset), untilStalled,
                      numberOption("--until-open",
                                   "Stop once this fraction of the cells is open, such as 0.4",
                                   request->untilOpen, 0, 1)};
    return {"run", "Run a scenario or a snapshot, print a summary and write files",
            joined({sourceOptions(request->source),
                    own,
                    outputOptions(request->outputs),
                    {jsonOption(request->json)}}),
            [request] {
                request->outputs.threads = request->source.threads;
                runAndWrite(*request);
            }};
}

} // namespace warren
