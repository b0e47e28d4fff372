// A designer chooses their own tileset, answers for its colours, repaints it, saves, and goes back.
#include "core/design/design_files.h"
#include "tests/support/drawn_tileset.h"
#include "tests/support/test.h"
#include "tests/walkthrough/driver.h"
#include "widgets/panels/notice.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFile>
#include <QMimeData>

using namespace warren;
using namespace warren::test;

namespace {

bool mapShows(Driver& driver, QRgb color)
{
    const QImage image = driver.map().grab().toImage().convertToFormat(QImage::Format_RGB32);
    return std::ranges::count(
               std::span(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4), color) >
           100;
}

void dropOn(Driver& driver, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&driver.window(), &enter);
    QCoreApplication::sendEvent(&driver.window(), &drop);
}

} // namespace

class TilesetTest : public QObject {
    Q_OBJECT

private slots:
    void choosesRepaintsSavesAndGoesBack()
    {
        Driver driver(openDesign("dwarves", {.size = Size{200, 150}}));
        DrawnTileset set;
        driver.playTo(60);
        const std::string hash = driver.hash();
        QVERIFY(!driver.find<QAction>("removeTileset").isVisible());
        driver.choose("chooseTileset");
        driver.chooseFile(set.writeTo(driver.pathTo(".")));
        driver.settle();
        QVERIFY(mapShows(driver, set.rock) && mapShows(driver, DrawnTileset::kRim));
        QCOMPARE(driver.frame().tick, 60);
        QCOMPARE(driver.hash(), hash);
        QVERIFY(!driver.frame().differsFromFreshRun);

        driver.choose("exportPicture");
        clickButton(driver.dialog(), "Export…");
        driver.chooseFile(driver.pathTo("level.png"));
        driver.settle();
        const QImage picture(driver.pathTo("level.png"));
        QCOMPARE(picture.size(), QSize(200, 150) * 12);
        QCOMPARE(picture.pixel(0, 0), set.rock);

        driver.choose("undo");
        QVERIFY(!mapShows(driver, set.rock));
        driver.choose("redo");
        QVERIFY(mapShows(driver, set.rock));

        set.rock = 0xff20a040;
        set.writeTo(driver.pathTo("."));
        QTRY_VERIFY(mapShows(driver, set.rock));
        QVERIFY(QFile::remove(driver.pathTo("tiles.png")));
        QTRY_VERIFY(driver.find<Notice>().text().contains("tiles.png"));
        QVERIFY(mapShows(driver, set.rock));
        set.rock = 0xffa02040;
        set.writeTo(driver.pathTo("."));
        QTRY_VERIFY(mapShows(driver, set.rock));
        QVERIFY(!driver.find<Notice>().isVisible());

        driver.window().saver().saveTo(driver.pathTo("mine.yaml").toStdString());
        driver.settle();
        Driver again(driver.pathTo("mine.yaml"));
        again.settle();
        QVERIFY(mapShows(again, set.rock));
        again.choose("removeTileset");
        QVERIFY(!mapShows(again, set.rock));
        QVERIFY(again.document().isModified());
    }

    void asksOnceWhatAColourStandsFor()
    {
        Driver driver("dwarves");
        const DrawnTileset set{.rockName = "<b>Granite"};
        dropOn(driver, set.writeTo(driver.pathTo(".")));
        QWidget& dialog = driver.dialog();
        auto* answer = dialog.findChild<QComboBox*>();
        QCOMPARE(answer->accessibleName(), "<b>Granite");
        answer->setCurrentText("rock");
        clickButton(dialog, "OK");
        driver.settle();
        QVERIFY(mapShows(driver, set.rock));

        driver.window().saver().saveTo(driver.pathTo("mine.yaml").toStdString());
        driver.settle();
        Driver again(driver.pathTo("mine.yaml"));
        again.settle();
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(mapShows(again, set.rock));
    }

    void saysOnceThatNoTileFits()
    {
        Driver driver("dwarves");
        driver.playTo(60);
        dropOn(driver, DrawnTileset{.joinedTiles = 3}.writeTo(driver.pathTo(".")));
        auto& notice = driver.find<Notice>();
        QTRY_VERIFY(notice.text().contains("no tile fits rock"));
        notice.hide();
        driver.playTo(90);
        driver.map().repaint();
        driver.settle();
        QVERIFY(!notice.text().contains("no tile fits") || !notice.isVisible());
    }

    void refusesABrokenTileset()
    {
        Driver driver("dwarves");
        const QString path = DrawnTileset{}.writeTo(driver.pathTo("."));
        QVERIFY(QFile::resize(driver.pathTo("tiles.png"), 100));
        dropOn(driver, path);
        QVERIFY(driver.dismissError().contains("tiles.png"));
        QCOMPARE(driver.document().undoStack().count(), 0);
    }
};

WARREN_TEST(TilesetTest)
#include "tileset_test.moc"
