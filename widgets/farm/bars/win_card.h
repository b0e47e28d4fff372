// What floats over the map when a challenge is won: the score against par and the best, and the way on.
#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace warren {

class KeeperGame;
struct FarmReport;

class WinCard : public QFrame {
    Q_OBJECT

public:
    WinCard(KeeperGame& game, QWidget& map);

signals:
    void nextChosen(const QString& challenge);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    void present(const FarmReport& won, bool counts);
    void dismiss();
    void place();

    KeeperGame& game_;
    QLabel* verdict_;
    QLabel* table_;
    QPushButton* next_;
    QPushButton* stay_;
    QString nextName_;
    bool told_ = false;
};

} // namespace warren
