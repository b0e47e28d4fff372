// Sprites as YAML: what is read, what is refused and where, and what is written.
#include "core/language/sprite_text.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/widgets/sprites/sprite_samples.h"

using namespace warren;
using namespace warren::test;

namespace {

Sprite spriteRead(const std::string& value)
{
    return spriteOf(parseYaml("sprite: " + value, "imp.yaml")["sprite"]);
}

} // namespace

class SpriteTextTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayToWriteOneFrameIsRead()
    {
        const Sprite wanted{8, {frameWith({".#+-ox"})}};
        QCOMPARE(spriteRead(blockWith(2, {".#+-ox"})), wanted);
        const QString empty = "........";
        const QStringList rows{".#+-ox..", empty, empty, empty, empty, empty, empty, empty};
        QCOMPARE(spriteRead('"' + rows.join(' ').toStdString() + '"'), wanted);
        QCOMPARE(spriteRead("[\"" + rows.join("\", \"").toStdString() + "\"]"), wanted);
        QCOMPARE(documentYaml(Node::map({spriteNode(wanted).keyed("sprite")})) + '\n',
                 "sprite: " + blockWith(2, {".#+-ox"}));
    }

    void framesAndAPaletteAreReadAsTheyAreWritten()
    {
        const std::string text = "\n  frames:\n    - " + blockWith(6, {"a#"}, 16) + "    - " +
                                 blockWith(6, {"", "7"}, 16) +
                                 "  palette: {7: \"#000001\", a: \"#ff8000\"}\n  ticks: 9";
        const Sprite wanted{
            16, {frameWith({"a#"}, 16), frameWith({"", "7"}, 16)}, {{'a', 0xff8000}, {'7', 1}}, 9};
        QCOMPARE(spriteRead(text), wanted);
        QCOMPARE(documentYaml(Node::map({spriteNode(wanted).keyed("sprite")})), "sprite:" + text);
    }

    void aBadSpriteIsRefusedAtItsPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* name, const std::string& text, const char* error) {
            QTest::newRow(name) << QString::fromStdString(text) << error;
        };
        const std::string first = "\n  frames:\n    - " + blockWith(6, {});
        row("sign", blockWith(2, {"", "", "...?"}),
            "4:6: character 4 in row 3 of the sprite is none of .#+-ox");
        row("windows", QString::fromStdString(blockWith(4, {"", ".?"})).replace("\n", "\r\n").toStdString(),
            "3:6: character 2");
        row("colour", first + "    - " + blockWith(6, {"", "..q"}),
            "14:9: character 3 in row 2 of frame 2 is none of .#+-ox; give it a colour");
        row("long row", blockWith(2, {"", "........#"}),
            "3:11: row 2 of the sprite has 9 characters, but the first has 8");
        row("size", blockWith(2, {}, 12), "1:9: a sprite is 8x8 or 16x16, and this is 12x12");
        row("mixed", first + "    - " + blockWith(6, {}, 16), "12:7: frame 2 is 16x16, but the first is 8x8");
        row("no bar", "\n  frames:\n    - ........\n      ########",
            "3:7: a sprite is 8x8 or 16x16, and this is 8x1; write each");
        row("no frames", "{frames: []}", "1:18: a sprite needs at least one frame");
        row("key", first + "  tick: 3", "12:3: unknown key 'tick'");
        row("ticks", first + "  ticks: -1", "12:10: 'ticks'");
        row("expression", first + "  ticks: $energy", "12:11: ");
        row("taken sign", first + "  palette: {x: \"#ffffff\"}",
            "12:13: a palette's sign is one letter or digit");
        row("bad colour", first + "  palette: {a: red}", "12:16: 'color' takes \"#rrggbb\"");
        row("bare colour", first + "  palette:\n    a: #ff0000", "13:5: put the colour in quotes");
        std::string many = first;
        for (int frame = 1; frame <= kMaxSpriteFrames; ++frame)
            many += "    - " + blockWith(6, {});
        row("frames", many, "75:7: a sprite can have at most 8 frames");
        std::string colours = first + "  palette:\n";
        for (const char sign : std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456"))
            colours += std::string("    ") + sign + ": \"#102030\"\n";
        row("colours", colours, "45:5: a palette can have at most 32 colours");
    }

    void aBadSpriteIsRefusedAtItsPlace()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        QCOMPARE(refusalOf([&] { spriteRead(text.toStdString()); }).left(9 + error.size()),
                 "imp.yaml:" + error);
    }
};

WARREN_TEST(SpriteTextTest)
#include "sprite_text_test.moc"
