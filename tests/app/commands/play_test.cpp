#include "tests/support/program.h"
#include "tests/support/test.h"

namespace warren::test {

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void reportsTheOutcomeAndExitsZero()
    {
        const Folder folder;
        const Finished won =
            warrenIn(folder, "play first-harvest --json --out game.warren --moves \"" WARREN_SOURCE_DIR
                             "/resources/challenges/first-harvest.moves\"");
        QCOMPARE(won.status, 0);
        QCOMPARE(won.json()["outcome"].toString(), "won");
        QVERIFY(won.json()["stock"].toInt() >= 50);
        QCOMPARE(warrenIn(folder, "run game.warren --ticks 0 --json").json()["hash"], won.json()["hash"]);

        const Finished idle = warrenIn(folder, "play first-harvest --json");
        QCOMPARE(idle.status, 0);
        QCOMPARE(idle.json()["outcome"].toString(), "lost");
        QCOMPARE(idle.json()["tick"].toInt(), 10000);
    }

    void aBadMovesFileGetsItsLineAndCause()
    {
        const Folder folder;
        folder.write("bad.moves", "- harvest\r\n- sow: glocap\r\n");
        const Finished bad = warrenIn(folder, "play first-harvest --moves bad.moves --json");
        QCOMPARE(bad.status, 2);
        QVERIFY2(bad.err.contains("bad.moves:2:") && bad.err.contains("'glowcap'"), qPrintable(bad.err));
        QCOMPARE(bad.out, "");
    }

    void runReportsTheHarvest()
    {
        const Folder folder;
        QVERIFY(warrenIn(folder, "run auto-farm --ticks 500 --json")
                    .json()["harvest"]
                    .toObject()["glowcap"]
                    .toInt() > 0);
        QCOMPARE(warrenIn(folder, "run auto-farm --ticks 0 --json").json()["harvest"].toObject()["glowcap"],
                 QJsonValue(0));
    }
};

WARREN_TEST(PlayTest)

} // namespace warren::test

#include "play_test.moc"
