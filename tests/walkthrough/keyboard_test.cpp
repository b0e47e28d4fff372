// The window by keyboard alone: every panel is reached, the focus is always in sight, and shortcuts work.
#include "core/saving/snapshot.h"
#include "tests/support/test.h"
#include "tests/walkthrough/driver.h"

#include <QtWidgets>

using namespace warren;
using namespace warren::test;

namespace {

/// The name of the dock that has the focus, or else of the widget.
QString placeOfFocus()
{
    const QWidget* focused = QApplication::focusWidget();
    for (const QWidget* holder = focused; holder; holder = holder->parentWidget())
        if (qobject_cast<const QDockWidget*>(holder))
            return holder->objectName();
    return focused ? focused->objectName() : QString();
}

bool focusIsRingedAndInSight()
{
    const QWidget* focused = QApplication::focusWidget();
    const auto rings = focused->findChildren<QWidget*>("focusRing", Qt::FindDirectChildrenOnly);
    return std::ranges::any_of(rings, [](const QWidget* ring) { return !ring->visibleRegion().isEmpty(); });
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void f6ReachesEveryDock()
    {
        Driver driver("auto-farm");
        QStringList expected{"map", "timeline"};
        for (QDockWidget* dock : driver.window().findChildren<QDockWidget*>()) {
            expected << dock->objectName();
            if (dock->isHidden()) {
                dock->toggleViewAction()->trigger();
                QCOMPARE(placeOfFocus(), dock->objectName());
            }
        }
        QStringList reached;
        for (qsizetype press = 0; press < expected.size(); ++press) {
            driver.press(Qt::Key_F6);
            reached << placeOfFocus();
            QVERIFY2(focusIsRingedAndInSight(), qPrintable(reached.back()));
        }
        driver.press(Qt::Key_F6, Qt::ShiftModifier);
        QCOMPARE(placeOfFocus(), reached[reached.size() - 2]);
        reached.sort();
        expected.sort();
        QCOMPARE(reached, expected);
    }

    void tabGoesRoundAsTheWindowReads()
    {
        Driver driver("dwarf-halls");
        QStringList places;
        for (int press = 0; press < 60 && !places.contains("map"); ++press) {
            driver.press(Qt::Key_Tab);
            QVERIFY2(focusIsRingedAndInSight(), QApplication::focusWidget()->metaObject()->className());
            places << placeOfFocus();
        }
        places.removeAll(QString());
        places.removeDuplicates();
        QCOMPARE(places,
                 QStringList({"inspector", "charts", "timeline", "speed", "seed", "size", "species", "map"}));
        driver.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(placeOfFocus(), "species");

        for (QWidget* widget : QWidgetList{driver.window().menuBar(), QApplication::focusWidget()})
            widget->setFocus(Qt::MenuBarFocusReason);
        QVERIFY(focusIsRingedAndInSight());
        driver.press(Qt::Key_Space);
        QVERIFY(!driver.document().isPlaying());
        QCOMPARE(driver.document().hiddenSpecies().count(), 1);
    }

    /// Off screen, a closed menu stays the active window, which no shortcut reaches, until the driver steps
    /// in.
    void controlSSavesAfterAMenuOrADialog()
    {
        Driver driver("dwarves");
        const QString path = driver.pathTo("run.warren");
        driver.choose("toEnd");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        driver.chooseFile(path);
        driver.playTo(7);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(openSnapshot(path.toStdString()).tick(), 7);
    }
};

WARREN_TEST(KeyboardTest)
#include "keyboard_test.moc"
