// `warren merge`: joins the shards of a sweep.
#include "app/commands/commands.h"
#include "app/commands/common/experiment_options.h"
#include "app/commands/common/terminal.h"
#include "core/experiments/sweep_table.h"
#include "core/io/paths.h"

#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct MergeRequest {
    std::vector<std::string> shards;
    std::string out;
    bool json = false;
};

void mergeAndSave(const MergeRequest& request)
{
    checkTablePath(request.out);
    for (const std::string& shard : request.shards)
        if (isSameFile(shard, request.out))
            throw InputError({request.out}, "is given both as a shard and as the table to write");
    const std::int64_t runs = mergeShards(request.shards, request.out);
    if (request.json)
        printJson({{"runs", qint64{runs}}, {"shards", qint64{std::ssize(request.shards)}}});
    else
        print(fmt::format("{} in {}\n", counted(runs, "run"), request.out));
}

} // namespace

Command mergeCommand()
{
    const auto request = std::make_shared<MergeRequest>();
    return {"merge",
            "Join the shards of a sweep into its table",
            {required(listOption("SHARD", "", "Every shard's file, in any order", request->shards)),
             required(textOption("--out", "FILE.csv", "The table", request->out)), jsonOption(request->json)},
            [request] { mergeAndSave(*request); }};
}

} // namespace warren
