// The preview's first picture, and editing by hand on a usual level and on a very large one.
#include "core/design/design_files.h"
#include "core/design/scenario_edits.h"
#include "core/world/random.h"
#include "tests/bench/bench.h"
#include "widgets/editors/aids/preview.h"
#include "widgets/editors/forms/design_editor.h"
#include "widgets/editors/level/shapes.h"

#include <QEventLoop>
#include <fmt/format.h>

namespace warren::bench {
namespace {

double millisecondsOf(const std::function<void()>& work)
{
    return 1000 * secondsOf(work);
}

void editingPreview()
{
    for (const char* scenario : {"maze", "dwarf-halls"}) {
        Document document(openDesign(scenario));
        Preview preview(document);
        preview.show();
        QEventLoop loop;
        QObject::connect(&preview, &Preview::glimpsed, &loop, &QEventLoop::quit);
        double turns = 0;
        const auto editAndWait = [&] {
            const Species& digger = document.design()->species[0];
            DesignEditor(document, nullptr).edit("edit", [&](Draft& draft) {
                draft.setTrait(digger.name, {"side_turns"}, turns += 0.1);
            });
            loop.exec();
        };
        report(fmt::format("From an edit to the preview's first pictures, {}", scenario),
               medianOf(5, [&] { return millisecondsOf(editAndWait); }), "ms", Bound::AtMost, 200);
    }
}

/// Floor with scattered rock, which breaks a flood into about as many pieces as any level can.
DesignPtr designOnRubble(Size size)
{
    Level level(size);
    Random random(1);
    for (Terrain& terrain : level.cells())
        terrain = random.below(4) == 0 ? Terrain::Rock : Terrain::Floor;
    forEachCell({0, 0, 8, 8}, [&](Point cell) { level[cell] = Terrain::Floor; });
    return openDesign("ants", {.level = std::make_shared<const Level>(std::move(level))});
}

void editingByHand()
{
    for (const Size size : {Size{128, 96}, Size{2048, 2048}}) {
        const auto time = [&](const char* what, const std::function<void()>& work) {
            report(fmt::format("{}, {}x{}", what, size.width, size.height), millisecondsOf(work), "ms");
        };
        History history(designOnRubble(size));
        for (int tick = 0; tick < 200; ++tick)
            history.step();
        history.seek(100);
        history.apply(Paint{Brush::Door, {{9, 9, 1, 1}}}, "branch");
        Receipt flood;
        time("Flood fill of a ragged floor", [&] {
            flood =
                history.apply(Paint{Brush::Door, floodFrom(history.simulation().world(), {0, 0})}, "flood");
        });
        const BranchId edited = history.branch();
        time("Switching to the old branch", [&] { history.switchTo(0); });
        time("Switching to the flooded branch", [&] { history.switchTo(edited); });
        time("Undoing the flood", [&] { history.undo(flood); });
        time("Redoing the flood", [&] { history.redo(flood); });
    }
}

void editingKeptChanges()
{
    const DesignPtr design = openDesign("dwarf-halls");
    std::vector<Change> strokes;
    strokes.reserve(100);
    for (int stroke = 0; stroke < 100; ++stroke)
        strokes.emplace_back(
            Paint{stroke % 2 == 0 ? Brush::Floor : Brush::Door, std::vector(10, Rect{stroke, 9, 2, 2})});
    Draft draft(*design);
    report("Keeping 100 strokes of 10 areas in the scenario",
           millisecondsOf([&] { keepChanges(draft, *design, strokes); }), "ms");
}

} // namespace

WARREN_BENCH(editingPreview)
WARREN_BENCH(editingByHand)
WARREN_BENCH(editingKeptChanges)

} // namespace warren::bench
