// The shipped scenarios keep their promises in short runs. `./dev ecology` runs the same checks in full.
#include "tests/ecology/checks/checks.h"
#include "tests/support/test.h"

#include <fmt/format.h>

using namespace warren::ecology;

class EcologyTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromises_data()
    {
        QTest::addColumn<int>("check");
        int index = 0;
        for (const Check& check : checks())
            QTest::newRow(check.scenarios.front().c_str()) << index++;
    }

    void keepsItsPromises()
    {
        QFETCH(const int, check);
        // The first two seeds of the table in docs/library.md.
        const Findings findings = checks()[check].run({.firstSeed = 501, .seeds = 2, .brief = true});
        QVERIFY(!findings.empty());
        for (const Finding& row : findings)
            QVERIFY2(row.met,
                     fmt::format("{}: {}: {}, wanted {}", row.scenario, row.what, row.measured, row.target)
                         .c_str());
    }
};

WARREN_TEST(EcologyTest)
#include "ecology_test.moc"
