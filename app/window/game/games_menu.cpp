#include "app/window/game/games_menu.h"

#include "app/window/game/leaving.h"
#include "core/design/library.h"
#include "core/farm/play/challenges.h"
#include "widgets/farm/best_scores.h"
#include "widgets/panels/plain_text.h"

#include <QDateTime>
#include <QDir>
#include <QMenu>

namespace warren {
namespace {

constexpr int kMostGamesListed = 15;

void addFreshMenu(MainWindow& window, const QString& name, const QString& title,
                  void (*fill)(MainWindow&, QMenu&))
{
    auto* menu = new QMenu(title, &window);
    menu->setObjectName(name);
    menu->setToolTipsVisible(true);
    window.addToMenu(Menu::Farm, menu->menuAction());
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&window, menu, fill] {
        menu->clear();
        fill(window, *menu);
    });
}

void listKeptGames(MainWindow& window, QMenu& menu)
{
    const QFileInfoList games = QDir(keptGamesFolder()).entryInfoList({"*.warren"}, QDir::Files, QDir::Time);
    for (const QFileInfo& game : games.mid(0, kMostGamesListed))
        menu.addAction(plainEntry(game.completeBaseName()) + '\t' +
                           QLocale().toString(game.lastModified(), QLocale::ShortFormat),
                       &window, [&window, path = game.filePath()] { window.open(path); });
    if (games.empty())
        menu.addAction(MainWindow::tr("No farm has been kept yet"))->setEnabled(false);
}

void listChallenges(MainWindow& window, QMenu& menu)
{
    for (int number = 1; const Source& challenge : shippedChallenges()) {
        const QString name = textOf(challenge.name);
        const std::optional<Score> best = bestScoreOf(challenge.name);
        menu.addAction(QString(number < 10 ? "&%1  %2" : "%1  %2").arg(number).arg(name) +
                           (best ? "\t✓ " + textOf(*best) : ""),
                       &window, [&window, name] { window.open(name); })
            ->setToolTip(plainTip(textOf(aboutOf(challenge))));
        ++number;
    }
}

} // namespace

void addGames(MainWindow& window)
{
    window.addCommand(Menu::Farm, "homestead", MainWindow::tr("&Homestead"),
                      MainWindow::tr("The open-ended game: start with nothing, and build up a farm."), {},
                      [&window] { window.open("homestead"); });
    addFreshMenu(window, "keptGames", MainWindow::tr("C&ontinue"), listKeptGames);
    addFreshMenu(window, "challenges", MainWindow::tr("&Challenges"), listChallenges);
}

} // namespace warren
