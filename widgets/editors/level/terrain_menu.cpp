#include "widgets/editors/level/terrain_menu.h"

#include "core/design/library.h"
#include "core/design/scenario_edits.h"
#include "widgets/editors/forms/scenery_dialog.h"
#include "widgets/map/swatches.h"
#include "widgets/panels/plain_text.h"

namespace warren {

TerrainMenu::TerrainMenu(LevelEditor& editor, QWidget* parent)
    : QMenu(tr("&Terrain"), parent), designs_(editor.document(), nullptr)
{
    setObjectName("terrainMenu");
    setToolTipsVisible(true);
    // Queued, since one of its own entries may be what has changed the design.
    connect(
        &designs_, &DesignEditor::changed, this,
        [this] {
            const auto lookOfKind = [](const TerrainKind& kind) {
                return std::tie(kind.name, kind.like, kind.look, kind.deleted);
            };
            if (!std::ranges::equal(listed_, designs_.design().terrains, {}, lookOfKind, lookOfKind))
                fill();
        },
        Qt::QueuedConnection);
    connect(&designs_, &DesignEditor::refused, &editor, [&editor](const QString& cause) {
        if (!cause.isEmpty())
            emit editor.refused(tr("Not added: %1.").arg(cause));
    });
    fill();
}

void TerrainMenu::fill()
{
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    const Design& design = designs_.design();
    listed_ = design.terrains;
    auto* paint = new QMenu(tr("&Paint With"), this);
    auto* edits = new QMenu(tr("&Edit"), this);
    for (const Surface surface : design.surfaces()) {
        if (surface.kind == kPlain)
            continue;
        const std::string name(design.nameOf(surface));
        const QIcon swatch = surfaceIcon(design, surface);
        paint->addAction(swatch, plainEntry(textOf(name)), this, [this, name] { emit chosen(name); });
        edits
            ->addAction(swatch, plainEntry(textOf(name)) + "…", this,
                        [this, name] { editTerrain(designs_.document(), name, parentWidget()); })
            ->setObjectName(textOf(name) + "Edit");
    }
    if (!paint->isEmpty()) {
        addMenu(paint);
        addMenu(edits);
        addSeparator();
    }
    for (const Source& source : shippedSources(Source::Kind::Terrain)) {
        if (design.surfaceNamed(source.name))
            continue;
        QAction* action = addAction(tr("Add %1").arg(textOf(source.name)), this,
                                    [this, name = source.name] { addShipped(name); });
        action->setObjectName(textOf(source.name) + "Add");
        action->setToolTip(plainTip(textOf(aboutOf(source))));
    }
    addSeparator();
    addAction(tr("&New Terrain…"), this, &TerrainMenu::addNew)->setObjectName("newTerrain");
}

void TerrainMenu::addShipped(const std::string& name)
{
    const auto list = [&](Draft& draft) { addFileByName(draft, Source::Kind::Terrain, name); };
    if (designs_.edit(tr("Add the terrain %1").arg(textOf(name)), list))
        emit chosen(name);
}

void TerrainMenu::addNew()
{
    if (const std::string name = editNewTerrain(designs_, parentWidget()); !name.empty())
        emit chosen(name);
}

} // namespace warren
