// The bar above the map in Play mode: the goal or the next milestone, its hints, and the stock.
#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace warren {

class KeeperGame;

class GoalBar : public QWidget {
    Q_OBJECT

public:
    explicit GoalBar(KeeperGame& game);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Chip {
        QLabel* picture = nullptr;
        QLabel* figure = nullptr;
        QString species;
    };

    void refresh();
    void showIntro();
    void showGoods();

    KeeperGame& game_;
    QLabel* progress_;
    QLabel* intro_;
    QLabel* totals_;
    QToolButton* hint_;
    QHBoxLayout* goods_;
    std::vector<Chip> chips_;
    std::size_t reached_ = 0;   // Milestones, when the hints were asked for.
    std::size_t hintShown_ = 0; // From 1, or 0 for the intro.
    double done_ = 0;
};

} // namespace warren
