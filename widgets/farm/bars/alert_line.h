// One line that tells of the worst trouble on the farm, and leads to it. It never pauses the game.
#pragma once

#include "core/farm/watch/troubles.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace warren {

class KeeperGame;

class AlertLine : public QWidget {
    Q_OBJECT

public:
    explicit AlertLine(KeeperGame& game);

    /// What the line says while there is no trouble.
    void setAdvice(const QString& advice);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void display();
    void lead();

    KeeperGame& game_;
    QLabel* text_;
    QToolButton* show_;
    QToolButton* dismiss_;
    QString advice_;
    Alerts alerts_;
    /// Only the worker uses what it points to: deaths that a fast game would have forgotten between two
    /// looks.
    std::shared_ptr<std::vector<Trouble>> missed_ = std::make_shared<std::vector<Trouble>>();
};

} // namespace warren
