// Edits, the branches that they start, undo and redo.
#include "core/design/species_set.h"
#include "core/history/gesture.h"
#include "core/io/input_error.h"
#include "core/saving/snapshot.h"
#include "core/world/world.h"
#include "tests/support/histories.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace warren;
using namespace warren::test;

namespace {

Edit someEdit(History& history)
{
    const Design& design = *history.simulation().design();
    const Point cell{*rc::gen::inRange(1, 22), *rc::gen::inRange(1, 18)};
    switch (*rc::gen::inRange(0, 6)) {
    case 0: return floorAt(cell);
    case 1: return Change(Release{.species = design.speciesNamed("rat"), .count = 3, .at = cell});
    case 2: return Change(Removal{design.speciesMatching("mole")});
    case 3: return withRatBreeding(design, cell.x / 100.0);
    case 4: {
        Draft draft(design);
        addSpecies(draft, "name: gnat\nrules: {chance: 0.1, do: {die: swatted}}\n", freeName(draft, "gnat"));
        return draft.design();
    }
    default: return Reseed{static_cast<std::uint64_t>(cell.x)};
    }
}

/// A line of a run as a list, played from the start whenever it is asked for a tick.
struct Script {
    std::vector<LoggedEdit> edits;

    QString stateAt(Tick tick) const
    {
        Simulation simulation(busyDesign(), 1);
        for (auto next = edits.begin();; simulation.step()) {
            for (; next != edits.end() && next->tick == simulation.tick(); ++next)
                applyEdit(simulation, next->edit);
            if (simulation.tick() == tick)
                return stateOf(simulation);
        }
    }
};

std::size_t branchCount(const History& history)
{
    const std::vector<BranchInfo> listed = history.branches();
    return listed.size() + listed.back().retries.size();
}

void editsThenUndosRestoreTheRun()
{
    struct Step {
        Receipt receipt;
        QString before;
        QString after;
        BranchId branch = 0;
    };
    History history(busyDesign(), *rc::gen::element(kTinyBudget, HistoryOptions{.threads = 1}));
    play(history, 30);
    Script script;
    std::vector<Step> steps;
    for (int left = *rc::gen::inRange(1, 7); left > 0; --left) {
        history.seek(history.tick() - *rc::gen::element(0, 0, 1, 12));
        std::erase_if(script.edits, [&](const LoggedEdit& edit) { return edit.tick > history.tick(); });
        script.edits.push_back({history.tick(), someEdit(history)});
        Step step{.before = stateOf(history), .branch = history.branch()};
        step.receipt = history.apply(script.edits.back().edit, "edit");
        step.after = stateOf(history);
        steps.push_back(step);
        play(history, *rc::gen::element(0, 1, 15));
    }
    const Chart chart = wholeChart(history);
    const std::size_t branches = branchCount(history);

    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        history.undo(step->receipt);
        RC_ASSERT(stateOf(history) == step->before && history.branch() == step->branch);
    }
    RC_ASSERT(branchCount(history) == 1U && !history.differsFromFreshRun());
    History fresh(busyDesign());
    play(history, 50 - history.tick());
    play(fresh, 50);
    RC_ASSERT(stateOf(history) == stateOf(fresh) && wholeChart(history) == wholeChart(fresh));

    for (const Step& step : steps) {
        history.redo(step.receipt);
        RC_ASSERT(stateOf(history) == step.after);
    }
    RC_ASSERT(wholeChart(history) == chart && branchCount(history) == branches);
    for (const Tick tick : {history.lastTick(), *rc::gen::inRange(0, history.lastTick() + 1)}) {
        history.seek(tick);
        RC_ASSERT(stateOf(history) == script.stateAt(tick));
    }
}

/// Whatever is named, deleted, undone or switched to, the run can be saved and opened again, and each branch
/// replays to the end that it has stored.
void branchesStayWhole()
{
    History history(busyDesign(), kTinyBudget);
    std::vector<Receipt> done;
    std::vector<Receipt> undone;
    for (int left = 25; left > 0; --left) {
        const BranchId some = (*rc::gen::elementOf(history.branches())).id;
        const int action = *rc::gen::resize(100, rc::gen::inRange(0, 9));
        if (action == 0) {
            play(history, 7);
        } else if (action == 1) {
            history.seek(history.tick() - 5);
        } else if (action <= 3) {
            done.push_back(history.apply(someEdit(history), "edit"));
            undone.clear();
        } else if (action == 4 && !done.empty()) {
            history.undo(undone.emplace_back(done.back()));
            done.pop_back();
        } else if (action == 5 && !undone.empty()) {
            history.redo(done.emplace_back(undone.back()));
            undone.pop_back();
        } else if (action == 6) {
            history.nameBranch(history.branch(), "kept");
        } else if (action == 7 && branchCount(history) > 1) {
            history.deleteBranch(some);
        } else {
            history.switchTo(some);
        }
        History reopened(parseSnapshot(snapshotBytes(history.recording())));
        RC_ASSERT(stateOf(reopened) == stateOf(history));
    }
    for (const BranchInfo& branch : history.branches()) {
        History stored = history.follow(branch.id);
        QString replayed;
        stored.replay(0, branch.lastTick, [&](Simulation& past) {
            replayed = stateOf(past);
            return true;
        });
        RC_ASSERT(replayed == stateOf(stored));
    }
}

} // namespace

class BranchesTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoAreExact() { QVERIFY(rc::check(editsThenUndosRestoreTheRun)); }
    void anyUseLeavesBranchesWhole() { QVERIFY(rc::check(branchesStayWhole)); }

    void anEditInThePastKeepsTheOldFuture()
    {
        History history(busyDesign());
        play(history, 80);
        const QString oldEnd = stateOf(history);
        const Chart oldChart = wholeChart(history);
        const BranchId original = history.branch();

        history.seek(30);
        history.apply(Reseed{9}, "Another seed");
        QCOMPARE(history.lastTick(), 30);
        QVERIFY(history.differsFromFreshRun());
        play(history, 50);
        const QString newEnd = stateOf(history);
        QVERIFY(newEnd != oldEnd);
        QCOMPARE(history.branches().back().forkedAt, 30);
        QCOMPARE(history.branches().back().cause, "Another seed");
        QVERIFY(history.chartOf(original, 0, 80, 81) == oldChart);

        History beside = history.follow(original);
        QCOMPARE(stateOf(beside), oldEnd);
        history.switchTo(original);
        QCOMPARE(stateOf(history), oldEnd);
        history.deleteBranch(original);
        QCOMPARE(stateOf(history), newEnd);
        QVERIFY_THROWS_EXCEPTION(InputError, history.deleteBranch(history.branch()));
        QVERIFY_THROWS_EXCEPTION(InputError, history.switchTo(original));
    }

    void unnamedRetriesFoldAndNamedOnesOutliveUndo()
    {
        History history(busyDesign());
        play(history, 20);
        Receipt last;
        for (const Tick tick : {15, 10, 5}) {
            history.seek(tick);
            last = history.apply(floorAt({2, 2}), "Dig");
        }
        QCOMPARE(history.branches().size(), 2);
        QCOMPARE(history.branches().back().retries.size(), 2);
        QCOMPARE(history.handMadeChanges().size(), 1);

        history.nameBranch(history.branch(), "Early");
        history.undo(last);
        QCOMPARE(history.branches().size(), 3);
        QCOMPARE(history.branches()[1].name, "Early");
        QVERIFY(history.handMadeChanges().empty());
    }

    void aDragIsUndoneAndRedoneWhole()
    {
        History history(busyDesign());
        play(history, 20);
        history.seek(10);
        const QString before = stateOf(history);
        std::vector<Receipt> drag;
        for (int x = 1; x < 12; ++x) {
            play(history, x / 8);
            drag.push_back(history.apply(floorAt({x, 2}), "Dig"));
        }
        const QString after = stateOf(history);
        for (int round = 0; round < 2; ++round) {
            undoGesture(history, drag);
            QCOMPARE(stateOf(history), before);
            QCOMPARE(history.lastTick(), 20);
            redoGesture(history, drag);
            QCOMPARE(stateOf(history), after);
        }
    }

    void onlyAnEditThatCanChangeTheRunCountsAsOne()
    {
        const auto editedRun = [](const std::function<void(Draft&)>& edit) {
            History history(busyDesign());
            play(history, 10);
            Draft draft(*history.simulation().design());
            edit(draft);
            history.apply(draft.design(), "Edit");
            play(history, 40);
            return history;
        };
        const auto setting = [](const Path& path, const char* text) {
            return [=](Draft& draft) {
                Address address = draft.species("rat");
                address.path.insert(address.path.end(), path.begin(), path.end());
                draft.set(address, Node::scalar(text));
            };
        };
        History fresh(busyDesign());
        play(fresh, 50);
        for (const auto& edit : {setting({"color"}, "#123456"), setting({"about"}, "A rat."),
                                 setting({"rules", 0, "name"}, "first")}) {
            History history = editedRun(edit);
            QVERIFY(!history.differsFromFreshRun());
            QCOMPARE(hashOf(history.simulation().floors()), hashOf(fresh.simulation().floors()));
        }
        for (const auto& edit : {setting({"pace"}, "3"), setting({"rules", 0, "disabled"}, "true")})
            QVERIFY(editedRun(edit).differsFromFreshRun());
        fresh.apply(withRatBreeding(*busyDesign(), 0.2), "Breed");
        QVERIFY(fresh.differsFromFreshRun());
    }

    void aBadEditChangesNothing()
    {
        History history(busyDesign());
        play(history, 10);
        history.seek(5);
        const QString before = stateOf(history);
        for (const Edit& edit : {Edit(Change(Release{.species = 99, .count = 1})), Edit(DesignPtr()),
                                 Edit(Change(Paint{Brush::Floor, {{INT32_MAX, 0, 5, 5}}}))})
            QVERIFY_THROWS_EXCEPTION(InputError, history.apply(edit, "Bad"));
        QCOMPARE(stateOf(history), before);
        QCOMPARE(branchCount(history), 1);
    }

    void branchesAloneCanFillTheBudget()
    {
        History history(busyDesign(), kTinyBudget);
        play(history, 20);
        QVERIFY(!history.branchesFillBudget());
        for (std::uint64_t seed = 0; seed < 100 && !history.branchesFillBudget(); ++seed) {
            history.seek(10);
            history.apply(Reseed{seed}, "Seed");
            play(history, 10);
        }
        QVERIFY(history.branchesFillBudget());
        while (branchCount(history) > 1)
            history.deleteBranch(history.branches().back().id);
        QVERIFY(history.memoryUsed() <= kTinyBudget.budget);
    }
};

WARREN_TEST(BranchesTest)
#include "branches_test.moc"
