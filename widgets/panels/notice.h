// A message that floats over the top of another widget until it is dismissed, and leaves that widget's size
// alone.
#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace warren {

class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(QWidget* over);

    /// Plain text. Pressing the button, if there is one, also dismisses it.
    void tell(const QString& text, const QString& button = {}, std::function<void()> pressed = {});
    QString text() const;
    bool hasButton() const { return pressed_ != nullptr; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* label_;
    QPushButton* button_;
    std::function<void()> pressed_;
};

} // namespace warren
