// The keeper's game in a document: carries out what the player asks, a move at a time, and knows how the farm
// stands.
#pragma once

#include "core/farm/play/farm_report.h"
#include "widgets/document/document.h"

#include <QTimer>

#include <deque>

namespace warren {

class MapView;

bool hasKeeper(const Frame& frame);

/// Has the simulation look at the farm, which is on the first floor, for the rest of one task of the worker.
Simulation& atTheFarm(History& history);

class KeeperGame : public QObject {
    Q_OBJECT

public:
    enum class Tone { Plain, Refusal, Alarm };

    explicit KeeperGame(MapView& map);

    Document& document() const { return document_; }
    const FarmReport& report() const { return report_; }
    bool isBusy() const { return errand_ != nullptr; }

    /// In Play mode, a running game pauses when danger comes and when it is decided.
    void setActive(bool active);

    /// A chore waits for those before it, and anything else takes their place. What danger has stopped goes
    /// ahead if it is asked for again, though never by a key that is being held.
    void ask(Intent intent, bool keyIsHeld = false);
    void stop();

    /// Near the selected cell, or the middle of the view. A scenario that is no farm becomes one.
    void enter();
    /// To the last safe moment that is at least `ticks` ago.
    void rewind(Tick ticks);
    /// Turns the last `count` chores into orders.
    void keepDoing(int count);
    /// An area of one cell stands for the room around it. With no name, erases every zone there.
    void paintZone(const std::string& name, Rect area);

    void say(const QString& text, Tone tone = Tone::Plain);

signals:
    void reportChanged();
    void said(const QString& text, warren::KeeperGame::Tone tone);
    void ordersGiven();

private:
    void refresh();
    void begin(const Intent& intent);
    void advance();
    void conclude(const Stride& stride);
    /// Runs `change` on the worker, and says what it returns as a refusal, or else `done`.
    void perform(std::function<std::string(History&)> change, const QString& done);

    MapView& map_;
    Document& document_;
    FarmReport report_;
    std::shared_ptr<Intent> errand_; // Only the worker reads what it points to.
    Intent asked_;
    std::deque<Intent> waiting_;
    std::optional<Intent> warnedOf_;
    QTimer pause_;
};

} // namespace warren
