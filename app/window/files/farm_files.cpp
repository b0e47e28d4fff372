// A farm's files: orders to use on another level, and the moves of a game.
#include "app/window/features.h"
#include "core/farm/plan.h"
#include "core/farm/play/moves_writing.h"
#include "core/farm/play/order_edits.h"
#include "core/history/recording.h"
#include "core/io/disk.h"
#include "widgets/panels/file_dialogs.h"

namespace warren {
namespace {

void enableWhile(MainWindow& window, QAction* action, bool (*holds)(const FarmPlan&))
{
    const auto enable = [&window, action, holds] {
        const FarmPlan* plan = farmPlanOf(*window.document().design());
        action->setEnabled(plan && holds(*plan));
    };
    QObject::connect(&window.document(), &Document::designChanged, action, enable);
    enable();
}

void addOrdersFiles(MainWindow& window)
{
    const QStringList filters{MainWindow::tr("Orders (*.yaml *.yml)")};
    const auto guarded = [&window](auto work) {
        return [&window, work](const QString& path) {
            try {
                work(*window.document().design(), path);
            } catch (const std::exception& error) {
                window.showError(error.what());
            }
        };
    };
    const auto load = guarded([&window](const Design& design, const QString& path) {
        window.document().apply(withOrdersFile(design, path.toStdString()), MainWindow::tr("Load orders"));
        window.showDock("farm");
    });
    const auto save = guarded([&window](const Design& design, const QString& path) {
        saveFile(path.toStdString(), ordersText(design));
        window.showStatus(MainWindow::tr("Saved %1").arg(path));
    });
    const QList<QAction*> actions{
        window.addCommand(
            Menu::Farm, "loadOrders", MainWindow::tr("&Load Orders…"),
            MainWindow::tr("Replace the farmhands' orders by those of a file."), {},
            [=, &window] { chooseFileToOpen(&window, MainWindow::tr("Load Orders"), filters, load); }),
        window.addCommand(
            Menu::Farm, "saveOrders", MainWindow::tr("&Save Orders…"),
            MainWindow::tr("Save the farmhands' orders, to use them on another level."), {}, [=, &window] {
                chooseFileToSave(&window, MainWindow::tr("Save Orders"), "my-orders", filters, save);
            })};
    for (QAction* action : actions)
        enableWhile(window, action, [](const FarmPlan& plan) { return !plan.orders.empty(); });
}

void exportMoves(MainWindow& window, const QString& path)
{
    const auto caveat = std::make_shared<QString>();
    window.writeInBackground(
        MainWindow::tr("Exporting the moves"), [](History& history) { return history.recording(); },
        [path, caveat](const Recording& recording, JobLink& link) {
            const WrittenMoves moves = writeMoves(
                recording, [&](Tick tick) { return link.report(1.0 * tick / recording.playhead.tick); });
            *caveat = QString::fromStdString(moves.caveat);
            if (!link.cancelled())
                saveFile(path.toStdString(), moves.text);
        },
        [&window, path, caveat] {
            window.showStatus(MainWindow::tr("Exported %1").arg(path));
            if (!caveat->isEmpty())
                window.showNotice(
                    MainWindow::tr("%1 A replay may end otherwise; a snapshot keeps everything.")
                        .arg(*caveat));
        });
}

} // namespace

void addFarmFiles(MainWindow& window)
{
    addOrdersFiles(window);
    QAction* moves = window.addCommand(
        Menu::Farm, "exportMoves", MainWindow::tr("Export &Moves…"),
        MainWindow::tr("Save the game up to this moment as a list of moves, which 'warren play' replays."),
        {}, [&window] {
            chooseFileToSave(&window, MainWindow::tr("Export Moves"), window.exportName(),
                             {MainWindow::tr("Moves (*.moves)")},
                             [&window](const QString& path) { exportMoves(window, path); });
        });
    enableWhile(window, moves, [](const FarmPlan& plan) { return plan.keeper != kNoSpecies; });
}

} // namespace warren
