#include "app/window/launch.h"

#include "app/commands/common/source_options.h"
#include "app/window/files/recovery_dialog.h"
#include "app/window/main_window.h"
#include "core/formats/art/autotiler.h"
#include "widgets/panels/theme.h"

#include <QApplication>
#include <QIcon>
#include <QScreen>

#include <algorithm>
#include <array>

namespace warren {

int runWindow(int& argc, char** argv, const std::string& source, const std::string& tileset, bool play)
{
    OpenedDocument opened = openDocument(source.empty() ? "dwarf-halls" : source);
    if (!tileset.empty()) {
        const DesignPtr design = withTilesetOption(opened.history.simulation().design(), tileset);
        if (const TilesetChoice* choice = tilesetChoiceOf(*design))
            openTileset(choice->path); // The window asks about colours, but a broken file is refused here.
        opened.history.apply(design, "Tileset");
    }
    // Qt would abort, and advise installing the program again.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty))
        throw std::runtime_error(
            "there is no display for the window; 'warren --help' lists the commands that need none");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("warren");
    QApplication::setApplicationName("warren");
    QApplication::setApplicationVersion(WARREN_VERSION);
    QApplication::setDesktopFileName("org.example.Warren");
    QApplication::setWindowIcon(QIcon(":/resources/icons/warren.svg"));
    installStyle();

    MainWindow window(std::move(opened));
    // A window as tall as the screen leaves no room for its title bar, which would push its foot out of
    // sight.
    if (window.height() >= window.screen()->availableSize().height())
        window.setWindowState(Qt::WindowMaximized);
    window.show();
    window.document().setPlaying(play || source.empty());
    offerRecovery(window);
    return QApplication::exec();
}

} // namespace warren
