// Getting about the window by keyboard: the order of Tab, F6 from panel to panel, and a ring that shows
// where.
#include "app/window/features.h"
#include "widgets/charts/plot.h"
#include "widgets/document/refresher.h"
#include "widgets/map/map_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPainter>

namespace warren {
namespace {

/// The bar, dock or central widget that holds a widget.
const QWidget& partHolding(const QWidget& widget)
{
    const QWidget* part = &widget;
    while (!part->isWindow() && !part->parentWidget()->isWindow())
        part = part->parentWidget();
    return *part;
}

/// Sorts as the window reads: what is above the map, left of it, the map, right of it, and below.
std::tuple<int, int, int> readingPlace(const QRect& part, const QRect& centre)
{
    const int side = part.bottom() < centre.top()   ? 0
                     : part.top() > centre.bottom() ? 4
                     : part.right() < centre.left() ? 1
                     : part.left() > centre.right() ? 3
                                                    : 2;
    return {side, part.top(), part.left()};
}

/// In the order of Qt's chain, which is that in which they were made unless a panel says otherwise.
QWidgetList widgetsIn(const QWidget& holder)
{
    QWidgetList widgets;
    QWidget* window = holder.window();
    for (QWidget* widget = window->nextInFocusChain(); widget != window; widget = widget->nextInFocusChain())
        if (holder.isAncestorOf(widget))
            widgets << widget;
    return widgets;
}

bool isTabStop(const QWidget* widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && widget->isEnabled() &&
           widget->isVisible();
}

void enterPanel(QWidget& panel)
{
    if (qobject_cast<QDockWidget*>(&panel))
        panel.raise();
    if (panel.isWindow() || !panel.isActiveWindow())
        panel.activateWindow();
    const QWidgetList widgets = widgetsIn(panel);
    const auto first = std::ranges::find_if(widgets, isTabStop);
    (first != widgets.end() ? *first : &panel)->setFocus(Qt::TabFocusReason);
}

/// The map, the docks that are open, whether in front or not, and the timeline.
void enterNextPanel(MainWindow& window, QWidget& timeline, int direction)
{
    QWidgetList panels{&window.map()};
    for (const Qt::DockWidgetArea area :
         {Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea, Qt::LeftDockWidgetArea, Qt::TopDockWidgetArea}) {
        for (QDockWidget* dock : window.docks())
            if (!dock->isHidden() && window.dockWidgetArea(dock) == area)
                panels << dock;
    }
    panels << &timeline;
    const auto here = std::ranges::find_if(
        panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype next = here == panels.end() ? 0 : here - panels.begin() + direction + panels.size();
    enterPanel(*panels[next % panels.size()]);
}

/// Lies over the edge of its parent. The style's own mark is faint, and many widgets have none.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& around) : QWidget(&around)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(around.size());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QPalette colors = QApplication::palette();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(legibleOn(colors.color(QPalette::Window), colors.color(QPalette::Highlight)), 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 2, 2);
    }
};

/// Rings what was reached by keyboard. Space plays, except on a button or a list that has the ring: there it
/// is the only way to press.
class KeyboardFocus : public QObject {
public:
    explicit KeyboardFocus(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (!watched->isWidgetType())
            return false;
        auto& widget = static_cast<QWidget&>(*watched);
        const bool ringed = ring_ && ring_->parent() == watched;
        switch (event->type()) {
        case QEvent::FocusIn: {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            // Menus only borrow the focus.
            if (!ringed && !qobject_cast<QMenuBar*>(watched) && !qobject_cast<QMenu*>(watched))
                moveRing(reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ? &widget
                                                                                          : nullptr);
            break;
        }
        case QEvent::MouseButtonPress: moveRing(nullptr); break;
        case QEvent::Resize:
            if (ringed)
                ring_->resize(widget.size());
            break;
        case QEvent::ShortcutOverride:
            if (ringed && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
                (qobject_cast<QAbstractButton*>(watched) || qobject_cast<QAbstractItemView*>(watched))) {
                event->accept();
                return true;
            }
            break;
        default: break;
        }
        return false;
    }

private:
    void moveRing(QWidget* to)
    {
        // The focus may be moving because Qt is going through the very list of children that holds the ring.
        if (ring_) {
            ring_->hide();
            ring_->deleteLater();
        }
        ring_ = to && to->isVisible() ? new FocusRing(*to) : nullptr;
    }

    QPointer<QWidget> ring_; // Events still come while it is only a QWidget, half destroyed.
};

} // namespace

/// Qt's own order is that of making, and leads through docks that are out of sight behind a tab.
bool MainWindow::focusNextPrevChild(bool next)
{
    QWidgetList widgets = widgetsIn(*this);
    QWidget* focused = focusWidget();
    widgets.removeIf([&](const QWidget* widget) {
        return widget != focused && !(isTabStop(widget) && isOnShow(partHolding(*widget)));
    });
    if (widgets.isEmpty())
        return false;
    std::ranges::stable_sort(widgets, {}, [this](const QWidget* widget) {
        return readingPlace(partHolding(*widget).geometry(), centralWidget()->geometry());
    });
    const qsizetype index = widgets.indexOf(focused) + (next ? 1 : widgets.size() - 1);
    widgets[std::max<qsizetype>(index, 0) % widgets.size()]->setFocus(next ? Qt::TabFocusReason
                                                                           : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::enterDock(const QString& name)
{
    showDock(name);
    enterPanel(
        *std::ranges::find(docks_, name, [](const DockHome& home) { return home.dock->objectName(); })->dock);
}

void addKeyboardFocus(MainWindow& window, QWidget& timeline)
{
    new KeyboardFocus(&window);
    for (QDockWidget* dock : window.docks())
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, [dock](bool shown) {
            if (shown)
                enterPanel(*dock);
        });
    auto* separator = new QAction(&window);
    separator->setSeparator(true);
    window.addToMenu(Menu::ViewDocks, separator);
    window.addCommand(Menu::ViewDocks, "nextPanel", MainWindow::tr("&Next Panel"),
                      MainWindow::tr("Give the keyboard to the next panel, and bring it to the front."),
                      Qt::Key_F6, [&window, &timeline] { enterNextPanel(window, timeline, 1); });
    window.addCommand(Menu::ViewDocks, "previousPanel", MainWindow::tr("Pre&vious Panel"),
                      MainWindow::tr("Give the keyboard to the panel before, and bring it to the front."),
                      Qt::SHIFT | Qt::Key_F6, [&window, &timeline] { enterNextPanel(window, timeline, -1); });
}

} // namespace warren
