#include "widgets/editors/level/level_clipboard.h"

#include "core/yaml/writing.h"
#include "widgets/panels/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace warren {
namespace {

/// About the same middle, so that four turns bring it back, but moved onto the level.
Point cornerAfterFlip(const Clip& before, const Clip& after, Point corner, Size level)
{
    if (after.cells.width() > level.width || after.cells.height() > level.height)
        throw InputError("the selection would not fit on the level");
    const Point moved = after.cornerAround(corner - before.cornerAround({}));
    return {std::clamp(moved.x, 0, level.width - after.cells.width()),
            std::clamp(moved.y, 0, level.height - after.cells.height())};
}

} // namespace

LevelClipboard::LevelClipboard(LevelEditor& editor, StampTool& stamp)
    : QObject(&editor), editor_(editor), stamp_(stamp)
{
}

void LevelClipboard::withSelection(const std::function<void(const Clip&, Point)>& use)
{
    if (const std::optional<Rect> area = editor_.document().selection().area)
        editor_.withClip(*area, [use, corner = Point{area->x, area->y}](const Clip& clip) {
            if (!clip.cells.empty())
                use(clip, corner);
        });
}

void LevelClipboard::keep(const Clip& clip)
{
    kept_ = clip;
    keptText_ = textOf(documentYaml(asVault(clip, "selection").node)) + '\n';
    QGuiApplication::clipboard()->setText(keptText_);
    emit editor_.reported(tr("Copied %1 × %2 cells").arg(clip.cells.width()).arg(clip.cells.height()));
}

void LevelClipboard::lift(const QString& label, const Clip& clip, Point corner)
{
    editor_.edit(label, [clip, corner](LevelEdit& edit) { edit.lift(clip, corner); });
}

void LevelClipboard::copy()
{
    withSelection([this](const Clip& clip, Point) { keep(clip); });
}

void LevelClipboard::cut()
{
    withSelection([this](const Clip& clip, Point corner) {
        keep(clip);
        lift(tr("Cut"), clip, corner);
    });
}

void LevelClipboard::erase()
{
    withSelection([this](const Clip& clip, Point corner) { lift(tr("Delete the selection"), clip, corner); });
}

void LevelClipboard::paste()
{
    const auto put = [this](const Clip& clip, Point corner) {
        editor_.edit(
            tr("Paste"), [clip, corner](LevelEdit& edit) { edit.paste(clip, corner); },
            [this, box = clip.boxAt(corner)] { selectArea(editor_.document(), box); });
    };
    // A copy may still be on its way.
    editor_.document().afterAnswers(this, [this, put] {
        editor_.attempt(tr("The clipboard holds no part of a level"), [&] {
            const QString text = QGuiApplication::clipboard()->text();
            if (text.trimmed().isEmpty())
                throw InputError("select an area and copy it first");
            stamp_.carry(text == keptText_ ? kept_ : clipFrom(text.toStdString(), editor_.written()), put,
                         true);
        });
    });
}

void LevelClipboard::flip(Flip how)
{
    if (stamp_.isCarrying())
        return stamp_.flip(how);
    withSelection([this, how](const Clip& clip, Point from) {
        const auto box = std::make_shared<Rect>();
        editor_.edit(
            how <= Flip::Left ? tr("Turn") : tr("Mirror"),
            [=, level = editor_.document().frame()->size](LevelEdit& edit) {
                const Clip after = flipped(clip, how);
                const Point to = cornerAfterFlip(clip, after, from, level);
                *box = after.boxAt(to);
                edit.lift(clip, from, *box);
                edit.paste(after, to);
            },
            [this, box] { selectArea(editor_.document(), *box); });
    });
}

} // namespace warren
