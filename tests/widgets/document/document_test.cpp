#include "core/design/design_files.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/document/document.h"
#include "widgets/document/job.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace warren;
using namespace warren::test;

namespace {

constexpr int kPatience = 60'000;

void settle(Document& document)
{
    QTRY_VERIFY_WITH_TIMEOUT(document.isSettled(), kPatience);
}

std::string hashIn(Document& document)
{
    std::string hash;
    document.ask(
        &document, [](History& history) { return hashOf(history.simulation().floors()); },
        [&](const std::string& answer) { hash = answer; });
    settle(document);
    return hash;
}

Edit digAt(Point cell)
{
    return Change(Paint{Brush::Floor, {{cell.x, cell.y, 1, 1}}});
}

DesignPtr withBreeding(const Design& design, double chance)
{
    Settings settings = design.settings;
    settings.traits = {{"sheep", "breed", chance}};
    return reviseDesign(design.sources, settings, design.roster);
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aGestureIsOneStepToUndo()
    {
        Document document(openDesign("dwarves"));
        document.step(10);
        const std::string before = hashIn(document);
        const Gesture drag = document.newGesture();
        for (int x = 2; x < 6; ++x) {
            document.apply(digAt({x, 2}), "Dig", drag);
            document.step();
        }
        document.apply(digAt({9, 9}), "Dig", document.newGesture());
        const std::string after = hashIn(document);
        QCOMPARE(document.undoStack().count(), 2);
        QVERIFY(document.isModified());

        document.undoStack().setIndex(0);
        QCOMPARE(hashIn(document), before);
        QVERIFY(!document.isModified());
        document.undoStack().setIndex(2);
        QCOMPARE(hashIn(document), after);
    }

    void theFloorInViewIsNoEditAndStays()
    {
        Document document(designFrom("size: 20x20\nfloors: [{level: rock}, {level: rock}, {level: open}]"));
        const auto shown = [&] {
            settle(document);
            return std::pair(document.frame()->floor, document.frame()->openCells);
        };
        document.step(10);
        const std::string before = hashIn(document);
        document.lookAt(1);
        QCOMPARE(hashIn(document), before);
        QVERIFY(!document.isModified() && document.undoStack().count() == 0);

        document.seek(5);
        document.apply(digAt({3, 3}), "Dig");
        QCOMPARE(shown(), (std::pair<int, std::int64_t>(1, 1)));
        document.lookAt(0);
        QCOMPARE(shown(), (std::pair<int, std::int64_t>(0, 0)));
        document.lookAt(9);
        document.undoStack().undo();
        QCOMPARE(shown(), (std::pair<int, std::int64_t>(2, 400)));
        document.restart(Settings{.seed = 5}, "Restart");
        QCOMPARE(shown(), (std::pair<int, std::int64_t>(2, 400)));
        document.restart(designFrom("size: 20x20"), "Restart");
        QCOMPARE(document.floor(), 0);
        QCOMPARE(shown(), (std::pair<int, std::int64_t>(0, 0)));
    }

    void aSliderLeavesOneEditInTheRun()
    {
        const DesignPtr first = openDesign("wolf-sheep");
        Document document(first);
        document.step(3);
        const Gesture slide = document.newGesture();
        DesignPtr last;
        for (const double chance : {0.1, 0.2, 0.3, 0.35}) {
            last = withBreeding(*document.design(), chance);
            document.apply(last, "Breed", slide);
            QCOMPARE(document.design(), last);
            if (chance > 0.15)
                settle(document);
        }
        QCOMPARE(document.frame()->design, last);
        std::size_t edits = 0;
        document.ask(
            this, [](History& history) { return history.chart(0, 3, 4).milestones.size(); },
            [&](std::size_t count) { edits = count; });
        settle(document);
        QCOMPARE(edits, 1);

        document.seek(1);
        settle(document);
        QCOMPARE(document.design(), first);
        document.undoStack().undo();
        settle(document);
        QCOMPARE(document.frame()->tick, 3);
        QCOMPARE(document.design(), first);
    }

    void anEditDuringASaveStaysUnsaved()
    {
        Document document(openDesign("dwarves"));
        document.apply(digAt({2, 2}), "Dig");
        const int saving = document.version();
        const auto saved = document.saved();
        document.apply(digAt({3, 2}), "Dig");
        saved->version = saving;
        QVERIFY(document.isModified());
        document.undoStack().undo();
        QVERIFY(!document.isModified());

        document.open(History(openDesign("maze")));
        saved->files = DocumentFiles::ofSnapshot(*document.design(), "run.warren", "");
        QCOMPARE(document.title(), "maze");
    }

    void unsavedWorkOutlastsAnyNumberOfBorrowedRuns()
    {
        Document document(openDesign("dwarves"), {.budget = 1 << 20});
        document.apply(digAt({2, 2}), "Dig");
        for (int round = 0; round < 12; ++round) {
            document.borrow(History(openDesign("maze")), "Borrow");
            if (round % 2 == 0)
                document.restart(Settings{.seed = round}, "Roll");
            settle(document);
        }
        QVERIFY(!document.isModified() && document.hasUnsavedWork());
        QVERIFY(document.returnToUnsavedWork());
        QCOMPARE(document.title(), "dwarves");
        QVERIFY(document.isModified());
    }

    void aBadEditChangesNothing()
    {
        Document document(openDesign("dwarves"));
        const QSignalSpy failures(&document, &Document::failed);
        QVERIFY(!document.apply(Change(Release{.species = 200, .count = 1}), "Place"));
        QCOMPARE(failures.size(), 1);
        QCOMPARE(document.undoStack().count(), 0);
    }

    void aSeekBeforeAnEditIsNeverSkipped()
    {
        Document document(openDesign("dwarves"));
        document.step(100);
        for (const Tick tick : {10, 80, 40})
            document.seek(tick);
        document.apply(digAt({2, 2}), "Dig");
        document.seek(5);
        settle(document);
        QCOMPARE(document.frame()->tick, 5);
        QCOMPARE(document.frame()->lastTick, 40);
    }

    void anEditGoesToTheDesignThatWasOnShow()
    {
        Document document(openDesign("wolf-sheep"));
        document.step(10);
        document.apply(withBreeding(*document.design(), 0.3), "Breed");
        document.step(10);
        document.seek(5);
        settle(document);

        document.seek(15); // No frame shows this yet, nor the edit that it crosses.
        document.apply(withBreeding(*document.design(), 0.2), "Breed");
        settle(document);
        QCOMPARE(document.frame()->tick, 5);
    }

    void answersAboutAnEarlierRunAreDropped()
    {
        Document document(openDesign("dwarves"));
        std::vector<int> answers;
        const auto note = [&](int answer) { answers.push_back(answer); };
        document.ask(this, [](History&) { return 1; }, note);
        document.ask(this, [](History&) { return 2; }, note, IfReplaced::Answer);
        document.open(History(openDesign("maze")));
        document.ask(std::make_unique<QObject>().get(), [](History&) { return 3; }, note);
        document.ask(this, [](History&) -> int { throw InputError("no"); }, note);
        document.ask(this, [](History&) { return 4; }, note);
        settle(document);
        QCOMPARE(answers, std::vector({2, 4}));
    }

    void anExplosionPausesAndCanBeRewound()
    {
        Document document(
            designFrom("{name: boom, size: 20x20, level: open, start: [{release: flea, count: 300}],"
                       " species: [{name: flea, kind: creature, glyph: f, color: '#ffffff',"
                       " rules: [{name: breed, do: breed}]}]}"));
        QSignalSpy halts(&document, &Document::halted);
        document.setSpeed(kFlatOut);
        document.setPlaying(true);
        QVERIFY(halts.wait(kPatience));
        QVERIFY(!document.isPlaying());
        settle(document);
        QVERIFY(document.frame()->counts[0] > 1'000'000);

        const Tick exploded = document.frame()->tick;
        document.step();
        settle(document);
        QCOMPARE(document.frame()->tick, exploded);
        document.seek(1);
        settle(document);
        QCOMPARE(document.frame()->counts[0], 600);
    }

    void branchesThatFillTheBudgetPause()
    {
        Document document(openDesign("wolf-sheep"), {.budget = 20'000});
        QSignalSpy filled(&document, &Document::branchesFillBudget);
        document.step(5);
        document.seek(2);
        document.apply(Reseed{9}, "Reseed");
        document.setPlaying(true);
        QVERIFY(filled.wait(kPatience));
        QVERIFY(!document.isPlaying());
    }

    void aJobDeliversOnlyItsNewestResult()
    {
        Job job;
        const auto stopped = std::make_shared<QSemaphore>();
        std::vector<int> results;
        const auto note = [&](int result) { results.push_back(result); };
        job.start(
            [stopped](JobLink& link) {
                while (link.report(0.5))
                    QThread::msleep(1);
                stopped->release();
                return 1;
            },
            note);
        job.start([stopped](JobLink&) { return stopped->tryAcquire(1, kPatience) ? 2 : 0; }, note);
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), kPatience);
        QCOMPARE(results, std::vector{2});

        QSignalSpy failures(&job, &Job::failed);
        job.start([](JobLink&) -> int { throw InputError("no room"); }, note);
        QVERIFY(failures.wait(kPatience));
        QCOMPARE(failures.front().front(), "no room");
    }
};

WARREN_TEST(DocumentTest)
#include "document_test.moc"
