// Plays the keeper in the real window, and a small farm to play on.
#pragma once

#include "tests/walkthrough/driver.h"
#include "widgets/farm/keeper_game.h"

namespace warren::test {

class Player : public Driver {
public:
    explicit Player(const QString& source) : Driver(source) { catchUp(); }
    explicit Player(const DesignPtr& design) : Driver(design) { catchUp(); }

    KeeperGame& game() { return find<KeeperGame>(); }
    const FarmReport& farm() { return game().report(); }
    /// That of a label.
    QString text(const QString& name);
    QString message() { return text("keeperMessage"); }

    /// Waits until the keeper has done all that was asked.
    void catchUp();
    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void clickCell(Point cell);
    /// Plays flat out, for this many ticks unless the game stops by itself. Returns whether it ran them all.
    bool watch(Tick ticks);
};

/// Two open floors of 24x12 with stairs at 20, 2, and a keeper at 2, 2 with 500 `cap`. That crop stands in
/// the zones North, on the first floor at 6, 2, and Cellar, on the second at 6, 6. A `snail` stays at 2, 4,
/// and a `biter` eats whatever grazer is beside it. `farm` and `start` are more entries for flow collections.
DesignPtr twoFloorFarm(const std::string& orders = "", const std::string& start = "",
                       const std::string& rest = "", const std::string& farm = "");

} // namespace warren::test
