// Drives the real window with mouse and key events. What cannot be done throws, which fails the test.
#pragma once

#include "app/window/files/saver.h"
#include "app/window/main_window.h"
#include "widgets/map/map_view.h"

#include <QTemporaryDir>

#include <stdexcept>

namespace warren::test {

/// Throws if it has not come true within a minute.
void waitUntil(const std::function<bool()>& condition, const char* what = "a condition");

/// Replaces the text of a line edit, a spin box or an editable combo box.
void typeInto(QWidget& field, const QString& text);
/// Clicks the visible button with this text, less its ampersand, or with this object name.
void clickButton(QWidget& within, const QString& textOrName);

/// A 1280x720 window, paused. Each action returns once the window has caught up with it.
class Driver {
public:
    /// A shipped scenario's name or a file.
    explicit Driver(const QString& source, HistoryOptions options = {});
    explicit Driver(const DesignPtr& design, HistoryOptions options = {});

    MainWindow& window() { return window_; }
    Document& document() { return window_.document(); }
    MapView& map() { return window_.map(); }
    const Frame& frame() { return *document().frame(); }
    /// In a folder that lasts as long as the driver.
    QString pathTo(const QString& name) const { return folder_.filePath(name); }

    /// By object name, or the first of its type.
    template <class T>
    T& find(const QString& name = {})
    {
        if (T* found = window_.findChild<T*>(name))
            return *found;
        throw std::runtime_error("the window has no " + name.toStdString());
    }

    /// Waits for the worker, and for the window's jobs.
    void settle();
    /// Clicks a command's toolbar button or, if it has none in view, its menu entry.
    void choose(const QString& command);
    /// To whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    QPoint pixelOf(Point cell);
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    /// With the left button, through each cell in turn.
    void drag(const std::vector<Point>& cells, Qt::KeyboardModifiers modifiers = {});
    void turnWheel(QPoint pixel, int notches);
    /// Plays flat out, and pauses at exactly this later tick.
    void playTo(Tick tick);

    /// Waits for a modal dialog.
    QWidget& dialog();
    /// Types the path into the file dialog that is open, or about to.
    void chooseFile(const QString& path);
    /// Closes the error that is shown, or about to be, and returns its text.
    QString dismissError();

    /// A copy of the world at the playhead.
    World world();
    std::string hash() { return hashOf(world()); }

private:
    Driver(OpenedDocument opened, HistoryOptions options);

    QTemporaryDir folder_;
    MainWindow window_;
};

} // namespace warren::test
