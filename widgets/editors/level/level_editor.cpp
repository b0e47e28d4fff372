#include "widgets/editors/level/level_editor.h"

#include "core/design/rehearsal.h"
#include "core/engine/layers.h"
#include "widgets/panels/plain_text.h"

namespace warren {
namespace {

struct Furnished {
    std::int64_t total = 0;
    Warnings warnings;
    std::optional<Rect> newestVault;
};

std::int64_t totalOf(const Furnishing& furnishing, History& history)
{
    std::int64_t total = 0;
    for (const World& world : history.simulation().floors())
        total += furnishing.measure(world);
    return total;
}

} // namespace

LevelEditor::LevelEditor(Document& document, QObject* parent) : QObject(parent), designs_(document, nullptr)
{
}

void LevelEditor::withContents(std::function<void(FloorContents)> use)
{
    document().ask(
        this,
        [](History& history) {
            return contentsOf(history.simulation().world(), *history.simulation().design());
        },
        std::move(use));
}

void LevelEditor::withClip(Rect area, std::function<void(Clip)> use)
{
    document().ask(
        this,
        [area](History& history) {
            return clipOf(history.simulation().world(), history.simulation().design(), area);
        },
        std::move(use));
}

bool LevelEditor::attempt(const QString& label, const std::function<void()>& work)
{
    emit began();
    try {
        work();
        return true;
    } catch (const InputError& error) {
        emit refused(tr("%1: %2.").arg(label, textOf(error.cause())));
        return false;
    }
}

bool LevelEditor::applyAll(const std::vector<Edit>& edits, const QString& label)
{
    const Gesture gesture = document().newGesture();
    return std::ranges::all_of(edits,
                               [&](const Edit& edit) { return document().apply(edit, label, gesture); });
}

void LevelEditor::edit(const QString& label, std::function<void(LevelEdit&)> change,
                       std::function<void()> done)
{
    withContents([this, label, change = std::move(change), done = std::move(done)](FloorContents contents) {
        std::vector<Edit> edits;
        const auto work = [&] {
            LevelEdit edit(written(), *document().design(), std::move(contents));
            change(edit);
            edits = edit.finish();
        };
        if (attempt(label, work) && applyAll(edits, label) && done)
            done();
    });
}

void LevelEditor::furnish(const Furnishing& furnishing)
{
    emit began();
    document().setPlaying(false);
    document().ask(
        this,
        [furnishing](History& history) {
            return std::pair(totalOf(furnishing, history),
                             pinned(furnishing.change, history.simulation(), furnishing.design));
        },
        [this, furnishing](const std::pair<std::int64_t, std::vector<Change>>& plan) {
            const auto& [before, changes] = plan;
            std::vector<Edit> edits(changes.begin(), changes.end());
            if (furnishing.design)
                edits.emplace(edits.begin(), furnishing.design);
            if (applyAll(edits, furnishing.label))
                review(furnishing, before);
        });
}

void LevelEditor::review(const Furnishing& furnishing, std::int64_t before)
{
    document().ask(
        this,
        [furnishing](History& history) {
            // An undo would lose the warnings that no frame has taken yet.
            Furnished after{totalOf(furnishing, history), history.simulation().takeWarnings()};
            for (const Object& object : history.simulation().world()[kObjects])
                if (object.type == kVaultType)
                    after.newestVault = areaOf(object);
            return after;
        },
        [this, furnishing, before, version = document().version()](const Furnished& after) {
            if (after.total == before && document().version() == version)
                document().undoStack().undo();
            if (after.total > before && std::holds_alternative<VaultPlacement>(furnishing.change))
                selectArea(document(), after.newestVault);
            emit reported(furnishing.report(static_cast<int>(after.total - before)));
            if (!after.warnings.empty())
                emit document().warned(after.warnings);
        });
}

void selectArea(Document& document, std::optional<Rect> area)
{
    Selection selection = document.selection();
    if (area)
        area = area->within(document.frame()->size);
    selection.area = area && area->width > 0 && area->height > 0 ? area : std::nullopt;
    document.select(selection);
}

} // namespace warren
