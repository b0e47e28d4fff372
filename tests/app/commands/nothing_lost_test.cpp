// A full disk, a damaged file, an explosion or input past a limit ends in a message, with old files intact.
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>

using namespace warren;
using namespace warren::test;

namespace {

void fillTheDisk()
{
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit bytes{100, 100};
    setrlimit(RLIMIT_FSIZE, &bytes);
}

/// Root writes to any folder unless it gives that up.
void obeyPermissions()
{
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

void capMemory()
{
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if !__has_feature(address_sanitizer) // It reserves terabytes of addresses.
    const rlimit bytes{2ULL << 30, 2ULL << 30};
    setrlimit(RLIMIT_AS, &bytes);
#endif
}

std::string repeated(const QString& pattern, int times)
{
    std::string text;
    for (int number = 0; number < times; ++number)
        text += QString(pattern)
                    .replace("N", QString::number(number))
                    .replace("M", QString::number(number + 1))
                    .toStdString();
    return text;
}

void writeFilesPastTheLimits(const Folder& folder)
{
    folder.write("wide.yaml", "size: 4097x4096\n");
    folder.write("wide.txt", repeated(QString(4097, '#') + '\n', 3));
    folder.write("wide.map", "type octile\nheight 100000\nwidth 100000\nmap\n...\n");
    folder.write("crowd.yaml", "species:\n" + repeated("  - {name: sN, kind: plant}\n", 251));
    folder.write("long.yaml", "size: 9x9\n#" + std::string(2 << 20, 'x'));
    folder.write("deep.yaml", "species: " + std::string(500'000, '['));
    folder.write("alias.yaml", "a0: &a0 [x, x]\n" + repeated("aM: &aM [*aN, *aN, *aN]\n", 40));
    std::filesystem::resize_file(folder.write("huge.warren", "\x89WARREN\r\n\x1a\n"), 100 << 20);
    folder.write("loop.yaml", "group: loop\nrules: [{use: loop}]\n");
    folder.write("looper.yaml", "species: [{name: a, kind: creature, rules: [{use: loop}]}]\n");
}

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskLeavesTheOldFile()
    {
        const Folder folder;
        QString arguments = "run dwarves --size 40x30 --ticks 60 --chart chart.pdf";
        QStringList names{"chart.pdf"};
        for (const char* extension :
             {"txt", "csv", "png", "svg", "gif", "tmx", "tmj", "map", "json", "warren"}) {
            names << QString("old.") + extension;
            arguments += " --out " + names.last();
        }
        QCOMPARE(warrenIn(folder, arguments + " --seed 2").status, 0);
        QMap<QString, QString> old;
        for (const QString& name : folder.names())
            old[name] = folder.read(name.toStdString());
        const Finished run = warrenIn(folder, arguments, fillTheDisk);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.err.count(": cannot be written: "), names.size());
        for (const QString& name : folder.names())
            QCOMPARE(folder.read(name.toStdString()), old.value(name));
        QCOMPARE(folder.names().size(), old.size());
    }

    void aFolderThatCannotBeWrittenIsFoundBeforeTheRun()
    {
        const Folder folder;
        folder.write("locked/old.warren", "old");
        const QString locked = QString::fromStdString(folder.path("locked"));
        QVERIFY(QFile::setPermissions(locked, QFile::ReadOwner | QFile::ExeOwner));
        for (const QString path : {"locked/old.warren", "missing/new.txt"}) {
            const Finished run =
                warrenIn(folder, "run maze --ticks 2000000000 --out " + path, obeyPermissions);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.err.contains(path + ": cannot be written"), qPrintable(run.err));
        }
        QCOMPARE(folder.read("locked/old.warren"), "old");
        QFile::setPermissions(locked, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    void aDamagedSnapshotExitsTwo()
    {
        const Folder folder;
        QCOMPARE(warrenIn(folder, "run maze --ticks 20 --out good.warren").status, 0);
        const std::string good = readFile(folder.path("good.warren"), 1 << 20);
        for (const std::string& bad :
             {good.substr(0, good.size() / 2), good + '\n', std::string(), std::string("size: 9x9\n")}) {
            folder.write("bad.warren", bad);
            for (const char* arguments :
                 {"run bad.warren --out good.warren", "check bad.warren", "bad.warren"}) {
                const Finished run = warrenIn(folder, arguments);
                QCOMPARE(run.status, 2);
                QVERIFY2(run.err.startsWith("bad.warren: "), qPrintable(run.err));
            }
        }
        QCOMPARE(readFile(folder.path("good.warren"), 1 << 20), good);
    }

    void anExplodedRunIsWrittenAndCanBeRewound()
    {
        const Folder folder;
        folder.write("plague.yaml",
                     "size: 32x32\nlevel: open\nticks: 1000\nstart: [{release: germ, count: 1}]\n"
                     "species: [{name: germ, kind: creature, rules: [{name: split, do: {put: germ}}]}]\n");
        const Finished run = warrenIn(folder, "run plague.yaml --json --out a.warren --out a.csv", capMemory);
        QVERIFY2(run.err.contains("exploded at tick 20"), qPrintable(run.err));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["stopped_by"], "exploded");
        QVERIFY(folder.read("a.csv").endsWith("\n20,1048576\n"));

        History history = openSnapshot(folder.path("a.warren"));
        QVERIFY(history.simulation().exploded());
        history.seek(10);
        QCOMPARE(history.simulation().creatures(), 1024);
    }

    void inputPastALimitIsRefusedIn2GB()
    {
        const Folder folder;
        writeFilesPastTheLimits(folder);
        const std::map<QString, QString> cases{
            {"wide.yaml", "4096"},
            {"maze --level wide.txt", "4096"},
            {"maze --level wide.map", "4096"},
            {"crowd.yaml", "250"},
            {"long.yaml", "2 MB"},
            {"deep.yaml", "nest"},
            {"alias.yaml", "alias"},
            {"huge.warren", "checksum"},
            {"looper.yaml", "itself"},
            {"maze --size 1024x1024 --scale 64 --out a.png", "pixels"},
        };
        for (const auto& [arguments, message] : cases) {
            const Finished run = warrenIn(folder, "run " + arguments, capMemory);
            QVERIFY2(run.status == 2 && run.err.contains(message), qPrintable(arguments + ": " + run.err));
        }
    }
};

WARREN_TEST(NothingLostTest)
#include "nothing_lost_test.moc"
