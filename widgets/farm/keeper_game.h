// The keeper's game in a document: carries out what the player asks, a move at a time, and knows how the farm
// stands.
#pragma once

#include "core/farm/play/farm_report.h"
#include "widgets/document/document.h"

#include <QTimer>

#include <deque>

namespace warren {

class MapView;
struct Trouble;

bool hasKeeper(const Frame& frame);
/// It has a keeper, or something for one to work towards.
bool isGame(const Frame& frame);

class KeeperGame : public QObject {
    Q_OBJECT

public:
    enum class Tone { Plain, Refusal, Alarm };

    explicit KeeperGame(MapView& map);

    Document& document() const { return document_; }
    const FarmReport& report() const { return report_; }
    bool isBusy() const { return errand_ != nullptr; }

    /// Whether the window is in Play mode.
    bool isActive() const { return active_; }
    void setActive(bool active);

    /// The zone whose card is open, if any.
    const std::string& field() const { return field_; }
    void setField(const std::string& zone);
    /// Whether the goal or a milestone wants the keeper there.
    bool isDestination(const Zone& zone) const;
    /// Brings its place into view, and opens the card of its field.
    void showTrouble(const Trouble& trouble);

    /// A chore waits for those before it, and anything else takes their place. What danger has stopped goes
    /// ahead if it is asked for again, though never by a key that is being held.
    void ask(Intent intent, bool keyIsHeld = false);
    /// The same, for one on the floor in view. The keeper takes the stairs there first.
    void askHere(const Intent& intent);
    void stop();

    /// Near the selected cell or the middle of the view, or while there are milestones to reach, at the
    /// store. A scenario that is no farm becomes one.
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
    void fieldChanged();
    /// `rule` is among the farmhands' rules, or -1.
    void ordersWanted(int rule);
    void hintWanted();
    void troubleWanted();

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
    std::string field_;
    bool active_ = false;
};

} // namespace warren
