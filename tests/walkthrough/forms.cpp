#include "tests/walkthrough/forms.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace warren::test {
namespace {

void pickWord(Driver& driver, QWidget& button, const QString& name)
{
    QTest::mouseClick(&button, Qt::LeftButton);
    QWidget* picker = QApplication::activePopupWidget();
    auto* list = picker ? picker->findChild<QTreeWidget*>() : nullptr;
    const QTreeWidgetItem* row = list ? list->findItems(name, Qt::MatchExactly).value(0) : nullptr;
    if (!row)
        throw std::runtime_error("there is no word " + name.toStdString());
    list->scrollToItem(row);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
    driver.settle();
}

} // namespace

void showEditorTab(Driver& driver, const QString& caption)
{
    driver.choose("editSpecies");
    QTabBar* tabs = driver.find<QTabWidget>("speciesTabs").tabBar();
    for (int tab = 0; tab < tabs->count(); ++tab)
        if (tabs->tabText(tab).startsWith(caption))
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    driver.settle();
}

void openRule(Driver& driver, int row)
{
    showEditorTab(driver, "Rules");
    auto& rules = driver.find<QListWidget>("rules");
    QTest::mouseClick(rules.viewport(), Qt::LeftButton, {}, rules.visualItemRect(rules.item(row)).center());
    QTest::keyClick(&rules, Qt::Key_Return);
    driver.settle();
}

QWidget& shownPart(QWidget& within, const QString& name)
{
    QList<QWidget*> parts = within.findChildren<QWidget*>(name);
    parts.removeIf([](const QWidget* part) { return !part->isVisible(); });
    if (parts.empty())
        throw std::runtime_error("nothing in view is named " + name.toStdString());
    return *parts.back();
}

void pickFromMenu(Driver& driver, QWidget& button, const QString& entry)
{
    if (const auto* tool = qobject_cast<QToolButton*>(&button); tool && !tool->menu())
        return pickWord(driver, button, entry);
    bool picked = false;
    // The click returns only when the menu has closed.
    QTimer::singleShot(0, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu)
            return;
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(
            actions, entry, [](const QAction* action) { return action->text().remove('&'); });
        picked = found != actions.end();
        if (picked)
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        else
            menu->close();
    });
    QTest::mouseClick(&button, Qt::LeftButton);
    driver.settle();
    if (!picked)
        throw std::runtime_error("the menu has no " + entry.toStdString());
}

void fillIn(Driver& driver, QWidget& within, const QString& key, const QString& text)
{
    auto* line = shownPart(within, key + "Field").findChild<QLineEdit*>();
    typeInto(*line, text);
    QTest::keyClick(line, Qt::Key_Return);
    driver.settle();
}

void dragWithin(Driver& driver, QWidget& widget, QPoint from, QPoint to)
{
    constexpr int kSteps = 4;
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (int step = 1; step <= kSteps; ++step) {
        const QPoint pixel = from + (to - from) * step / kSteps;
        QMouseEvent move(QEvent::MouseMove, pixel, widget.mapToGlobal(pixel), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(&widget, &move);
        driver.settle();
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    driver.settle();
}

} // namespace warren::test
