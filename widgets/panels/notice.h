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
    /// The same, for what the user must not miss. It joins any such text that is still shown.
    void warn(const QString& text);
    /// Shows a label of the caller's, such as one with links, in place of its own until the next message.
    void tell(QLabel* label);
    QString text() const;
    bool staysWhilePlaying() const { return pressed_ != nullptr || isWarning_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* label_;
    QLabel* guest_ = nullptr;
    QPushButton* button_;
    std::function<void()> pressed_;
    bool isWarning_ = false;
};

} // namespace warren
