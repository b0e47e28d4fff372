// Any edits, with seeks and play between them, are taken back by as many undos and brought back by redos.
#include "core/design/scenario_edits.h"
#include "core/design/species_set.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/editors/forms/design_editor.h"

#include <QEventLoop>
#include <rapidcheck.h>

using namespace warren;

namespace {

constexpr Tick kOriginalTicks = 40;

/// All that an undo has to restore.
struct Standing {
    Tick tick = 0;
    BranchId branch = 0;
    std::string hash;
    Sources sources;
    bool differsFromFreshRun = false;
    bool modified = false;

    bool operator==(const Standing&) const = default;
};

template <class Question>
auto answerTo(Document& document, Question question)
{
    std::invoke_result_t<Question, History&> result;
    QEventLoop loop;
    document.ask(&loop, question, [&](auto answer) {
        result = std::move(answer);
        loop.quit();
    });
    loop.exec();
    while (!document.isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return result;
}

Standing standingOf(Document& document)
{
    Standing standing = answerTo(document, [](History& history) {
        return Standing{history.tick(), history.branch(), hashOf(history.simulation().floors()),
                        history.simulation().design()->sources, history.differsFromFreshRun()};
    });
    RC_ASSERT(standing.sources == document.design()->sources);
    standing.modified = document.isModified();
    return standing;
}

int anyBelow(int end)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, end));
}

Rect anyArea()
{
    return {anyBelow(22) - 2, anyBelow(14) - 2, 1 + anyBelow(9), 1 + anyBelow(9)};
}

void reviseAnyhow(Document& document, Gesture gesture)
{
    const DesignPtr design = document.design();
    const auto change = [&](Draft& draft) {
        switch (anyBelow(5)) {
        case 0:
            return setMarker(draft, *design,
                             {anyBelow(2) == 0 ? "start" : "chest", {anyBelow(20), anyBelow(12)}});
        case 1: return removeMarker(draft, "start");
        case 2: return draft.setTrait(design->species[0].name, {"whim"}, anyBelow(10) / 10.0);
        case 3: return draft.move(draft.species("mole") / "rules", 0, 1 + anyBelow(2));
        default: return addSpecies(draft, "name: imp\nrules: [{do: move}]\n", freeName(draft, "imp"));
        }
    };
    RC_ASSERT(DesignEditor(document, nullptr).edit("revise", change, gesture));
}

void editAnyhow(Document& document, Gesture gesture)
{
    const auto species =
        static_cast<SpeciesId>(anyBelow(static_cast<int>(document.design()->species.size())));
    switch (anyBelow(5)) {
    case 0:
        document.apply(Paint{static_cast<Brush>(anyBelow(6)), {anyArea(), anyArea()}}, "paint", gesture);
        break;
    case 1:
        document.apply(Release{.species = species, .count = 3, .area = anyArea()}, "place", gesture);
        break;
    case 2: document.apply(Removal{SpeciesSet().set(species), {anyArea()}}, "remove", gesture); break;
    default: reviseAnyhow(document, gesture);
    }
}

void makeAnyStep(Document& document)
{
    const int kind = anyBelow(12);
    if (kind == 0)
        return document.restart(document.design(), "restart");
    const Gesture gesture = kind < 4 ? document.newGesture() : kNoGesture;
    for (int edits = kind < 4 ? 3 : 1; edits > 0; --edits)
        editAnyhow(document, gesture);
}

void moveAnyhow(Document& document)
{
    if (anyBelow(2) == 0)
        document.seek(anyBelow(kOriginalTicks + 20));
    if (anyBelow(2) == 0)
        document.step(anyBelow(15));
    if (anyBelow(5) == 0)
        document.act([pick = anyBelow(2)](History& history) {
            const std::vector<BranchInfo> branches = history.branches();
            history.switchTo(branches[pick % branches.size()].id);
        });
}

void undosRestoreTheDocument(const DesignPtr& design)
{
    Document document(design, {.threads = 1});
    QUndoStack& stack = document.undoStack();
    document.step(kOriginalTicks);
    const Standing original = standingOf(document);

    std::vector<std::pair<Standing, Standing>> steps;
    for (int left = 1 + anyBelow(6); left > 0; --left) {
        moveAnyhow(document);
        const Standing before = standingOf(document);
        makeAnyStep(document);
        if (stack.count() > std::ssize(steps))
            steps.emplace_back(before, standingOf(document));
    }
    RC_ASSERT(stack.count() == std::ssize(steps));

    const auto undoAll = [&] {
        for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
            stack.undo();
            RC_ASSERT(standingOf(document) == step->first);
        }
    };
    moveAnyhow(document);
    undoAll();
    for (const auto& [before, after] : steps) {
        stack.redo();
        if (stack.undoText() == "restart")
            document.seek(0); // The restarted run comes back where it was left.
        const Standing again = standingOf(document);
        RC_ASSERT(again.hash == after.hash && again.sources == after.sources &&
                  again.modified == after.modified);
    }
    while (stack.canUndo())
        stack.undo();
    document.seek(kOriginalTicks);
    RC_ASSERT(standingOf(document) == original);
    RC_ASSERT(answerTo(document, [](History& history) { return history.branches().size(); }) == 1U);
}

} // namespace

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsAreUndone()
    {
        const DesignPtr design = test::designFrom(
            "size: 20x12\nstart: [{paint: floor, area: [3, 3, 8, 5]}, {release: mole, count: 4},"
            " {release: weed, density: 0.2}]\nspecies:\n"
            "  - {name: mole, traits: {whim: 0.35}, rules: [{chance: $whim, do: {turn: any}}, {do: [dig, "
            "move]},"
            " {do: {turn: side}}]}\n"
            "  - {name: weed, kind: plant, rules: [{chance: 0.1, target: random_neighbour, do: {put: "
            "weed}}]}\n");
        QVERIFY(rc::check([&] { undosRestoreTheDocument(design); }));
    }
};

WARREN_TEST(UndoTest)
#include "undo_test.moc"
