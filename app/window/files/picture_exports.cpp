// The level as a picture, an animation, or something to paste.
#include "app/window/features.h"
#include "core/formats/level_text.h"
#include "core/history/recording.h"
#include "core/io/disk.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/file_dialogs.h"
#include "widgets/panels/picture_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace warren {
namespace {

using Still = std::pair<World, DesignPtr>;

Still stillOf(History& history)
{
    return {history.simulation().world(), history.simulation().design()};
}

std::function<void()> tellExported(MainWindow& window, const QString& path)
{
    return [&window, path] { window.showStatus(MainWindow::tr("Exported %1").arg(path)); };
}

void writePicture(const Still& still, const std::string& path, const PictureOptions& options,
                  const JobLink& link)
{
    const std::string format = extensionOf(path);
    if (format != "png" && format != "svg")
        throw InputError({path}, "a picture's name has to end in .png or .svg");
    const std::string bytes = pictureBytesFor(path, still.first, *still.second, options);
    if (!link.cancelled())
        saveFile(path, bytes);
}

void exportPicture(MainWindow& window)
{
    window.document().setPlaying(false); // The picture is of what was on screen when it was asked for.
    auto* dialog = new PictureDialog(window.map(), {}, &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog] {
        chooseFileToSave(&window, dialog->windowTitle(), window.exportName(),
                         {MainWindow::tr("PNG picture (*.png)"), MainWindow::tr("SVG drawing (*.svg)")},
                         [&window, options = dialog->options()](const QString& path) {
                             window.writeInBackground(
                                 MainWindow::tr("Drawing"), stillOf,
                                 [file = path.toStdString(), options](const Still& still, JobLink& link) {
                                     writePicture(still, file, options, link);
                                 },
                                 tellExported(window, path));
                         });
    });
    dialog->open();
}

/// With the floor in view.
using Footage = std::pair<Recording, int>;

void writeAnimation(Footage footage, const std::string& path, const PictureOptions& options,
                    const AnimationSpan& span, JobLink& link)
{
    if (extensionOf(path) != "gif")
        throw InputError({path}, "an animation's name has to end in .gif");
    const double length = std::max(span.ticks.max - span.ticks.min, 1);
    History replay(std::move(footage.first));
    replay.simulation().lookAt(footage.second);
    saveAnimation(path, std::move(replay), span, options,
                  [&](Tick tick) { return link.report(std::max(tick - span.ticks.min, 0) / length); });
}

void exportAnimation(MainWindow& window, const ChartTabs& charts)
{
    window.document().setPlaying(false);
    const Frame& frame = *window.document().frame();
    const Range ticks = charts.span().value_or(Range{frame.firstTick, frame.lastTick});
    auto* dialog = new PictureDialog(window.map(), ticks, &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog] {
        chooseFileToSave(&window, dialog->windowTitle(), window.exportName(),
                         {MainWindow::tr("Animated GIF (*.gif)")},
                         [&window, options = dialog->options(), span = dialog->span()](const QString& path) {
                             window.writeInBackground(
                                 MainWindow::tr("Animating"),
                                 [](History& history) {
                                     return Footage(history.recording(), history.simulation().floorInView());
                                 },
                                 [file = path.toStdString(), options, span](Footage footage, JobLink& link) {
                                     writeAnimation(std::move(footage), file, options, span, link);
                                 },
                                 tellExported(window, path));
                         });
    });
    dialog->open();
}

void copyPicture(MainWindow& window)
{
    const PictureOptions options{.area = window.document().selection().area,
                                 .glyphs = window.map().showsGlyphs(),
                                 .hidden = window.document().hiddenSpecies(),
                                 .tint = window.map().tint()};
    const auto picture = std::make_shared<QImage>();
    window.writeInBackground(
        MainWindow::tr("Drawing"), stillOf,
        [picture, options](const Still& still, JobLink&) {
            *picture = pictureOf(still.first, *still.second, options);
        },
        [&window, picture] {
            QGuiApplication::clipboard()->setImage(*picture);
            window.showStatus(MainWindow::tr("Copied a picture of %1 × %2 pixels")
                                  .arg(picture->width())
                                  .arg(picture->height()));
        });
}

void copyText(MainWindow& window)
{
    window.document().ask(
        &window,
        [selected = window.document().selection().area](History& history) {
            const World& world = history.simulation().world();
            const std::string whole = levelText(world, *history.simulation().design());
            const Rect area = selected.value_or(wholeOf(world.size())).within(world.size());
            std::string part;
            for (int y = area.y; y < area.y + area.height; ++y)
                part.append(whole, y * (world.size().width + 1) + area.x, area.width) += '\n';
            return QString::fromStdString(part);
        },
        [&window](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            window.showStatus(MainWindow::tr("Copied the level as text"));
        });
}

} // namespace

void addPictureExports(MainWindow& window, ChartTabs& charts)
{
    window.addCommand(Menu::FileExport, "exportPicture", MainWindow::tr("&Picture…"),
                      MainWindow::tr("Save the level, or a part of it, as PNG or SVG."), Qt::CTRL | Qt::Key_P,
                      [&window] { exportPicture(window); });
    window.addCommand(Menu::FileExport, "exportAnimation", MainWindow::tr("&Animation…"),
                      MainWindow::tr("Save a span of the run as an animated GIF."), {},
                      [&window, &charts] { exportAnimation(window, charts); });
    window.addCommand(Menu::EditClipboard, "copyPicture", MainWindow::tr("Copy P&icture"),
                      MainWindow::tr("Copy the selected area, or the whole level, as a picture."),
                      Qt::CTRL | Qt::ALT | Qt::Key_C, [&window] { copyPicture(window); });
    window.addCommand(
        Menu::EditClipboard, "copyText", MainWindow::tr("Copy as Te&xt"),
        MainWindow::tr("Copy the terrain of the selected area, or of the whole level, as text."),
        Qt::CTRL | Qt::SHIFT | Qt::Key_C, [&window] { copyText(window); });
}

} // namespace warren
