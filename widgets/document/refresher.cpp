#include "widgets/document/refresher.h"

#include "widgets/document/document.h"

#include <QEvent>
#include <QWidget>

namespace warren {

Refresher::Refresher(Document& document, QWidget* panel, int milliseconds, std::function<void()> refresh)
    : QObject(panel), document_(document), panel_(panel), refresh_(std::move(refresh))
{
    rest_.setSingleShot(true);
    rest_.setInterval(milliseconds);
    connect(&rest_, &QTimer::timeout, this, &Refresher::refreshIfDue);
    connect(&document, &Document::frameChanged, this, &Refresher::request);
    connect(&document, &Document::selectionChanged, this, [this] {
        rest_.stop();
        request();
    });
    panel->installEventFilter(this);
}

void Refresher::request()
{
    stale_ = true;
    refreshIfDue();
}

bool Refresher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    stale_ = stale_ || event->type() == QEvent::Resize;
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &Refresher::refreshIfDue, Qt::QueuedConnection);
    return false;
}

void Refresher::refreshIfDue()
{
    if (!stale_ || waiting_ || !panel_->isVisible() || (rest_.isActive() && document_.isPlaying()))
        return;
    stale_ = false;
    waiting_ = true;
    rest_.start();
    refresh_();
    // The worker answers in order, so this comes after whatever was just asked.
    document_.ask(
        this, [](History&) { return true; },
        [this](bool) {
            waiting_ = false;
            refreshIfDue();
        },
        IfReplaced::Answer);
}

} // namespace warren
