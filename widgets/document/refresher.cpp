#include "widgets/document/refresher.h"

#include "widgets/document/document.h"

#include <QDockWidget>
#include <QEvent>

namespace warren {
namespace {

/// A dock behind another's tab counts as visible: Qt only moves it out of the window.
bool isOnShow(const QWidget& panel)
{
    const QWidget& window = *panel.window();
    return panel.isVisible() && window.rect().intersects({panel.mapTo(&window, QPoint()), panel.size()});
}

} // namespace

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
    for (QWidget* holder = panel_; holder && event->type() == QEvent::Show; holder = holder->parentWidget())
        if (const auto* dock = qobject_cast<QDockWidget*>(holder))
            connect(dock, &QDockWidget::visibilityChanged, this, &Refresher::refreshIfDue,
                    Qt::UniqueConnection);
    return false;
}

void Refresher::refreshIfDue()
{
    if (!stale_ || waiting_ || !isOnShow(*panel_) || (rest_.isActive() && document_.isPlaying()))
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
