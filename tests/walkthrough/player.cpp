#include "tests/walkthrough/player.h"

#include "tests/support/worlds.h"

#include <QLabel>
#include <fmt/format.h>

namespace warren::test {

QString Player::text(const QString& name)
{
    return find<QLabel>(name).text().simplified();
}

void Player::catchUp()
{
    waitUntil([this] { return !game().isBusy(); }, "the keeper to finish");
    settle();
}

void Player::type(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    press(key, modifiers);
    catchUp();
}

void Player::clickCell(Point cell)
{
    click(cell);
    catchUp();
}

bool Player::watch(Tick ticks)
{
    const Tick end = frame().tick + ticks;
    document().setBrake("watcher",
                        [end](History& history) { return history.tick() >= end ? QString(" ") : QString(); });
    document().setSpeed(kFlatOut);
    document().setPlaying(true);
    waitUntil([this] { return !document().isPlaying(); }, "the game to stop");
    document().setBrake("watcher", {});
    settle();
    return frame().tick == end;
}

DesignPtr twoFloorFarm(const std::string& orders, const std::string& start, const std::string& rest,
                       const std::string& farm)
{
    return designFrom(fmt::format(R"({}
ticks: 5000
size: 24x12
floors: [{{level: open}}, {{level: open}}]
species:
  - {{name: cap, kind: plant, regrow: 100, roots: 1, harvest: 3}}
  - {{name: snail, tags: [grazer], solid: true}}
  - {{name: biter, rules: [{{target: {{neighbour: grazer}}, do: {{eat: 0}}}}]}}
groups: [{{group: orders, rules: [{}]}}]
include: [farming]
farm:
  {{{}stock: [{{of: cap, count: 500}}], knows: [harvest, sow],
   zones: [{{zone: North, area: [6, 2, 4, 3]}}, {{zone: Cellar, area: [6, 6, 4, 3], floor: 2}}]}}
start:
  [{}{{stairs: 1, at: [20, 2]}}, {{release: keeper, at: [2, 2], floor: 1}}, {{release: snail, at: [2, 4], floor: 1}},
   {{release: cap, density: 1, area: [6, 2, 4, 3], floor: 1}},
   {{release: cap, density: 1, area: [6, 6, 4, 3], floor: 2}}]
)",
                                  rest, orders, farm.empty() ? "" : farm + ", ",
                                  start.empty() ? "" : start + ", "));
}

} // namespace warren::test
