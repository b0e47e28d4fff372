// Includes point one way, and each library stays in its folder.
#include "tests/support/test.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace {

/// A folder may include itself and those before it.
QStringList layers()
{
    return {"core/io",          "core/world",      "core/language",
            "core/yaml",        "core/engine",     "core/words",
            "core/analysis",    "core/dungeon",    "core/sim",
            "core/history",     "core/formats",    "core/design",
            "core/saving",      "core/farm",       "core/experiments",
            "core/registry",    "core/api",        "widgets/document",
            "widgets/map",      "widgets/charts",  "widgets/panels",
            "widgets/timeline", "widgets/editors", "widgets/experiments",
            "widgets/levels",   "widgets/farm",    "app"};
}

qsizetype layerOf(const QString& path)
{
    const QStringList folders = layers();
    const auto found =
        std::ranges::find_if(folders, [&](const QString& one) { return path.startsWith(one + '/'); });
    return found == folders.end() ? -1 : found - folders.begin();
}

bool mayInclude(const QString& file, const QString& header)
{
    if (header.contains(QRegularExpression("^(core|widgets|app|tests)/")))
        return layerOf(header) >= 0 && layerOf(header) <= layerOf(file);
    if (header.startsWith("yaml-cpp/"))
        return file.startsWith("core/yaml/");
    if (header == "qcustomplot.h")
        return file.startsWith("widgets/charts/");
    return !header.startsWith('Q') || !file.startsWith("core/");
}

class IncludesTest : public QObject {
    Q_OBJECT

private slots:
    void everyIncludeIsAllowed()
    {
        const QDir root(WARREN_SOURCE_DIR);
        const QRegularExpression include("^#include [<\"](.+)[>\"]", QRegularExpression::MultilineOption);
        QStringList faults;
        int includes = 0;
        for (const char* top : {"core", "widgets", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile source(files.next());
                QVERIFY(source.open(QIODevice::ReadOnly));
                const QString file = root.relativeFilePath(source.fileName());
                QVERIFY2(layerOf(file) >= 0, qPrintable(file + " is in no layer"));
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString::fromUtf8(source.readAll()))) {
                    ++includes;
                    if (!mayInclude(file, match.captured(1)))
                        faults.append(file + " includes " + match.captured(1));
                }
            }
        }
        QVERIFY(includes > 0);
        QCOMPARE(faults.join('\n'), "");
    }

    /// The linker would silently take the inline functions of one for those of the other.
    void noTwoHeadersDefineOneClass()
    {
        const QRegularExpression definition(R"(^(?:struct|class) (?:alignas\(\w+\) )?(\w+) (?:final )?[:{])",
                                            QRegularExpression::MultilineOption);
        QStringList names;
        for (const QString top : {"/core", "/widgets", "/app"}) {
            for (QDirIterator files(WARREN_SOURCE_DIR + top, {"*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile header(files.next());
                QVERIFY(header.open(QIODevice::ReadOnly));
                for (const auto& match : definition.globalMatch(QString::fromUtf8(header.readAll()))) {
                    QVERIFY2(!names.contains(match.captured(1)), qPrintable(match.captured(1)));
                    names << match.captured(1);
                }
            }
        }
        QVERIFY(names.contains("Worker"));
    }

    void theWrongWayIsRefused()
    {
        QVERIFY(!mayInclude("core/language/a.h", "core/sim/b.h"));
        QVERIFY(!mayInclude("widgets/map/a.h", "app/window/b.h"));
        QVERIFY(!mayInclude("core/sim/a.h", "QString"));
        QVERIFY(!mayInclude("core/language/a.h", "yaml-cpp/yaml.h"));
    }
};

WARREN_TEST(IncludesTest)

} // namespace

#include "includes_test.moc"
