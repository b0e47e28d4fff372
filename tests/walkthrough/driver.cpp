#include "tests/walkthrough/driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QToolButton>

namespace warren::test {
namespace {

/// Each window starts as on a first launch.
OpenedDocument withFreshSettings(OpenedDocument opened)
{
    QSettings().clear();
    return opened;
}

} // namespace

void waitUntil(const std::function<bool()>& condition, const char* what)
{
    for (const QDeadlineTimer deadline(60'000); !condition(); QTest::qWait(1))
        if (deadline.hasExpired())
            throw std::runtime_error(std::string("waited in vain for ") + what);
}

void typeInto(QWidget& field, const QString& text)
{
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, QString(character), {});
}

void clickButton(QWidget& within, const QString& textOrName)
{
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() &&
            (button->text().remove('&') == textOrName || button->objectName() == textOrName)) {
            // A check box takes clicks only on its box and text.
            QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
            return;
        }
    }
    throw std::runtime_error("there is no button to click for " + textOrName.toStdString());
}

Driver::Driver(const QString& source, HistoryOptions options)
    : Driver(openDocument(source.toStdString(), options), options)
{
}

Driver::Driver(const DesignPtr& design, HistoryOptions options)
    : Driver(withoutFiles(History(design, options)), options)
{
}

Driver::Driver(OpenedDocument opened, HistoryOptions options)
    : window_(withFreshSettings(std::move(opened)), options)
{
    window_.resize(1280, 720);
    window_.resetLayout();
    window_.show();
    window_.activateWindow();
    waitUntil([&] { return window_.isActiveWindow() && map().scene(); }, "the first frame");
    settle();
}

void Driver::settle()
{
    QTest::qWait(0);
    // While it plays, there is always another question on its way.
    waitUntil([&] { return !window_.isBusy() && (document().isPlaying() || document().isSettled()); },
              "the window to settle");
    const auto hasFocus = [] {
        return QApplication::activeWindow() && QApplication::activeWindow()->isVisible();
    };
    if (!hasFocus() && !QApplication::activeModalWidget() && window_.isVisible()) {
        window_.activateWindow(); // No window manager does so when a dialog or a menu closes.
        waitUntil([&] { return hasFocus() || !window_.isVisible(); }, "the focus");
    }
}

void Driver::choose(const QString& command)
{
    auto& action = find<QAction>(command);
    if (!action.isEnabled())
        throw std::runtime_error(command.toStdString() + " is disabled");
    QToolButton* button = nullptr;
    QMenu* menu = nullptr;
    for (QObject* holder : action.associatedObjects()) {
        if (auto* candidate = qobject_cast<QToolButton*>(holder); candidate && candidate->isVisible())
            button = candidate;
        menu = menu ? menu : qobject_cast<QMenu*>(holder);
    }
    if (button) {
        QTest::mouseClick(button, Qt::LeftButton);
    } else if (menu) {
        menu->popup(window_.pos());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&action).center());
    } else {
        throw std::runtime_error(command.toStdString() + " has no button and no menu entry");
    }
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window_, key, modifiers);
    settle();
}

QPoint Driver::pixelOf(Point cell)
{
    const QPointF centre = map().camera().pixelsOf(cell).center();
    return {static_cast<int>(centre.x()), static_cast<int>(centre.y())};
}

void Driver::click(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&map(), button, modifiers, pixelOf(cell));
    settle();
}

void Driver::drag(const std::vector<Point>& cells, Qt::KeyboardModifiers modifiers)
{
    std::vector<QPoint> pixels; // Worked out first, since the drag may pan.
    pixels.reserve(cells.size());
    for (const Point cell : cells)
        pixels.push_back(pixelOf(cell));
    QTest::mousePress(&map(), Qt::LeftButton, modifiers, pixels.front());
    for (const QPoint pixel : pixels) {
        QMouseEvent move(QEvent::MouseMove, pixel, map().mapToGlobal(pixel), Qt::NoButton, Qt::LeftButton,
                         modifiers);
        QApplication::sendEvent(&map(), &move);
    }
    QTest::mouseRelease(&map(), Qt::LeftButton, modifiers, pixels.back());
    settle();
}

void Driver::turnWheel(QPoint pixel, int notches)
{
    QWheelEvent wheel(pixel, map().mapToGlobal(pixel), {}, {0, 120 * notches}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&map(), &wheel);
    settle();
}

void Driver::playTo(Tick tick)
{
    const double speed = document().speed();
    document().setBrake(
        "test", [tick](History& history) { return QString(history.tick() >= tick ? "Arrived." : ""); });
    document().setSpeed(kFlatOut);
    choose("play");
    waitUntil([&] { return !document().isPlaying(); }, "the run to arrive");
    document().setBrake("test", {});
    document().setSpeed(speed);
    find<QWidget>("notice").hide();
    settle();
}

QWidget& Driver::dialog()
{
    waitUntil([&] { return window_.isVisible() && QApplication::activeModalWidget() != nullptr; },
              "a dialog");
    return *QApplication::activeModalWidget();
}

void Driver::chooseFile(const QString& path)
{
    waitUntil([] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; },
              "a file dialog");
    auto* name = dialog().findChild<QLineEdit*>("fileNameEdit");
    name->setText(path); // Typing would bring up completions.
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

QString Driver::dismissError()
{
    waitUntil([&] { return dialog().objectName() == "error"; }, "an error");
    QString text = static_cast<QMessageBox&>(dialog()).text();
    clickButton(dialog(), "OK");
    settle();
    return text;
}

World Driver::world()
{
    std::optional<World> copy;
    document().ask(
        &window_, [](History& history) { return history.simulation().world(); },
        [&](World world) { copy = std::move(world); });
    waitUntil([&] { return copy.has_value(); }, "the world");
    return std::move(copy).value_or(World());
}

} // namespace warren::test
