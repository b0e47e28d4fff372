// The two bars of Play mode: the goal and the figures above the map, and the keys and what was said below it.
#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace warren {

class KeeperGame;
class KeeperTool;

class GoalBar : public QWidget {
    Q_OBJECT

public:
    explicit GoalBar(KeeperGame& game);

signals:
    void nextChosen(const QString& challenge);

private:
    void refresh();

    KeeperGame& game_;
    QLabel* intro_;
    QLabel* progress_;
    QPushButton* next_;
};

class KeysBar : public QWidget {
    Q_OBJECT

public:
    KeysBar(KeeperGame& game, KeeperTool& tool);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showMessage();
    QToolButton* buttonAt(int index);

    KeeperGame& game_;
    KeeperTool& tool_;
    QLabel* message_;
    QGridLayout* keys_;
    std::vector<QToolButton*> buttons_;
    QString said_;
    bool warns_ = false;
};

} // namespace warren
