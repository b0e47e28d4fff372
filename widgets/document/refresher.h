// Keeps a panel up to date with a running document, without flooding the worker with its questions.
#pragma once

#include <QTimer>

#include <functional>

class QWidget;

namespace warren {

class Document;

/// Qt counts a dock behind another's tab as visible, and only moves it out of the window.
bool isOnShow(const QWidget& panel);

/// Calls `refresh` after the frame, the art or the selection changes: only while the panel is visible, at
/// most once in `milliseconds` during play, and never before what it last asked the document has been
/// answered.
class Refresher : public QObject {
public:
    /// The panel owns it.
    Refresher(Document& document, QWidget* panel, int milliseconds, std::function<void()> refresh);

    /// For a change that the document does not know of.
    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refreshIfDue();

    Document& document_;
    QWidget* panel_;
    std::function<void()> refresh_;
    QTimer rest_;
    bool stale_ = true;
    bool waiting_ = false;
};

} // namespace warren
