// Drawing the level with the user's Tiled tileset: choosing one, and saying what is wrong with it.
#include "app/window/features.h"
#include "core/design/tileset_edit.h"
#include "core/io/paths.h"
#include "widgets/document/art_loader.h"
#include "widgets/document/worker.h"
#include "widgets/editors/level/colours_dialog.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/file_dialogs.h"
#include "widgets/panels/plain_text.h"

#include <QFileInfo>

#include <set>

namespace warren {
namespace {

constexpr double kLeastTellingZoom = 6; // Farther out, tiles are little more than colours.
constexpr double kTellingZoom = 16;

class TilesetCommands : public QObject {
public:
    TilesetCommands(MainWindow& window, QAction& glyphs)
        : QObject(&window), window_(window), document_(window.document()), glyphs_(glyphs)
    {
        const FileType type{
            MainWindow::tr("Tiled tilesets"), {"tsx", "tsj"}, [this](const QString& path) { choose(path); }};
        window.addFileType(type);
        window.addCommand(
            Menu::ViewArt, "chooseTileset", MainWindow::tr("&Choose Tileset…"),
            MainWindow::tr("Draw the level, its pictures and its Tiled maps with your own tiles."), {},
            [this, type] {
                chooseFileToOpen(&window_, MainWindow::tr("Choose a Tileset"), {type.filter()}, type.open);
            });
        QAction* back = window.addCommand(
            Menu::ViewArt, "removeTileset", MainWindow::tr("&Warren's Own Tiles"),
            MainWindow::tr("Take the tileset out of the scenario."), {}, [this] { remove(); });
        const auto offer = [this, back] {
            back->setVisible(tilesetChoiceOf(*document_.design()) != nullptr);
        };
        offer();
        connect(&document_, &Document::designChanged, this, offer);
        connect(&document_.artLoader(), &ArtLoader::changed, this, &TilesetCommands::askOfNewColours);
        connect(&document_.artLoader(), &ArtLoader::failed, this, [this](const QString& why) {
            window_.showNotice(MainWindow::tr("The tileset is not loaded: %1").arg(why));
            complains_ = true;
        });
        connect(&window.map(), &MapView::misfitDrawn, this, &TilesetCommands::tellOfMisfits,
                Qt::QueuedConnection);
    }

private:
    void choose(const QString& path)
    {
        // Without the answers given before, so that choosing it again is the way to change them.
        window_.newJob(MainWindow::tr("Reading the tileset"))
            .start([choice = TilesetChoice{QFileInfo(path).absoluteFilePath().toStdString()}](
                       JobLink&) { return openOwnArt(choice); },
                   [this](const OwnArtPtr& art) { ask(art); });
    }

    /// About the colours that need it, and then uses the art.
    void ask(const OwnArtPtr& art)
    {
        const Autotiler tiler = art->tilerFor(*document_.design());
        if (tiler.unknownColours().empty())
            return use({art->tileset->path, art->colours});
        for (const std::string& colour : tiler.unknownColours())
            asked_.insert({art->tileset->path, colour});
        auto* dialog = new ColoursDialog(*art, *document_.design(), &window_);
        connect(dialog, &QDialog::accepted, this,
                [this, art, dialog] { use({art->tileset->path, dialog->meanings()}); });
        dialog->open();
    }

    void askOfNewColours()
    {
        if (std::exchange(complains_, false))
            window_.hideNotice();
        const OwnArtPtr art = document_.artLoader().art();
        const auto isNew = [&](const std::string& colour) {
            return !asked_.contains({art->tileset->path, colour});
        };
        if (art && std::ranges::any_of(art->tilerFor(*document_.design()).unknownColours(), isNew))
            ask(art);
    }

    void use(const TilesetChoice& choice)
    {
        const QString name = textOf(fileNameOf(choice.path));
        if (!apply(choice, MainWindow::tr("Use the tileset %1").arg(name)))
            return;
        glyphs_.setChecked(false);
        MapView& map = window_.map();
        const bool isFar = map.camera().zoom < kLeastTellingZoom;
        if (isFar)
            comeCloser();
        window_.showStatus(
            (isFar ? MainWindow::tr("Drawing with %1, zoomed in to show its tiles. 0 shows the whole level.")
                   : MainWindow::tr("Drawing with %1"))
                .arg(name));
    }

    /// To the nearest wall, since solid rock or open floor would show only one tile.
    void comeCloser()
    {
        MapView& map = window_.map();
        const Point middle = map.camera().cellAt(QRectF(map.rect()).center());
        document_.ask(
            this, [middle](History& history) { return wallNear(history.simulation().world(), middle); },
            [&map](Point cell) { map.setCamera({QPointF(cell.x + 0.5, cell.y + 0.5), kTellingZoom}); });
    }

    static Point wallNear(const World& world, Point middle)
    {
        Point nearest = middle;
        int least = INT_MAX;
        forEachCell({1, 1, world.size().width - 3, world.size().height - 2}, [&](Point cell) {
            const int away = std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y);
            if (away < least && isWall(world.terrain[cell]) != isWall(world.terrain[cell + Point{1, 0}]))
                std::tie(nearest, least) = std::pair(cell, away);
        });
        return nearest;
    }

    void remove()
    {
        if (apply({}, MainWindow::tr("Use Warren's own tiles")) && std::exchange(complains_, false))
            window_.hideNotice();
    }

    bool apply(const TilesetChoice& choice, const QString& label)
    {
        if (const TilesetChoice* now = tilesetChoiceOf(*document_.design()); now && *now == choice)
            return true;
        try {
            Draft draft(*document_.design());
            draft.folder = document_.files().folder();
            setTileset(draft, choice);
            const DesignPtr revised = draft.design();
            autotilerFor(*revised); // Refuses one in which nothing stands for anything.
            return document_.apply(revised, label);
        } catch (const InputError& error) {
            window_.showError(messageOf(error));
            return false;
        }
    }

    void tellOfMisfits()
    {
        const OwnArtPtr art = document_.artLoader().art();
        if (!art || !toldOfMisfits_.insert(art->tileset->path).second)
            return;
        const auto warnings = std::make_shared<Warnings>();
        window_.writeInBackground(
            MainWindow::tr("Checking the tileset"),
            [](History& history) {
                return std::pair(history.simulation().world(), history.simulation().design());
            },
            [art, warnings](const std::pair<World, DesignPtr>& now, JobLink&) {
                *warnings = misfitsIn(now.first, *now.second, art->tilerFor(*now.second));
            },
            [this, warnings] { window_.showWarnings(*warnings); });
    }

    MainWindow& window_;
    Document& document_;
    QAction& glyphs_;
    std::set<std::pair<std::string, std::string>> asked_; // Tilesets and their colours.
    std::set<std::string> toldOfMisfits_;
    bool complains_ = false;
};

} // namespace

void addTilesetCommands(MainWindow& window, QAction& glyphs)
{
    new TilesetCommands(window, glyphs);
}

} // namespace warren
