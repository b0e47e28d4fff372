#include "app/commands/run_outputs.h"

#include "app/commands/terminal.h"
#include "core/files/disk.h"
#include "core/files/level_text.h"
#include "core/files/snapshot.h"

namespace warren {

Options outputOptions(OutputRequest& request)
{
    return {listOption("--out", "FILE", "Write a file: .txt .csv .warren", request.files)};
}

bool needsHistory(const OutputRequest& request)
{
    return std::ranges::count(request.files, "warren", extensionOf) > 0;
}

void checkOutputs(const OutputRequest& request)
{
    for (const std::string& path : request.files) {
        const std::string extension = extensionOf(path);
        if (extension != "txt" && extension != "csv" && extension != "warren")
            throw InputError({path}, "--out writes .txt, .csv and .warren");
        const NewFile trial(path);
    }
}

int writeOutputs(const OutputRequest& request, Simulation& simulation, History* history)
{
    int failures = 0;
    for (const std::string& path : request.files) {
        try {
            if (extensionOf(path) == "txt")
                saveFile(path, levelText(simulation.world().terrain));
            if (extensionOf(path) == "warren")
                saveSnapshot(*history, path);
        } catch (const std::runtime_error& error) {
            report(error);
            ++failures;
        }
    }
    return failures;
}

} // namespace warren
