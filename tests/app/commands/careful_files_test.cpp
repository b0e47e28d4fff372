// Commands treat files as careful programs do: with others at work, on a full disk, and when they are
// interrupted.
#include "core/io/disk.h"
#include "core/saving/level_list.h"
#include "core/saving/snapshot.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <filesystem>

using namespace warren;
using namespace warren::test;

namespace {

/// Waits until the last command that was started has its handler for SIGINT, which is bit 2 of a mask.
const QString kOnceItListens = "until (( 0x$(awk '/SigCgt/ {print $2}' /proc/$!/status) & 2 )) && "
                               "[[ $(< /proc/$!/comm) == warren ]]; do sleep 0.01; done; ";

class CarefulFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandNeverReplacesItsInput()
    {
        const Folder folder;
        QCOMPARE(warrenIn(folder, "run maze --size 9x9 --ticks 9 --out a.tmx --out a.txt").status, 0);
        folder.write("cave.yaml", "level: a.txt\n");
        std::filesystem::create_symlink("a.txt", folder.path("link.txt"));
        std::filesystem::copy(folder.path("a.txt"), folder.path("maze-1.txt"));
        const QString before = folder.read("a.tmx") + folder.read("a.txt") + folder.read("maze-1.txt");
        for (const char* arguments : {"run dwarves --level a.txt --out ./a.txt", "run cave.yaml --out a.txt",
                                      "run dwarves --level a.txt --out link.txt",
                                      "levels maze --level maze-1.txt --seeds 1 --format txt --out ."}) {
            const Finished run = warrenIn(folder, arguments);
            QVERIFY2(run.status != 0 && run.err.contains("which it would replace"), qPrintable(run.err));
        }
        QCOMPARE(folder.read("a.tmx") + folder.read("a.txt") + folder.read("maze-1.txt"), before);
    }

    void commandsThatShareAFileTakeTurns()
    {
        const Folder folder;
        const Finished all = shellIn(
            folder,
            "warren run maze --size 99x99 --ticks 0 --out a.warren; for n in 1 2 3 4; do "
            "warren levels maze --size 15x15 --ticks 30 --seeds ${n}01..${n}20 --format txt --out found "
            "--list g.levels & warren run a.warren --ticks 100 --out a.warren & done; wait");
        // One that starts after another has ended replaces its rows, and says so.
        QCOMPARE(all.err.count('\n'), all.err.count("of an earlier one\n"));
        QCOMPARE(openLevelList(folder.path("g.levels")).size(), 80);
        QCOMPARE(openSnapshot(folder.path("a.warren")).tick(), 400);
        QCOMPARE(QDir(folder.path(".").c_str()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"a.warren", "g.levels"}));
    }

    void aSweepThatFillsTheDiskResumes()
    {
        const Folder folder;
        const QString sweep =
            "warren sweep wolf-sheep --size 9x9 --ticks 1 --seeds 1..600 --threads 2 --out ";
        QCOMPARE(shellIn(folder, sweep + "whole.csv").status, 0);
        for (int round = 0; round < 12; ++round) {
            const Finished full = shellIn(folder, "ulimit -f 16; " + sweep + "a.csv");
            QVERIFY2(full.status == 1 && full.err.contains("File too large"), qPrintable(full.err));
            const Finished resumed = shellIn(folder, sweep + "a.csv --json");
            QVERIFY2(resumed.json()["resumed"].toInt() > 100, qPrintable(resumed.err));
            QCOMPARE(folder.read("a.csv"), folder.read("whole.csv"));
        }
    }

    void aCommentDoesNotMakeAnotherSweep()
    {
        const Folder folder;
        folder.write("a.yaml", "size: 9x9\nlevel: open\nstart: [{release: newt}]\n");
        folder.write("newt.yaml", "name: newt\npace: 2\n");
        const QString sweep = "warren sweep a.yaml --ticks 1 --seeds 1..200 --out a.csv --json";
        QCOMPARE(shellIn(folder, "ulimit -f 2; " + sweep).status, 1);
        folder.write("newt.yaml", "name: newt\npace: 3\n");
        QCOMPARE(shellIn(folder, sweep).status, 2);
        folder.write("newt.yaml", "# Slow.\nname:   newt\nglyph: n\npace: 2\n");
        QVERIFY(shellIn(folder, sweep).json()["resumed"].toInt() > 0);
    }

    void aTableThatFillsTheDiskStopsNoOtherFile()
    {
        const Folder folder;
        const Finished run = shellIn(
            folder,
            "ulimit -f 100; warren run maze --size 9x9 --ticks 40000 --out big.csv --out a.txt --json");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.startsWith("warren: big.csv: cannot be written: File too large"),
                 qPrintable(run.err));
        QCOMPARE(run.json()["tick"], 40000);
        QCOMPARE(folder.names(), QStringList{"a.txt"});

        std::filesystem::create_directories(folder.path("found/maze-1.txt"));
        QCOMPARE(warrenIn(folder, "levels maze --size 9x9 --seeds 1..2 --format txt,map --out found").status,
                 1);
        for (const char* name : {"found/maze-1.map", "found/maze-2.txt", "found/levels.csv"})
            QVERIFY(isFile(folder.path(name)));
    }

    void aSignalEndsARunWithItsFilesWritten()
    {
        for (const QString signal : {"INT", "TERM", "HUP"}) {
            const Folder folder;
            const Finished run =
                shellIn(folder, "warren run maze --ticks 2000000000 --out a.warren --out a.csv --json & " +
                                    kOnceItListens + "sleep 0.1; kill -" + signal + " $! $!; wait $!");
            QCOMPARE(run.status, 1);
            const int tick = run.json()["tick"].toInt();
            QCOMPARE(run.json()["stopped_by"], "interrupted");
            QVERIFY2(run.err.contains(QString("interrupted at tick %1;").arg(tick)), qPrintable(run.err));
            QCOMPARE(openSnapshot(folder.path("a.warren")).tick(), tick);
            QCOMPARE(folder.read("a.csv").count('\n'), tick + 2);
        }
    }

    void whatIsAtAPathStaysWhatItIs()
    {
        const Folder folder;
        const Finished run = shellIn(
            folder, "set -e; mkfifo pipe.txt; cat pipe.txt > piped & echo old > real; chmod 604 real; ln -s "
                    "real link.txt; "
                    "latin=$(printf 'h\\xf6hle'); "
                    "warren run maze --size 9x9 --out pipe.txt --out link.txt --out $latin.txt --out "
                    "$latin.tmx >&2; wait; "
                    "test -p pipe.txt -a -L link.txt; cmp piped real; cmp real $latin.txt; stat -c %a real; "
                    "echo 'level: open' > $latin.yaml; warren check $latin.yaml $latin.tmx >&2");
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(run.out, "604\n");
    }
};

} // namespace

WARREN_TEST(CarefulFilesTest)
#include "careful_files_test.moc"
