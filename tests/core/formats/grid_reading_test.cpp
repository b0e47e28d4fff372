#include "core/design/design_files.h"
#include "core/formats/level_files.h"
#include "core/formats/level_text.h"
#include "core/formats/tiled/walls.h"
#include "core/saving/document_files.h"
#include "core/saving/snapshot.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImage>
#include <QPainter>
#include <QStringEncoder>
#include <png.h>

using namespace warren;

namespace {

/// The level and then each warning, or the error.
QString gridRead(const std::string& bytes, const std::string& path, std::string_view walls)
{
    try {
        const LevelFile file = parseLevel(bytes, path, walls);
        std::string text = levelText(file.level);
        for (const Warning& warning : file.warnings)
            text += warning.text() + '\n';
        return QString::fromStdString(text);
    } catch (const InputError& error) {
        return error.what();
    }
}

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

const QString kNook = "####\n#..#\n#.##\n";

std::string pngOf(const QImage& picture)
{
    QBuffer file;
    picture.save(&file, "PNG");
    return file.data().toStdString();
}

/// Qt writes no such picture.
std::string interlacedNook(int depth, png_byte wallHigh, png_byte wallLow)
{
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(
        png, &file,
        [](png_structp own, png_bytep bytes, std::size_t count) {
            static_cast<std::string*>(png_get_io_ptr(own))->append(bytes, bytes + count);
        },
        [](png_structp) {});
    png_set_IHDR(png, info, 4, 3, depth, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_ADAM7, 0, 0);
    png_set_gAMA(png, info, 1);
    std::vector<png_byte> bytes;
    for (const QChar cell : kNook.split('\n').join("")) {
        bytes.push_back(cell == '#' ? wallHigh : 0);
        if (depth == 16)
            bytes.push_back(cell == '#' ? wallLow : 0);
    }
    std::array rows{bytes.data(), &bytes[depth / 2], &bytes[depth]};
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, 0, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

QImage nookPicture(const QColor& wall, const QColor& floor)
{
    QImage picture(4, 3, QImage::Format_ARGB32);
    picture.fill(wall);
    for (const QPoint cell : {QPoint(1, 1), QPoint(2, 1), QPoint(1, 2)})
        picture.setPixelColor(cell, floor);
    return picture;
}

class GridReadingTest : public QObject {
    Q_OBJECT

private slots:
    void signsAsPeopleListThem()
    {
        for (const char* walls : {"#T|-", "#,T,|,-", "#, T, |, -", "-|,#T", "U+0023,T|-"})
            QCOMPARE(gridRead("----\n|@+#\nT.##\n", "a.txt", walls), kNook);
        for (const char* walls : {"#, ,,", "#,space,comma", "# ,", " #,", ",, ,#"})
            QCOMPARE(gridRead("#,##\n ..#\n#.,\n", "a.txt", walls), kNook);
        QCOMPARE(gridRead(",,,,\n,..,\n,.,,\n", "a.txt", ","), kNook);
        QCOMPARE(gridRead("####\n# $#\n#@##\n", "a.xsb", "#"), kNook);
        QCOMPARE(gridRead("####\n#..#\n#.##\n", "a.map", "#"), kNook);
        VERIFY_HAS(gridRead("####\n# $#\n#@TT\n", "a.txt", "# T"), "the space in --walls is a wall too");
        VERIFY_HAS(gridRead("####\n#,.#\n#.T|\n", "a.txt", "#,T|"), "add 'comma'");
    }

    void textAsGamesDumpIt()
    {
        const QString boxes = "╔══╗\r\n║·☺║\r\n╚·═╝\r\n\r\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
            QCOMPARE(gridRead(QByteArray(encoder(boxes)).toStdString(), "a.txt", "╔═╗║╚╝"), kNook);
        }
        QCOMPARE(gridRead("⬛\uFE0F⬛⬛⬛\n⬛⬜⬜⬛\n⬛⬜⬛⬛", "a.txt", "⬛\uFE0F"), kNook);
        for (const char* push : {" ###\n##@#\n# $##\n###\n", " ###  \n##@#  \n# $## \n###   \n"}) {
            QCOMPARE(gridRead(push, "a.sok", "#,outside"), "#####\n##.##\n#..##\n#####\n");
            VERIFY_HAS(gridRead(push, "a.sok", "#"), ".###.\n##.#.\n#..##\n###..\na.sok: the blank around");
        }
        VERIFY_HAS(gridRead("####\n#@.#\n####\nTitle: One", "a.sok", "#"),
                   "a.sok:4:1: this looks like a caption");
        VERIFY_HAS(gridRead("#########\n#\t#\n#########", "a.txt", "#"),
                   "#.......#\n#########\na.txt:2:1: a tab");
        VERIFY_HAS(gridRead("###\n#\xDB#\n###", "a.txt", "#"), "a.txt:2:2: this is not UTF-8");
        VERIFY_HAS(gridRead("###\n\x1b[0m###\n###", "a.txt", "#"), "a.txt:2:1: this is a terminal's code");
    }

    void tablesAsProgramsSaveThem()
    {
        for (const char* table :
             {"1,1,1,1\n1,0,0,1\n1,0,1,1", "1,1,1,1,\r\n1,0,0,1,\r\n1,0,1,1\r\n",
              "1;1;1;1\n1;0;0;1\n1;0;1;1\n", "1\t1\t1\t1\n1\t0\t0\t1\n1\t0\t1\t1\n",
              "1,0;1,0;1;1\n1;0,0;0,5;1\n1;0;1;1\n",
              "\xEF\xBB\xBF\"1\",\"1.0\", 1 ,01\r\r\n1,0,-1,1.00e+00\r\r\n+1,0,1,1\r\r\n",
              ",,,,\n,1,1,1,1\n,1,0,0,1\n,,,,\n,1,0,1,1\n,,,,\n", "1 1 1 1\n1  0 0 1\n1 0 1 1\n"})
            QCOMPARE(gridRead(table, "a.CSV", "1"), kNook);
        for (const char* table : {"1 1 1 1\n1 0 0 1\n1 0 1 1\n", "1,1,1,1\n1,0,0,1\n1,0,1,1\n"})
            QCOMPARE(gridRead(table, "a.txt", "1"), kNook);
        QCOMPARE(gridRead("#\t#\t#\t#\n#\t.\t.\t#\n#\t.\t#\t#\n", "a.txt", "#"), kNook);
        QCOMPARE(gridRead("1111\n1001\n1011\n", "a.txt", "1"), kNook);
        QCOMPARE(gridRead("W,W,W,W\nW,,,W\nW,,W,W\n", "a.csv", "w"), kNook);
    }

    void headingsArePassedOverAloud()
    {
        for (const char* table :
             {"A,B,C,D\n1,1,1,1\n1,0,0,1\n1,0,1,1", "sep=;\nMy level\n\n1;1;1;1\n1;0;0;1\n1;0;1;1",
              ",0,1,2,3\n0,1,1,1,1\n1,1,0,0,1\n2,1,0,1,1", "1,1,1,1\n1,0,0,1\n1,0,1,1\n\nDrawn in May",
              "\"\",V1,V2,V3,V4\n1,1,1,1,1\n2,1,0,0,1\n3,1,0,1,1"})
            VERIFY_HAS('\n' + gridRead(table, "a.csv", "1"),
                       '\n' + kNook + "a.csv: passed over as a heading");
        VERIFY_HAS(gridRead("1,1,1,1\n1,0,0\n1,0,1,1", "a.csv", "1"), "a.csv:2:1: this row has 3 cells");
    }

    void aWordAmongNumbersIsNamed()
    {
        for (const std::string word : {"NaN", "inf", "n/a", "#REF!", "about 1", "１", ""})
            QCOMPARE(gridRead("1,1,1,1\n1," + word + ",0,1\n1,0,1,1", "a.csv", "1"),
                     kNook + "a.csv: among its numbers, these are floor: '" +
                         (word.empty() ? "empty" : word.c_str()) + "' (1 cell)\n");
    }

    void valuesAsPeopleListThem()
    {
        for (const char* walls : {"-1,2,5-9", "-1..-1, 2.0, 5..9", "-3--1,2-9", "-1 2 5 7 9"})
            QCOMPARE(gridRead("-1,2,5,7\n9,0,10,9\n9,1,9,9", "a.csv", walls), kNook);
        QCOMPARE(gridRead("3,,,3\n,0,0,3\n,0,3,3", "a.csv", "empty,3"), kNook);
        VERIFY_HAS(gridRead("3,-2147483645,1610612739,3\n3,0,-1,3\n3,0,3,3", "a.csv", "3"),
                   kNook + "a.csv:1:1: -2147483645 is read as Tiled's tile 3");
    }

    void masksOfEveryDepth()
    {
        const QImage nook = nookPicture(Qt::black, Qt::white);
        for (const auto format : {QImage::Format_Mono, QImage::Format_Grayscale8, QImage::Format_Grayscale16,
                                  QImage::Format_Indexed8, QImage::Format_RGB32, QImage::Format_RGBA64})
            QCOMPARE(gridRead(pngOf(nook.convertToFormat(format)), "a.png", "black"), kNook);
        for (const char* walls :
             {"#000000", "000000", "#000", "Black", "0", "0x000000", "0-127", "#000..#444"})
            QCOMPARE(gridRead(pngOf(nook), "a.png", walls), kNook);
        QCOMPARE(gridRead(pngOf(nookPicture(QColor(9, 8, 7, 0), Qt::black)), "a.png", "transparent"), kNook);
        QCOMPARE(gridRead(pngOf(nookPicture(Qt::black, Qt::transparent)), "a.png", "black"), kNook);
        for (const auto format : {QImage::Format_RGB32, QImage::Format_RGBA64}) {
            QImage linear = nookPicture(QColor(0x80, 0x40, 0x20), Qt::white).convertToFormat(format);
            linear.setColorSpace(QColorSpace::SRgbLinear);
            QCOMPARE(gridRead(pngOf(linear), "a.png", "#804020"), kNook);
        }
    }

    void interlacedMasks()
    {
        QCOMPARE(gridRead(interlacedNook(8, 0x80, 0), "a.png", "grey"), kNook);
        QCOMPARE(gridRead(interlacedNook(16, 0x80, 0x80), "a.png", "grey"), kNook);
        QCOMPARE(gridRead(interlacedNook(16, 0, 1), "a.png", "1"), kNook);
    }

    void aSoftEdgeGoesToTheNearerSide()
    {
        QImage picture(256, 5, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter(&picture).fillRect(0, 3, 256, 2, Qt::black);
        for (int x = 0; x < 256; ++x)
            picture.setPixelColor(x, 2, QColor(x, x, x));
        picture.setPixelColor(0, 0, Qt::darkRed);
        const QStringList rows = gridRead(pngOf(picture), "a.png", "black").split('\n');
        QCOMPARE(rows[0], QString(256, '.'));
        QCOMPARE(rows[2], QString(128, '#') + QString(128, '.'));
        VERIFY_HAS(rows[5], "soft edges");
        QImage labels = nookPicture(QColor(1, 1, 1), Qt::black);
        labels.setPixelColor(1, 1, QColor(2, 2, 2));
        labels.setPixelColor(2, 1, QColor(3, 3, 3));
        QCOMPARE(gridRead(pngOf(labels), "a.png", "1"), kNook);
        QImage nearly = nookPicture(Qt::black, Qt::white);
        nearly.setPixelColor(1, 1, QColor(2, 2, 2));
        VERIFY_HAS(gridRead(pngOf(nearly), "a.png", "black"),
                   kNook + "a.png: these are floor, and may be the walls' soft edges: '#020202' (1 cell)");
    }

    void whatAFileHoldsIsListed()
    {
        const std::string png = pngOf(nookPicture(Qt::black, Qt::transparent));
        QVERIFY_THROWS_EXCEPTION(WallsUnknown, parseLevel(png, "a.png"));
        VERIFY_HAS(gridRead(png, "a.png", ""), "'#000000' (9 cells), 'transparent' (3 cells)");
        VERIFY_HAS(gridRead("1,1,1\n1,0,1\n1,1,1", "a.csv", ""), "'1' (8 cells), '0' (1 cell)");
        VERIFY_HAS(gridRead("███\n█ █\n███", "a.txt", ""), "'█' (8 cells), 'space' (1 cell)");
        VERIFY_HAS(gridRead(png, "a.png", "white"),
                   "no cell has a colour that --walls 'white' names. It has");
        VERIFY_HAS(gridRead(png, "a.png", "black,red"), kNook + "a.png: --walls: no cell has 'red'");
        VERIFY_HAS(gridRead(png, "a.png", "blak"), "'blak' is not a colour");
        VERIFY_HAS(gridRead("1,1,1\n1,0,1\n1,1,1", "a.csv", "1,5-9"), "no cell has '5-9'");
        VERIFY_HAS(
            gridRead("<map orientation='orthogonal' width='3' height='3'><tileset firstgid='1'/><layer>"
                     "<data encoding='csv'>1,1,1,1,2,1,1,1,1</data></layer></map>",
                     "a.tmx", "0,7"),
            "--walls names with 7");
    }

    void badGridsAreRefused()
    {
        const std::string png = pngOf(nookPicture(Qt::black, Qt::white));
        for (std::size_t size = 8; size < png.size() - 20; ++size)
            VERIFY_HAS(gridRead(png.substr(0, size), "a.png", "black"), "a.png: the picture is damaged");
        VERIFY_HAS(gridRead("GIF89a", "a.png", "black"), "not a PNG picture");
        QImage wide(4097, 3, QImage::Format_RGB32);
        wide.fill(Qt::black);
        VERIFY_HAS(gridRead(pngOf(wide), "a.png", "black"), "4097x3");
        QImage photograph(256, 256, QImage::Format_RGB32);
        forEachCell({0, 0, 256, 256},
                    [&](Point at) { photograph.setPixel(at.x, at.y, qRgb(at.x, at.y, 0)); });
        VERIFY_HAS(gridRead(pngOf(photograph), "a.png", "black"), "at most 65535 colours");
        VERIFY_HAS(gridRead(std::string(4097, '@') + "\n@\n@", "a.txt", "@"), "at most 4096 cells");
        VERIFY_HAS(gridRead(",,,\n,,,\n,,,", "a.csv", "1"), "no cells");
    }

    void aScenarioNamesItsWalls()
    {
        const test::Folder folder;
        folder.write("a.csv", "1,1,1,2\n1,0,0,1\n1,0,1,1");
        const std::string floors =
            "floors:\n- level: {file: a.csv, walls: [1, 2]}\n- level: {file: a.csv, walls: 0}\n";
        const DesignPtr design = openDesign(folder.write("a.yaml", floors));
        QCOMPARE(levelText(*design->scenario.floor(0).level), kNook.toStdString());
        QCOMPARE(levelText(*design->scenario.floor(1).level), "....\n.##.\n.#..\n");
        QVERIFY(parseSnapshot(snapshotBytes(History(design).recording())).floors.size() == 2);

        const DesignPtr single = openDesign(folder.write("b.yaml", "level: {file: a.csv, walls: 1-2}\n"));
        DocumentFiles files = DocumentFiles::ofScenario(*single);
        folder.write("a.csv", "1,1,1\n1,0,1\n1,1,2");
        const DesignPtr reloaded = files.reload(*single, files.changes(*single), {});
        QCOMPARE(levelText(*reloaded->scenario.level), "###\n#.#\n###\n");
        files.saveScenario({reloaded}, files.path());
        QVERIFY(folder.read("b.yaml").startsWith("level: {file: a.csv, walls: 1-2}\n"));
        const test::Folder elsewhere;
        files.saveScenario({reloaded}, elsewhere.path("c.yaml"));
        QCOMPARE(levelText(*openDesign(elsewhere.path("c.yaml"))->scenario.level), "###\n#.#\n###\n");

        const auto refusal = [&](const std::string& yaml) {
            return test::refusalOf([&] { openDesign(folder.write("d.yaml", yaml)); });
        };
        VERIFY_HAS(refusal("level: a.csv"), "'1' (7 cells)");
        VERIFY_HAS(refusal("level:\n  file: a.csv\n  walls: #\n"), "quotes");
    }
};

} // namespace

WARREN_TEST(GridReadingTest)
#include "grid_reading_test.moc"
