// Keeps README.md and docs/*.md true. Each page gets a folder of its own, in which
// - a `yaml` block that opens with a comment such as `# mole.yaml` becomes that file, and has to load;
// - any other has to load if it has a top-level `name`, and otherwise to be well formed;
// - each `warren` command in an `sh` block has to succeed, as shortened/warren shortens it.
#include "core/design/design_files.h"
#include "core/io/disk.h"
#include "core/yaml/reading.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace warren;
using namespace warren::test;

namespace {

struct FencedBlock {
    QString language;
    QString text; // Without the fence's indentation.
};

const QRegularExpression& fencePattern()
{
    static const QRegularExpression fence("^( *)```(\\w*)\\n(.*?)^ *```",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    return fence;
}

QString pageText(const QString& page)
{
    return QString::fromStdString(readFile(page.toStdString(), 1 << 20));
}

std::vector<FencedBlock> blocksOf(const QString& text)
{
    std::vector<FencedBlock> blocks;
    for (const auto& match : fencePattern().globalMatch(text))
        blocks.push_back(
            {match.captured(2),
             QString('\n' + match.captured(3)).replace('\n' + match.captured(1), "\n").sliced(1)});
    return blocks;
}

/// What it said, if it failed.
QString failureOf(const QString& command, const Folder& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", WARREN_SOURCE_DIR "/tests/docs/shortened:" + environment.value("PATH"));
    environment.insert("WARREN_PROGRAM", WARREN_PROGRAM);
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(QString::fromStdString(folder.path("")));
    shell.start("bash", {"-o", "pipefail", "-c", command});
    const bool passed =
        shell.waitForFinished(-1) && shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 0;
    return passed ? QString() : command + ": " + shell.readAllStandardError();
}

/// Returns the path of a whole file, and nothing for a fragment.
std::string placeYaml(const QString& text, const Folder& folder)
{
    const auto file = QRegularExpression("^# (\\S+\\.yaml)").match(text);
    const auto name = QRegularExpression("^name: *(\\S+)", QRegularExpression::MultilineOption).match(text);
    if (file.hasMatch() || name.hasMatch())
        return folder.write((file.hasMatch() ? file.captured(1) : name.captured(1) + ".yaml").toStdString(),
                            text.toStdString());
    return {};
}

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("page");
        QFileInfoList pages = QDir(WARREN_SOURCE_DIR "/docs").entryInfoList({"*.md"});
        QVERIFY(!pages.isEmpty());
        pages += QDir(WARREN_SOURCE_DIR).entryInfoList({"README.md"});
        for (const QFileInfo& page : pages)
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
    }

    void examplesWork()
    {
        QFETCH_GLOBAL(const QString, page);
        const Folder folder;
        std::vector<std::string> files;
        QStringList failures;
        for (auto& [language, text] : blocksOf(pageText(page))) {
            if (language == "yaml") {
                if (const std::string path = placeYaml(text, folder); !path.empty())
                    files.push_back(path);
                else
                    failures += refusalOf([yaml = text.toStdString()] { parseYaml(yaml, "fragment"); });
            } else if (language == "sh") {
                for (const QString& line :
                     text.remove("\\\n").split('\n').filter(QRegularExpression("^warren( |$)")))
                    failures += failureOf(line, folder);
            }
        }
        for (const std::string& path : files)
            failures += refusalOf([&] { openAnyFile(path); });
        failures.removeAll(QString());
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
    }

    void linksLeadSomewhere()
    {
        QFETCH_GLOBAL(const QString, page);
        const QRegularExpression relativeLink("\\]\\(([^):#]+)[#)]");
        const QString prose = pageText(page).remove(fencePattern());
        for (const auto& link : relativeLink.globalMatch(prose))
            QVERIFY2(QFileInfo(page).dir().exists(link.captured(1)), qPrintable(link.captured(1)));
    }
};

} // namespace

WARREN_TEST(ManualTest)
#include "manual_test.moc"
