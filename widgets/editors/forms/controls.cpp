#include "widgets/editors/forms/controls.h"

#include "widgets/panels/icons.h"

#include <QEvent>
#include <QFormLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QStyleOptionToolButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

class CardFrame : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(128, 128, 128, 90));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
};

/// Its icon says that it has a menu, so it draws no arrow.
class FlatButton : public QToolButton {
protected:
    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        option->features.setFlag(QStyleOptionToolButton::HasMenu, false);
    }
};

class WheelShield : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

void collectTabStops(QWidget& widget, QWidgetList& stops);

void collectTabStops(QLayoutItem* item, QWidgetList& stops)
{
    if (!item)
        return;
    if (QWidget* widget = item->widget()) {
        collectTabStops(*widget, stops);
    } else if (const auto* form = qobject_cast<QFormLayout*>(item->layout())) {
        for (int row = 0; row < form->rowCount(); ++row)
            collectTabStops(form->itemAt(row, QFormLayout::FieldRole), stops);
    } else if (const QLayout* layout = item->layout()) {
        for (int index = 0; index < layout->count(); ++index)
            collectTabStops(layout->itemAt(index), stops);
    }
}

void collectTabStops(QWidget& widget, QWidgetList& stops)
{
    if (widget.isHidden())
        return;
    if (const auto* tabs = qobject_cast<QTabWidget*>(&widget)) {
        stops << tabs->tabBar();
        collectTabStops(*tabs->currentWidget(), stops);
    } else if (const auto* area = qobject_cast<QScrollArea*>(&widget)) {
        collectTabStops(*area->widget(), stops);
    } else if (widget.layout()) {
        collectTabStops(widget.layout(), stops);
    } else if (widget.focusPolicy() != Qt::NoFocus) {
        stops << &widget;
    }
}

} // namespace

QToolButton* smallButton(const QString& name, const QString& icon, const QString& tip)
{
    auto* button = new FlatButton;
    button->setObjectName(name);
    button->setIcon(warren::icon(icon));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QToolButton* captionedButton(const QString& name, const QString& icon, const QString& text,
                             const QString& tip)
{
    QToolButton* button = smallButton(name, icon, tip);
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

void giveMenu(QToolButton* button, const std::function<void(QMenu&)>& fill)
{
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
}

void retire(QWidget& row)
{
    row.parentWidget()->layout()->removeWidget(&row);
    for (QMenu* menu : row.findChildren<QMenu*>())
        menu->close();
    row.hide();
    row.setEnabled(false);
    row.deleteLater();
}

void ignoreWheel(QWidget* widget)
{
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new WheelShield(widget));
}

QWidget* scrolled(const QWidgetList& parts)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 6, 6, 6);
    for (QWidget* part : parts)
        layout->addWidget(part);
    layout->addStretch();
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

void tabInReadingOrder(QWidget& panel)
{
    QWidgetList stops;
    collectTabStops(panel, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

bool enterFirstField(QWidget& form)
{
    QWidgetList stops;
    collectTabStops(form, stops);
    if (!stops.empty())
        stops.front()->setFocus(Qt::TabFocusReason);
    return !stops.empty();
}

void scrollIntoView(QWidget& part)
{
    constexpr int kTimeToLayOut = 30; // Milliseconds. Each enclosing layout takes a turn of the event loop.
    QTimer::singleShot(kTimeToLayOut, &part, [&part] {
        for (QWidget* holder = &part; holder; holder = holder->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(holder))
                area->ensureWidgetVisible(&part, 0, part.fontMetrics().height() * 2);
    });
}

QWidget* cardFrame()
{
    auto* frame = new CardFrame;
    frame->setObjectName("card");
    return frame;
}

} // namespace warren
