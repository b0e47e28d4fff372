#include "app/commands/experiment_options.h"

#include "app/commands/terminal.h"
#include "core/files/disk.h"

#include <csignal>

namespace warren {
namespace {

std::atomic<bool> cancelRequested = false;

void requestCancel(int signal)
{
    cancelRequested = true;
    std::signal(signal, SIG_DFL); // A second one kills.
}

class CancellableBar {
public:
    CancellableBar(const std::string& unit, std::int64_t total) : bar_(unit, total)
    {
        cancelRequested = false;
        std::signal(SIGINT, requestCancel);
        std::signal(SIGTERM, requestCancel);
    }
    ~CancellableBar()
    {
        std::signal(SIGINT, SIG_DFL);
        std::signal(SIGTERM, SIG_DFL);
    }

    bool show(double done)
    {
        bar_.show(static_cast<std::int64_t>(done));
        return !cancelRequested;
    }

private:
    ProgressBar bar_;
};

} // namespace

Origin originFor(const SourceRequest& request)
{
    if (!isSnapshot(request))
        return {designFor(request)};
    History history = historyFor(request);
    return {history.simulation().design(), std::make_shared<const Recording>(history.recording())};
}

BatchProgress terminalProgress(const std::string& unit, std::int64_t total)
{
    return [bar = std::make_shared<CancellableBar>(unit, total)](double done) { return bar->show(done); };
}

void checkTablePath(const std::string& path)
{
    if (extensionOf(path) != "csv")
        throw InputError({path}, "a table's name has to end in .csv");
}

} // namespace warren
