#include "widgets/document/refresher.h"

#include "widgets/document/art_loader.h"
#include "widgets/document/document.h"

#include <QDockWidget>
#include <QEvent>

namespace warren {

bool isOnShow(const QWidget& panel)
{
    const QWidget& window = *panel.window();
    return panel.isVisible() && window.rect().intersects({panel.mapTo(&window, QPoint()), panel.size()});
}

Refresher::Refresher(Document& document, QWidget* panel, int milliseconds, std::function<void()> refresh)
    : QObject(panel), document_(document), panel_(panel), refresh_(std::move(refresh))
{
    rest_.setSingleShot(true);
    rest_.setInterval(milliseconds);
    connect(&rest_, &QTimer::timeout, this, &Refresher::refreshIfDue);
    connect(&document, &Document::frameChanged, this, &Refresher::request);
    connect(&document.artLoader(), &ArtLoader::changed, this, &Refresher::request);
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
    document_.afterAnswers(this, [this] {
        waiting_ = false;
        refreshIfDue();
    });
}

} // namespace warren
