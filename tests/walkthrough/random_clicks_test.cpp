// Clicks, drags and types at random all over the window, and then checks that the run still makes sense.
// WARREN_CLICKS sets how many times, and WARREN_CLICK_SEED which sequence.
#include "core/files/design_files.h"
#include "core/files/snapshot.h"
#include "core/world/random.h"
#include "tests/support/test.h"
#include "tests/walkthrough/driver.h"

#include <QtWidgets>

using namespace warren;
using namespace warren::test;

namespace {

class Fidget {
public:
    Fidget(Driver& driver, std::uint64_t seed) : driver_(driver), random_(seed)
    {
        // A button's menu, and some of Qt's own dialogs, do not return until they are closed.
        unstick_.callOnTimeout([] {
            for (QWidget* front : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
                if (front)
                    return dismiss(*front);
        });
    }

    void actOnce()
    {
        unstick_.start(100);
        QWidget* front = QApplication::activePopupWidget();
        front = front ? front : QApplication::activeModalWidget();
        // Files and the manual's links lead outside the program.
        if (front &&
            (qobject_cast<QFileDialog*>(front) || qobject_cast<QMenu*>(front) || random_.below(6) == 0))
            dismiss(*front);
        else if (front)
            poke(*front);
        else if (const int kind = random_.below(10); kind < 3)
            chooseCommand();
        else if (kind < 5)
            useWidget(driver_.map());
        else
            poke(*pick(windows()));
    }

    void dismissAll()
    {
        for (QWidget* widget : QApplication::topLevelWidgets())
            if (widget != &driver_.window() && widget->isVisible())
                dismiss(*widget);
    }

private:
    template <class T>
    T pick(const QList<T>& items)
    {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    static void dismiss(QWidget& widget)
    {
        if (const auto* box = qobject_cast<QMessageBox*>(&widget))
            qInfo().noquote() << "shown:" << box->text();
        widget.close();
    }

    QWidgetList windows()
    {
        QWidgetList found{&driver_.window(), &driver_.window()};
        for (QWidget* widget : driver_.window().findChildren<QWidget*>())
            if (widget->isWindow() && widget->isVisible() && widget->windowType() != Qt::ToolTip)
                found << widget;
        return found;
    }

    void chooseCommand()
    {
        QList<QAction*> commands;
        for (const QMenu* menu : driver_.window().menuBar()->findChildren<QMenu*>())
            commands << menu->actions();
        QAction* command = pick(commands);
        if (command->isEnabled() && !command->menu() && !command->isSeparator() &&
            command->objectName() != "quit" && command->objectName() != "showManual")
            command->trigger();
    }

    void poke(QWidget& window)
    {
        QWidgetList widgets{&window};
        for (QWidget* widget : window.findChildren<QWidget*>())
            if (widget->isVisible() && widget->isEnabled() && widget->window() == &window &&
                !widget->size().isEmpty() && !widget->layout() && !qobject_cast<QMenuBar*>(widget) &&
                !qobject_cast<QSizeGrip*>(widget) &&
                widget->objectName() != "size") // The largest levels would take minutes.
                widgets << widget;
        useWidget(*pick(widgets));
    }

    void useWidget(QWidget& widget)
    {
        const auto somewhere = [&] {
            return QPoint(random_.below(widget.width()), random_.below(widget.height()));
        };
        const QPoint from = somewhere();
        const QPoint to = random_.below(3) == 0 ? somewhere() : from;
        const auto modifiers = pick<Qt::KeyboardModifiers>({{}, {}, {}, Qt::ShiftModifier});
        const int kind = random_.below(8);
        if (kind == 0 && &widget == &driver_.map()) {
            QWheelEvent wheel(from, widget.mapToGlobal(from), {}, {0, 120 * random_.in({-4, 4})}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(&widget, &wheel);
        } else if (kind < 3) {
            QTest::keyClick(&widget,
                            pick<Qt::Key>({Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right,
                                           Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Space,
                                           Qt::Key_Period, Qt::Key_Comma, Qt::Key_2, Qt::Key_Tab}),
                            modifiers);
        } else {
            const QPointer<QWidget> target = &widget;
            QTest::mousePress(target, Qt::LeftButton, modifiers, from);
            // Moving with a button down would start a drag and drop in a list, which waits for a real mouse.
            if (target == &driver_.map())
                QTest::mouseMove(target, to);
            if (target)
                QTest::mouseRelease(target, Qt::LeftButton, modifiers, to);
        }
    }

    Driver& driver_;
    Random random_;
    QTimer unstick_;
};

} // namespace

class RandomClicksTest : public QObject {
    Q_OBJECT

private slots:
    void theRunStillReplaysAndSaves()
    {
        const int clicks =
            qEnvironmentVariableIsSet("WARREN_CLICKS") ? qEnvironmentVariableIntValue("WARREN_CLICKS") : 400;
        Driver driver(openDesign("dwarf-halls", {.size = Size{64, 48}}));
        driver.playTo(600);
        Fidget fidget(driver, qEnvironmentVariableIntValue("WARREN_CLICK_SEED"));
        for (int click = 0; click < clicks; ++click) {
            fidget.actOnce();
            QTest::qWait(click % 8 == 0 ? 5 : 0);
        }
        fidget.dismissAll();
        driver.document().setPlaying(false);

        std::vector<std::string> hashes;
        driver.document().ask(
            this,
            [](History& history) {
                History reopened(parseSnapshot(snapshotBytes(history.recording())));
                std::vector found{hashOf(history.simulation().world()),
                                  hashOf(reopened.simulation().world())};
                // Past every edit of the tick, which the playhead itself may not be.
                const Tick last = history.lastTick();
                reopened.seek(last);
                found.push_back(hashOf(reopened.simulation().world()));
                history.replay(history.firstTick(), last, [&](Simulation& simulation) {
                    if (simulation.tick() == last)
                        found.push_back(hashOf(simulation.world()));
                    return true;
                });
                return found;
            },
            [&](std::vector<std::string> found) { hashes = std::move(found); }, IfReplaced::Answer);
        waitUntil([&] { return !hashes.empty(); }, "the replay");
        QCOMPARE(hashes.size(), 4);
        QCOMPARE(hashes[0], hashes[1]);
        QCOMPARE(hashes[2], hashes[3]);
    }
};

WARREN_TEST(RandomClicksTest)
#include "random_clicks_test.moc"
