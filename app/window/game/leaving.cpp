#include "app/window/game/leaving.h"

#include "app/window/files/question.h"
#include "app/window/files/saver.h"
#include "core/design/file_shelf.h"
#include "core/farm/plan.h"
#include "core/farm/play/challenges.h"
#include "widgets/farm/keeper_tool.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace warren {
namespace {

/// A new file, so that no game takes the place of another.
QString freeGamePath(const QString& title)
{
    const QDir folder(keptGamesFolder());
    folder.mkpath(".");
    const QString stem = title.left(40).replace(QRegularExpression(R"([^\w-])"), "-");
    for (int number = 1;; ++number)
        if (const QString name = QString("%1-%2.warren").arg(stem).arg(number); !folder.exists(name))
            return folder.filePath(name);
}

void askToKeep(MainWindow& window, const std::function<void()>& then)
{
    const bool isNew = !window.document().files().isSnapshot();
    const auto keep = [&window, then, isNew] {
        if (isNew)
            window.saver().saveTo(freeGamePath(window.document().title()).toStdString(), then);
        else
            window.saver().save(then);
    };
    askUser(
        &window, MainWindow::tr("Leave the Game"),
        isNew ? MainWindow::tr("Keep this farm? Farm > Continue brings it back.")
              : MainWindow::tr("Keep what has happened on this farm since it was saved?"),
        {{"keepGame", MainWindow::tr("&Keep It"), keep}, {"giveUpGame", MainWindow::tr("&Let It Go"), then}},
        Cancel::Offered);
}

} // namespace

bool isPlayersGame(MainWindow& window)
{
    return isInPlayMode(window.map()) &&
           (!isYamlPath(window.document().files().path()) || window.document().frame()->tick > 0);
}

void leaveGame(MainWindow& window, const std::function<void()>& then)
{
    Document& document = window.document();
    document.setPlaying(false);
    const FarmPlan* plan = farmPlanOf(*document.design());
    if (!plan || !plan->goal || !document.files().path().empty())
        return askToKeep(window, then);
    document.ask(&window, isPlayedAsShipped,
                 [&window, then](bool isChallenge) { isChallenge ? then() : askToKeep(window, then); });
}

QString keptGamesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/games";
}

} // namespace warren
