#include "app/commands/common/experiment_options.h"

#include "app/commands/common/interruption.h"
#include "app/commands/common/terminal.h"
#include "core/io/disk.h"

namespace warren {

Origin originFor(const SourceRequest& request)
{
    const auto tell = oncePerPlace([](const Warning& warning) { warn(warning); });
    if (!isSnapshot(request))
        return {designFor(request), nullptr, tell};
    History history = historyFor(request);
    return {history.simulation().design(), std::make_shared<const Recording>(history.recording()), tell};
}

BatchProgress terminalProgress(const std::string& unit, std::int64_t total)
{
    catchInterruptions();
    return [bar = std::make_shared<ProgressBar>(unit, total)](double done) {
        bar->show(static_cast<std::int64_t>(done));
        return !isInterrupted();
    };
}

void checkTablePath(const std::string& path)
{
    if (extensionOf(path) != "csv")
        throw InputError({path}, "a table's name has to end in .csv");
}

} // namespace warren
