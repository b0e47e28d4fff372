// `warren list`: what ships with the program.
#include "app/commands/commands.h"
#include "app/commands/common/terminal.h"
#include "core/design/library.h"
#include "core/farm/play/challenges.h"

#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct Shelf {
    const char* key;
    const char* title;
    std::vector<Source> files;
};

std::vector<Source> scenariosBut(const std::vector<Source>& challenges)
{
    std::vector<Source> sources = shippedSources(Source::Kind::Scenario);
    std::erase_if(sources, [&](const Source& file) { return std::ranges::count(challenges, file) > 0; });
    return sources;
}

void listShipped(bool json)
{
    const std::vector<Source> challenges = shippedChallenges();
    const std::array<Shelf, 5> shelves{{{"scenarios", "Scenarios", scenariosBut(challenges)},
                                        {"species", "Species", shippedSources(Source::Kind::Species)},
                                        {"terrains", "Terrains", shippedSources(Source::Kind::Terrain)},
                                        {"vaults", "Vaults", shippedSources(Source::Kind::Vault)},
                                        {"challenges", "Challenges", challenges}}};
    QJsonObject object;
    std::string text;
    for (const Shelf& shelf : shelves) {
        QJsonArray entries;
        text += fmt::format("{}{}\n", text.empty() ? "" : "\n", shelf.title);
        for (const Source& file : shelf.files) {
            const QString about = QString::fromStdString(aboutOf(file));
            entries.append(QJsonObject{{"name", QString::fromStdString(file.name)}, {"about", about}});
            text += fmt::format("  {:18} {}\n", file.name, about.toStdString());
        }
        object[shelf.key] = entries;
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
