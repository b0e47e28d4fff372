// The manual, the list of shortcuts, and what Warren is.
#include "app/window/features.h"
#include "widgets/panels/manual.h"

#include <QDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace warren {
namespace {

QString shortcutRow(const QString& keys, const QString& does)
{
    return "<tr><td width=190><b>" + keys.toHtmlEscaped() + "</b></td><td>" + does.toHtmlEscaped() +
           "</td></tr>";
}

/// An entry of a submenu is named with it, as in "Export > Level".
QString shortcutRows(const QMenu& menu, const QString& path = {})
{
    QString rows;
    for (const QAction* action : menu.actions()) {
        const QString name = path + action->iconText().remove(QChar(u'…'));
        if (action->menu())
            rows += shortcutRows(*action->menu(), name + " > ");
        else if (!action->shortcut().isEmpty())
            rows += shortcutRow(action->shortcut().toString(QKeySequence::NativeText), name);
    }
    return rows;
}

void showShortcuts(MainWindow& window)
{
    const auto section = [](const QString& title, const QString& rows) {
        return rows.isEmpty() ? rows : "<h3>" + title + "</h3><table cellspacing=3>" + rows + "</table>";
    };
    QString page = section(
        MainWindow::tr("On the map"),
        shortcutRow(MainWindow::tr("Wheel, or pinch"), MainWindow::tr("Zoom about the cursor")) +
            shortcutRow(MainWindow::tr("Drag, or arrows"),
                        MainWindow::tr("Pan; the middle button pans with any tool")) +
            shortcutRow(MainWindow::tr("Click"),
                        MainWindow::tr("Inspect; the right button looks under a creature")) +
            shortcutRow(MainWindow::tr("Shift+drag"), MainWindow::tr("Select an area to export or copy")) +
            shortcutRow(MainWindow::tr("Shift+arrows, Enter"),
                        MainWindow::tr("Move the selected cell, and use the tool on it")) +
            shortcutRow(MainWindow::tr("Menu, or Shift+F10"),
                        MainWindow::tr("Right-click the selected cell")) +
            shortcutRow(MainWindow::tr("Esc"), MainWindow::tr("Let go of the selection")));
    page += section(
        MainWindow::tr("On the timeline"),
        shortcutRow(MainWindow::tr("Left, Right"),
                    MainWindow::tr("Step a tick; with Ctrl, to the next mark")) +
            shortcutRow(MainWindow::tr("Page Up, Page Down"), MainWindow::tr("Go a tenth of the run")) +
            shortcutRow(MainWindow::tr("Home, End"), MainWindow::tr("Go to the first or the last tick")));
    for (const QAction* menu : window.menuBar()->actions())
        page += section(menu->iconText(), shortcutRows(*menu->menu()));

    auto* dialog = new QDialog(&window);
    auto* browser = new QTextBrowser;
    dialog->setObjectName("shortcutList");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(MainWindow::tr("Shortcuts"));
    browser->setHtml(page);
    (new QVBoxLayout(dialog))->addWidget(browser);
    dialog->resize(600, 620);
    dialog->show();
}

void showManual(Manual* manual)
{
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void showAbout(MainWindow& window)
{
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, MainWindow::tr("About Warren"),
        MainWindow::tr("<h3>Warren %1</h3><p>Creatures dig a dungeon, and an ecosystem lives in it.</p>"
                       "<p>Free software under the GNU General Public License, version 3 or later, with no "
                       "warranty.</p>")
            .arg(WARREN_VERSION),
        QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void addHelp(MainWindow& window)
{
    window.addCommand(
        Menu::Help, "showManual", MainWindow::tr("&Manual"), MainWindow::tr("Read how Warren works."),
        Qt::Key_F1, [manual = madeOnce([&window] { return new Manual(&window); })] { showManual(manual()); });
    window.addCommand(Menu::Help, "shortcuts", MainWindow::tr("&Shortcuts"),
                      MainWindow::tr("List the keys and what the mouse does."), Qt::CTRL | Qt::Key_Slash,
                      [&window] { showShortcuts(window); });
    window.addCommand(Menu::Help, "about", MainWindow::tr("&About Warren"),
                      MainWindow::tr("The version and the licence."), {}, [&window] { showAbout(window); });
}

} // namespace warren
