// The bar below the map in Play mode: what was last said, the keeper's keys, and any alert.
#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace warren {

class AlertLine;
class KeeperGame;
class KeeperTool;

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
    AlertLine* alert_;
    std::vector<QToolButton*> buttons_;
    QString said_;
    bool warns_ = false;
};

} // namespace warren
