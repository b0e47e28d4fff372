#include "app/window/launch.h"

#include "app/commands/common/source_options.h"
#include "app/window/files/recovery_dialog.h"
#include "app/window/main_window.h"
#include "core/design/library.h"
#include "core/formats/art/autotiler.h"
#include "core/io/paths.h"
#include "widgets/document/worker.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/theme.h"

#include <QApplication>
#include <QIcon>
#include <QScreen>
#include <QSettings>

#include <algorithm>
#include <array>
#include <optional>

namespace warren {
namespace {

constexpr const char* kDefaultExample = "dwarf-halls";
constexpr const char* kLastWorkKey = "files/last"; // An absolute path, or the name of an example.

Launch lastWork(bool play)
{
    // It is forgotten until a window shows it, so a file that crashes Warren does so only once.
    QSettings settings;
    const std::string last = settings.value(kLastWorkKey).toString().toStdString();
    settings.remove(kLastWorkKey);
    settings.sync();

    QString notice;
    try {
        if (!last.empty()) {
            OpenedDocument opened = openDocument(last);
            const bool isExample = opened.files.path().empty();
            return {std::move(opened), play, isExample};
        }
    } catch (const std::exception& error) {
        if (isFile(last)) // It may be mended by the next launch.
            settings.setValue(kLastWorkKey, QString::fromStdString(last));
        notice = MainWindow::tr("Your last work could not be opened, so here is an example.\n%1")
                     .arg(messageOf(error));
    }
    return {openDocument(kDefaultExample), play, true, notice};
}

/// A new scenario that has not been saved leaves the last work as it was.
void rememberWork(const Document& document)
{
    const std::string& path = document.files().path();
    const Source& scenario = document.design()->sources.files.front();
    if (!path.empty() || (scenario.shipped && shippedSource(Source::Kind::Scenario, scenario.name)))
        QSettings().setValue(kLastWorkKey, QString::fromStdString(path.empty() ? scenario.name : path));
}

} // namespace

Launch prepareLaunch(const std::string& source, const std::string& tileset, bool play)
{
    if (source.empty() && tileset.empty())
        return lastWork(play);
    OpenedDocument opened = openDocument(source.empty() ? kDefaultExample : source);
    if (!tileset.empty()) {
        const DesignPtr design = withTilesetOption(opened.history.simulation().design(), tileset);
        if (const TilesetChoice* choice = tilesetChoiceOf(*design))
            openTileset(choice->path); // The window asks about colours, but a broken file is refused here.
        opened.history.apply(design, "Tileset");
    }
    return {std::move(opened), play, source.empty()};
}

std::unique_ptr<MainWindow> openWindow(Launch launch)
{
    auto window = std::make_unique<MainWindow>(std::move(launch.opened));
    Document& document = window->document();
    // A window as tall as the screen leaves no room for its title bar, which would push its foot out of
    // sight.
    if (window->height() >= window->screen()->availableSize().height())
        window->setWindowState(Qt::WindowMaximized);
    window->show();

    const bool waitsForPlayer = isGame(*document.frame());
    document.setPlaying(launch.plays || (launch.isExample && !waitsForPlayer));
    if (document.isPlaying() && !waitsForPlayer)
        window->map().startAutoCamera();
    if (!launch.notice.isEmpty())
        window->showNotice(launch.notice);
    offerRecovery(*window);

    const auto remember = [&document] { rememberWork(document); };
    QObject::connect(&document, &Document::opened, window.get(), remember);
    QObject::connect(window.get(), &MainWindow::fileUsed, window.get(), remember);
    if (launch.notice.isEmpty())
        remember();
    return window;
}

int runWindow(int& argc, char** argv, const std::string& source, const std::string& tileset, bool play)
{
    // A bad source is refused before a display is needed.
    std::optional<Launch> launch;
    if (!source.empty() || !tileset.empty())
        launch = prepareLaunch(source, tileset, play);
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

    const auto window = openWindow(launch ? std::move(*launch) : lastWork(play));
    return QApplication::exec();
}

} // namespace warren
