// Draws in the sprite editor with mouse and keys, and looks at the design that results.
#include "core/design/species_set.h"
#include "core/io/disk.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/widgets/sprites/sprite_samples.h"
#include "widgets/editors/sprites/sprite_canvas.h"
#include "widgets/editors/sprites/sprite_editor.h"
#include "widgets/editors/sprites/sprite_png.h"

#include <QAbstractButton>
#include <QColorDialog>
#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>

using namespace warren;
using namespace warren::test;

namespace {

std::string studioScenario()
{
    return "level: open\n"
           "size: 12x12\n"
           "terrains: [water]\n"
           "start: [{release: imp, count: 3}]\n"
           "species:\n"
           "  - name: imp\n"
           "    color: \"#6496c8\"\n"
           "    sprite: " +
           blockWith(9, {"#"}).insert(1, " # Mine.") +
           "    states:\n"
           "      calm:\n"
           "      angry: {glyph: A} # Beware.\n"
           "    rules: [{do: move}, {do: {turn: side}}]\n"
           "  - name: moss\n"
           "    kind: plant\n";
}

struct Studio {
    Document document{designFrom(studioScenario())};
    SpriteEditor editor{document};
    SpriteCanvas& canvas = part<SpriteCanvas>("spriteCanvas");

    Studio()
    {
        editor.show();
        settle();
    }

    template <class T>
    T& part(const char* name)
    {
        if (T* found = editor.findChild<T*>(name))
            return *found;
        throw std::runtime_error(name);
    }

    void settle()
    {
        while (!document.isSettled())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void choose(const char* name)
    {
        if (auto* action = editor.findChild<QAction*>(name))
            action->trigger();
        else
            part<QAbstractButton>(name).click();
    }

    void turnTo(const QString& owner)
    {
        auto& list = part<QListWidget>("spriteOwners");
        list.setCurrentItem(list.findItems(owner, Qt::MatchEndsWith).at(0));
    }

    void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {})
    {
        QTest::mousePress(&canvas, button, keys, canvas.rectOf(from).center());
        QTest::mouseRelease(&canvas, button, keys, canvas.rectOf(to).center());
    }

    void click(Point pixel, Qt::KeyboardModifiers keys = {}) { drag(pixel, pixel, Qt::LeftButton, keys); }

    void answerColor(const char* button, QRgb color)
    {
        choose(button);
        auto* dialog = editor.findChildren<QColorDialog*>().back();
        dialog->setCurrentColor(color);
        static_cast<QDialog*>(dialog)->accept();
    }

    void setSide(int side)
    {
        auto& box = part<QComboBox>("spriteSize");
        QTest::keyClick(&box, side == kSpriteSide ? Qt::Key_Up : Qt::Key_Down);
    }

    const Species& imp() const { return document.design()->species[0]; }
    Sprite sprite() const { return imp().look.sprite.value_or(Sprite{}); }
    std::string frame(int index = 0) const { return sprite().frames.at(index); }
    std::string text() const { return document.design()->sources.files[0].text; }
    QString complaint() { return part<QLabel>("complaint").text(); }
    QRgb shownAt(Point pixel)
    {
        return canvas.grab().toImage().pixel(canvas.rectOf(pixel).center() * canvas.devicePixelRatioF());
    }

    std::string hash()
    {
        std::string found;
        document.ask(
            &editor, [](History& history) { return hashOf(history.simulation().floors()); },
            [&](std::string hash) { found = std::move(hash); });
        settle();
        return found;
    }
};

bool hasColor(const QImage& image, QRgb color)
{
    bool found = false;
    forEachCell({0, 0, image.width(), image.height()},
                [&](Point at) { found = found || image.pixel(at.x, at.y) == color; });
    return found;
}

} // namespace

class SpriteEditorTest : public QObject {
    Q_OBJECT

private slots:
    void lookingAndIdleStrokesChangeNothing()
    {
        Studio studio;
        for (const char* owner : {"calm", "angry", "moss", "water", "imp"})
            studio.turnTo(owner);
        studio.click({0, 0});
        studio.drag({3, 3}, {5, 5}, Qt::RightButton);
        QCOMPARE(studio.text(), studioScenario());
        QCOMPARE(studio.document.undoStack().count(), 0);
    }

    void aQuickDragHasNoGapsAndIsOneStepInPlace()
    {
        Studio studio;
        studio.drag({0, 1}, {3, 4});
        studio.drag({5, 0}, {9, 0}); // Off the edge.
        const QStringList drawn{"#....###", "#", ".#", "..#", "...#"};
        std::string wanted = studioScenario();
        wanted.replace(wanted.find("         #..."), blockWith(9, {}).size() - 2,
                       blockWith(9, drawn).substr(2));
        QCOMPARE(studio.text(), wanted);
        studio.choose("spriteUndo");
        QCOMPARE(studio.frame(), frameWith({"#", "#", ".#", "..#", "...#"}));
        studio.choose("spriteUndo");
        QCOMPARE(studio.text(), studioScenario());
        studio.choose("spriteRedo");
        QCOMPARE(studio.shownAt({3, 4}), 0xff6496c8);
    }

    void undoStopsAtWhatWasNotDrawnHere()
    {
        Studio studio;
        studio.document.apply(Reseed{5}, "Reseed");
        studio.drag({0, 1}, {3, 4});
        studio.choose("spriteUndo");
        studio.choose("spriteUndo");
        QCOMPARE(studio.document.undoStack().undoText(), "Reseed");
    }

    void linesKeysAndErasers()
    {
        Studio studio;
        studio.click({1, 1});
        studio.click({4, 1}, Qt::ShiftModifier);
        QTest::keyClick(&studio.canvas, Qt::Key_Down);
        QTest::keyClick(&studio.canvas, Qt::Key_Return);
        QCOMPARE(studio.frame(), frameWith({"#", ".####", "....#"}));
        studio.drag({0, 0}, {1, 1}, Qt::RightButton);
        studio.choose("spriteEraser");
        studio.click({3, 1});
        QCOMPARE(studio.frame(), frameWith({"", "..#.#", "....#"}));
    }

    void escapeDropsAStroke()
    {
        Studio studio;
        QTest::mousePress(&studio.canvas, Qt::LeftButton, {}, studio.canvas.rectOf({2, 2}).center());
        QTest::keyClick(&studio.canvas, Qt::Key_Escape);
        QTest::mouseRelease(&studio.canvas, Qt::LeftButton, {}, studio.canvas.rectOf({4, 2}).center());
        QCOMPARE(studio.text(), studioScenario());
        QVERIFY(studio.editor.isVisible());
    }

    void fillStopsAtADiagonalAndPickTakesAColour()
    {
        Studio studio;
        studio.drag({3, 0}, {0, 3});
        studio.part<QListWidget>("spriteColors").setCurrentRow(4);
        studio.choose("spriteFill");
        studio.click({1, 1});
        QCOMPARE(studio.frame(), frameWith({"#oo#", "oo#", "o#", "#"}));
        studio.choose("spritePicker");
        studio.click({0, 0});
        studio.click({7, 0});
        studio.click({1, 0}, Qt::ControlModifier);
        studio.click({7, 1});
        QCOMPARE(studio.frame(), frameWith({"#oo#...#", "oo#....o", "o#", "#"}));
    }

    void mirrorFlipAndShift()
    {
        Studio studio;
        studio.choose("spriteMirror");
        studio.drag({1, 1}, {2, 1});
        QCOMPARE(studio.frame(), frameWith({"#", ".##..##"}));
        studio.choose("flipAcross");
        QCOMPARE(studio.frame(), frameWith({".......#", ".##..##"}));
        studio.choose("shiftRight");
        QCOMPARE(studio.frame(), frameWith({"#", "..##..##"}));
        studio.choose("shiftUp");
        studio.choose("flipDown");
        QCOMPARE(studio.frame(), frameWith({"#", "", "", "", "", "", "", "..##..##"}));
        studio.choose("shiftDown");
        studio.choose("shiftLeft");
        QCOMPARE(studio.frame(), frameWith({".##..##", ".......#"}));
    }

    void aSpriteGrowsAndShrinksBack()
    {
        Studio studio;
        studio.setSide(16);
        studio.click({15, 2});
        QCOMPARE(studio.frame(), frameWith({"##", "##", "...............#"}, 16));
        studio.setSide(8);
        QCOMPARE(studio.text(), studioScenario());
    }

    void coloursAreAddedChangedAndRemoved()
    {
        Studio studio;
        studio.answerColor("addColor", 0xff8000);
        studio.click({1, 0});
        QCOMPARE(studio.sprite(), (Sprite{8, {frameWith({"#a"})}, {{'a', 0xff8000}}}));
        studio.answerColor("changeColor", 0x123456);
        QCOMPARE(studio.shownAt({1, 0}), 0xff123456);
        QVERIFY(studio.text().find("sprite: # Mine.\n      frames:\n        - |\n          #a......\n") !=
                std::string::npos);
        QVERIFY(studio.text().find("palette: {a: \"#123456\"}\n") != std::string::npos);
        studio.choose("removeColor");
        QCOMPARE(studio.sprite(), (Sprite{8, {frameWith({"#"})}}));
    }

    void framesAreCopiedAddedMovedAndDeleted()
    {
        Studio studio;
        studio.choose("copyFrame");
        studio.click({1, 0});
        studio.choose("addFrame");
        const QRgb bare = studio.shownAt({1, 0});
        studio.choose("onionSkin");
        QVERIFY(qBlue(studio.shownAt({1, 0})) > qBlue(bare) + 30);
        QCOMPARE(studio.shownAt({2, 0}), bare);
        studio.click({2, 0});
        studio.choose("frameEarlier");
        QCOMPARE(studio.sprite().frames,
                 (std::vector{frameWith({"#"}), frameWith({"..#"}), frameWith({"##"})}));
        studio.choose("deleteFrame");
        studio.part<QSpinBox>("spriteTicks").setValue(0);
        QCOMPARE(studio.sprite(), (Sprite{8, {frameWith({"#"}), frameWith({"##"})}, {}, 0}));

        for (int more = 0; more < kMaxSpriteFrames; ++more)
            studio.choose("copyFrame");
        QCOMPARE(studio.sprite().frameCount(), kMaxSpriteFrames);
        studio.document.undoStack().setIndex(0);
        studio.choose("deleteFrame");
        QCOMPARE(studio.text(), studioScenario());
    }

    void aStateStartsFromItsSpeciesAndCanGoBack()
    {
        Studio studio;
        studio.turnTo("angry");
        studio.click({1, 0});
        QCOMPARE(studio.imp().states[1].look.sprite, (Sprite{8, {frameWith({"##"})}}));
        QCOMPARE(studio.frame(), frameWith({"#"}));
        QVERIFY2(studio.text().find("angry: # Beware.\n        glyph: A\n        sprite: " +
                                    blockWith(10, {"##"})) != std::string::npos,
                 studio.text().c_str());
        studio.choose("removeSprite");
        QCOMPARE(studio.imp().states[1].look.sprite, studio.sprite());
    }

    void itStaysWithASpeciesThatIsRenamed()
    {
        Studio studio;
        studio.turnTo("moss");
        studio.editor.designEditor().edit("", [](Draft& draft) { renameSpecies(draft, "moss", "fern"); });
        QCOMPARE(studio.editor.windowTitle(), "Sprite: fern");
        studio.editor.designEditor().edit("", [](Draft& draft) { removeSpecies(draft, "imp"); });
        QCOMPARE(studio.editor.windowTitle(), "Sprite: fern");
    }

    void noSpriteChangesTheRun()
    {
        Studio studio;
        Simulation untouched(studio.document.design());
        studio.document.step(5);
        studio.settle();
        for (const char* owner : {"calm", "angry", "moss", "water", "imp"}) {
            studio.turnTo(owner);
            studio.choose("addFrame");
            studio.click({4, 4});
        }
        studio.document.step(5);
        run(untouched, 10);
        QCOMPARE(studio.hash(), hashOf(untouched.floors()));
        QCOMPARE(studio.document.undoStack().count(), 10);
        QCOMPARE(studio.document.design()->terrains.back().look.sprite.value_or(Sprite{}).frameCount(), 2);
        QCOMPARE(studio.document.design()->fingerprint, untouched.design()->fingerprint);
        QCOMPARE(studio.document.frame()->tick, 10);
        QVERIFY(!studio.document.frame()->differsFromFreshRun);
    }

    void thePreviewShowsAStrokeBeforeItEnds()
    {
        for (const char* owner : {"imp", "angry", "water"}) {
            Studio studio;
            auto& preview = studio.part<QWidget>("spritePreview");
            studio.turnTo(owner);
            studio.answerColor("addColor", 0xff00ff);
            studio.settle();
            QVERIFY(!hasColor(preview.grab().toImage(), 0xffff00ff));
            QTest::mousePress(&studio.canvas, Qt::LeftButton, {}, studio.canvas.rectOf({4, 4}).center());
            QVERIFY2(hasColor(preview.grab().toImage(), 0xffff00ff), owner);
            QTest::mouseRelease(&studio.canvas, Qt::LeftButton);
        }
    }

    void outThenInGivesTheSameSprite()
    {
        const Folder folder;
        const std::string path = folder.path("imp.png");
        // In white, three inks and a colour of its own look alike. Another colour is unused.
        const Sprite sprite{
            16, {frameWith({"#+oZ-x"}, 16), frameWith({"", "Z"}, 16)}, {{'Z', 0xffffff}, {'q', 0x10}}, 7};
        saveSpritePng(path, sprite, 0xffffffff);
        QCOMPARE(QImage(QString::fromStdString(path)).size(), QSize(32, 16));
        QCOMPARE(readSpritePng(path, {}, 0xffffffff), sprite);

        Studio studio;
        studio.choose("copyFrame");
        studio.click({5, 5});
        const Sprite drawn = studio.sprite();
        studio.editor.exportPng(QString::fromStdString(path));
        studio.choose("removeSprite");
        studio.editor.importPng(QString::fromStdString(path));
        QCOMPARE(studio.sprite(), drawn);
    }

    void aPngThatWasPaintedElsewhereIsReadByItsPixels()
    {
        const Folder folder;
        const QString path = QString::fromStdString(folder.path("imp.png"));
        const Sprite old{8, {frameWith({"#+k"}), frameWith({"-"})}, {{'k', 0x112233}}, 9};
        saveSpritePng(path.toStdString(), old, 0xff6496c8);
        QImage strip(path);
        strip.setPixel(9, 0, 0xff445566);
        strip.setPixel(10, 0, 0x00ffffff);
        QVERIFY(strip.save(path));
        QCOMPARE(readSpritePng(path.toStdString(), old, 0xff6496c8),
                 (Sprite{8, {frameWith({"#+k"}), frameWith({"-a"})}, {{'k', 0x112233}, {'a', 0x445566}}, 9}));
    }

    void aBadPngIsExplainedAndLosesNothing()
    {
        const Folder folder;
        const auto png = [&](const char* name, QSize size, QRgb first, QRgb step) {
            QImage image(size, QImage::Format_ARGB32);
            forEachCell({0, 0, size.width(), size.height()}, [&](Point at) {
                image.setPixel(at.x, at.y, first + step * (at.y * size.width() + at.x));
            });
            image.save(QString::fromStdString(folder.path(name)));
            return folder.path(name);
        };
        const std::string whole = readFile(png("good.png", {8, 8}, 0xff102030, 0), 1000);
        Studio studio;
        for (const auto& [path, cause] : std::vector<std::pair<std::string, QString>>{
                 {png("odd.png", {12, 8}, 0, 0), "odd.png: is 12x8, but a sprite is a row of up to 8 frames"},
                 {png("tall.png", {32, 32}, 0, 0), "tall.png: is 32x32"},
                 {png("long.png", {72, 8}, 0, 0), "long.png: is 72x8"},
                 {png("rich.png", {8, 8}, 0xff100000, 1), "rich.png: has 64 colours"},
                 {png("misty.png", {8, 8}, 0x80ffffff, 0),
                  "misty.png: the pixel at 0, 0 is partly see-through"},
                 {folder.write("cut.png", whole.substr(0, whole.size() - 25)), "cut.png: is damaged"},
                 {folder.write("head.png", whole.substr(0, 12)), "head.png: is damaged"},
                 {folder.write("text.png", "hello"), "text.png: is not a PNG"},
                 {folder.path("missing.png"), "missing.png: "}}) {
            studio.editor.importPng(QString::fromStdString(path));
            QVERIFY2(studio.complaint().contains(cause), qPrintable(studio.complaint()));
            QCOMPARE(studio.text(), studioScenario());
        }
        studio.editor.exportPng(QString::fromStdString(folder.path("nowhere/imp.png")));
        QVERIFY(studio.complaint().startsWith("Not exported: "));
        studio.editor.importPng(QString::fromStdString(folder.path("good.png")));
        QCOMPARE(studio.frame(), std::string(64, 'a'));
        QCOMPARE(studio.complaint(), "");
    }
};

WARREN_TEST(SpriteEditorTest)
#include "sprite_editor_test.moc"
