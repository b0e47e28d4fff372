#include "tests/walkthrough/fidget.h"

#include "widgets/document/refresher.h"

#include <QTest>
#include <QtWidgets>

namespace warren::test {
namespace {

QWidget* menuOrDialogInFront()
{
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::activeModalWidget();
}

void dismiss(QWidget& widget)
{
    if (const auto* box = qobject_cast<QMessageBox*>(&widget); box && box->objectName() == "error")
        qInfo().noquote() << "shown:" << box->text();
    if (!widget.close())
        static_cast<QDialog&>(widget).reject(); // A question with no way to cancel.
}

/// With those of its submenus. The manual's links lead outside the program.
QList<QAction*> commandsOf(const QWidget& menu)
{
    QList<QAction*> commands;
    for (QAction* action : menu.actions()) {
        if (QMenu* inner = action->menu()) {
            emit inner->aboutToShow();
            commands << commandsOf(*inner);
        } else if (action->isEnabled() && !action->isSeparator() && action->objectName() != "quit" &&
                   action->objectName() != "showManual") {
            commands << action;
        }
    }
    return commands;
}

bool isWorthPoking(const QWidget& widget)
{
    const bool inert = widget.layout() || qobject_cast<const QLabel*>(&widget) ||
                       qobject_cast<const QMenuBar*>(&widget) || qobject_cast<const QSizeGrip*>(&widget) ||
                       widget.testAttribute(Qt::WA_TransparentForMouseEvents);
    // The largest levels would take minutes.
    const bool sizes = widget.objectName() == "size" || widget.parentWidget()->objectName() == "size";
    return !inert && !sizes && widget.isEnabled() && isOnShow(widget);
}

} // namespace

Fidget::Fidget(Driver& driver, std::uint64_t seed) : driver_(driver), random_(seed)
{
    // A button's menu, and some of Qt's own dialogs, do not return until they are closed.
    whileHeldUp_.setInterval(5);
    whileHeldUp_.callOnTimeout([this] {
        QWidget* front = menuOrDialogInFront();
        if (front && qobject_cast<QMenu*>(front))
            answer(*front);
        else if (front)
            dismiss(*front);
    });
}

void Fidget::act(QWidget* within)
{
    whileHeldUp_.start();
    if (QWidget* front = menuOrDialogInFront()) {
        answer(*front);
    } else if (within) {
        poke(*within);
    } else if (const int kind = below(10); kind < 2) {
        chooseCommand();
    } else if (kind < 4) {
        poke(driver_.map());
    } else {
        QWidgetList windows{&driver_.window(), &driver_.window()};
        for (QWidget* widget : driver_.window().findChildren<QWidget*>())
            if (widget->isWindow() && widget->isVisible() && widget->windowType() != Qt::ToolTip)
                windows << widget;
        poke(*pick(windows));
    }
    whileHeldUp_.stop();
    QTest::qWait(below(8) == 0 ? 5 : 0);
}

void Fidget::clearTheWay()
{
    while (QWidget* front = menuOrDialogInFront())
        dismiss(*front);
}

void Fidget::answer(QWidget& front)
{
    const auto* files = qobject_cast<QFileDialog*>(&front);
    if (below(6) == 0 || (files && files->fileMode() == QFileDialog::Directory))
        return dismiss(front);
    if (files) {
        QStringList names = QDir(driver_.pathTo({})).entryList(QDir::Files);
        if (files->acceptMode() == QFileDialog::AcceptSave)
            names = {QString("file%1").arg(++filesSaved_) +
                     pick<QString>({"", "", "", ".yaml", ".svg", ".csv"})};
        if (names.isEmpty())
            return dismiss(front);
        auto* name = front.findChild<QLineEdit*>("fileNameEdit");
        name->setText(driver_.pathTo(pick(names)));
        QTest::keyClick(name, Qt::Key_Return);
    } else if (qobject_cast<QMenu*>(&front)) {
        const QList<QAction*> commands = commandsOf(front);
        if (!commands.isEmpty())
            QMetaObject::invokeMethod(pick(commands), &QAction::trigger);
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    } else {
        poke(front);
    }
}

void Fidget::chooseCommand()
{
    pick(commandsOf(*driver_.window().menuBar()))->trigger();
}

void Fidget::poke(QWidget& within)
{
    QWidgetList widgets = within.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return widget->window() != within.window() || !isWorthPoking(*widget);
    });
    QWidget& widget = *pick(widgets << &within);
    const bool isField = qobject_cast<QLineEdit*>(&widget) || qobject_cast<QPlainTextEdit*>(&widget);
    if (isField && !qobject_cast<QColorDialog*>(widget.window()) && below(2) == 0) {
        const QPointer<QWidget> field = &widget;
        if (qobject_cast<QLineEdit*>(field))
            typeInto(widget, pick<QString>({"", "0", "1", "3", "12", "0.5", "-1", "floor", "<b>&é"}));
        else
            QTest::keyClicks(field, pick<QString>({" ", "#", "1", "x: ["}));
        if (field)
            QTest::keyClick(field, pick<Qt::Key>({Qt::Key_Return, Qt::Key_Return, Qt::Key_End}));
    } else if (below(3) == 0) {
        pressKey(widget);
    } else {
        useMouse(widget);
    }
}

void Fidget::pressKey(QWidget& widget)
{
    QList<Qt::Key> keys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Return,
                        Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Space, Qt::Key_Period, Qt::Key_Comma,
                        Qt::Key_2,      Qt::Key_Tab,    Qt::Key_F6};
    // Tools, or the keeper's chores.
    for (int letter = Qt::Key_A; &widget == &driver_.map() && letter <= Qt::Key_Z; ++letter)
        keys << static_cast<Qt::Key>(letter);
    widget.setFocus();
    QTest::keyClick(&widget, pick(keys), below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
}

void Fidget::useMouse(QWidget& widget)
{
    const auto somewhere = [&] { return QPoint(below(widget.width()), below(widget.height())); };
    const QPoint from = somewhere();
    const QPoint to = below(3) == 0 ? somewhere() : from;
    const auto modifiers = below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
    const auto button = below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
    const QPointer<QWidget> target = &widget;
    if (target == &driver_.map() && below(6) == 0) {
        QWheelEvent wheel(from, widget.mapToGlobal(from), {}, {0, 120 * random_.in({-4, 4})}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&widget, &wheel);
        return;
    }
    if ((widget.focusPolicy() & Qt::ClickFocus) != 0)
        widget.setFocus(Qt::MouseFocusReason);
    if (target && below(10) == 0)
        QTest::mouseDClick(target, button, modifiers, from);
    if (target)
        QTest::mousePress(target, button, modifiers, from);
    if (target && to != from && !qobject_cast<QDockWidget*>(target)) {
        QMouseEvent move(QEvent::MouseMove, to, target->mapToGlobal(to), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(target, &move);
    }
    if (target)
        QTest::mouseRelease(target, button, modifiers, to);
}

} // namespace warren::test
