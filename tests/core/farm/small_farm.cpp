#include "tests/core/farm/small_farm.h"

#include "core/farm/play/farm_report.h"
#include "tests/support/worlds.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace warren::test {

DesignPtr smallFarm(const QStringList& rows, const std::string& orders, const std::string& farm,
                    const std::string& rest)
{
    const std::map<QChar, std::string> legend{{'@', "keeper"},  {'f', "farmhand"}, {'c', "cap"},
                                              {'t', "thicket"}, {'s', "snail"},    {'M', "mastiff"}};
    std::string start;
    std::string level;
    for (int y = 0; y < rows.size(); ++y) {
        level += "  " + QString(rows[y]).replace(QRegularExpression("[^#X+]"), ".").toStdString() + "\n";
        for (int x = 0; x < rows[y].size(); ++x)
            if (legend.contains(rows[y][x]))
                start += fmt::format("{{release: {}, at: [{}, {}]}}, ", legend.at(rows[y][x]), x, y);
    }
    return designFrom(fmt::format(
        R"({}
ticks: 0
species:
  - {{name: cap, kind: plant, regrow: 100, roots: 0, harvest: 3}}
  - {{name: snail, tags: [grazer], solid: true}}
  - thicket
groups:
  - group: orders
    rules: [{}]
include: [farming]
set: {{farmhand.ration: 500}}
farm: {{{}}}
start: [{}]
level: |
{})",
        rest, orders, farm.find("stock") == std::string::npos ? "stock: [], " + farm : farm, start, level));
}

PlayedGame play(History& history, const std::string& moves)
{
    return playMoves(history, parseMoves(moves, "test.moves"));
}

std::int64_t stockOf(const Simulation& simulation)
{
    return reportOn(simulation).stock;
}

} // namespace warren::test
