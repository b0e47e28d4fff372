// `warren list`: what ships with the program.
#include "app/commands/commands.h"
#include "app/commands/common/terminal.h"
#include "core/design/examples.h"
#include "core/design/library.h"
#include "core/farm/play/challenges.h"

#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct Shelf {
    const char* key;
    std::string title;
    std::vector<Source> files;
    std::string_view purpose;
};

void listShipped(bool json)
{
    const std::vector<Source> challenges = shippedChallenges();
    std::vector<Shelf> shelves;
    for (const auto& [purpose, scenarios] : shippedExamples(challenges))
        shelves.push_back(
            {"scenarios", fmt::format("{}: {}", purpose.title, purpose.about), scenarios, purpose.name});
    shelves.insert(shelves.end(), {{"species", "Species", shippedSources(Source::Kind::Species)},
                                   {"terrains", "Terrains", shippedSources(Source::Kind::Terrain)},
                                   {"vaults", "Vaults", shippedSources(Source::Kind::Vault)}});
    QJsonObject object;
    std::string text;
    for (const Shelf& shelf : shelves) {
        text += fmt::format("{}{}\n", text.empty() ? "" : "\n", shelf.title);
        for (const Source& file : shelf.files) {
            const std::string about = aboutOf(file);
            const bool isChallenge = std::ranges::count(challenges, file) > 0;
            text += fmt::format("  {:18} {}{}\n", file.name, isChallenge ? "Challenge: " : "", about);
            QJsonObject entry{{"name", QString::fromStdString(file.name)},
                              {"about", QString::fromStdString(about)}};
            if (!shelf.purpose.empty())
                entry["purpose"] = QString::fromUtf8(shelf.purpose);
            const char* key = isChallenge ? "challenges" : shelf.key;
            object[key] = object[key].toArray() << entry;
        }
    }
    if (json)
        printJson(object);
    else
        print(text);
}

} // namespace

Command listCommand()
{
    const auto json = std::make_shared<bool>();
    return {"list",
            "List the shipped scenarios, species, terrains, vaults and challenges",
            {jsonOption(*json)},
            [json] { listShipped(*json); }};
}

} // namespace warren
