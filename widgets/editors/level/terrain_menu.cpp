#include "widgets/editors/level/terrain_menu.h"

#include "core/design/library.h"
#include "core/design/scenario_edits.h"
#include "widgets/editors/level/prompt.h"
#include "widgets/map/swatches.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QLineEdit>

namespace warren {

TerrainMenu::TerrainMenu(LevelEditor& editor, QWidget* parent)
    : QMenu(tr("&Terrain"), parent), editor_(editor)
{
    setObjectName("terrainMenu");
    setToolTipsVisible(true);
    connect(this, &QMenu::aboutToShow, this, &TerrainMenu::fill);
    fill();
}

void TerrainMenu::fill()
{
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    const Design& design = *editor_.document().design();
    auto* paint = new QMenu(tr("&Paint With"), this);
    auto* edits = new QMenu(tr("&Edit"), this);
    for (const Surface surface : design.surfaces()) {
        if (surface.kind == kPlain)
            continue;
        const std::string name(design.nameOf(surface));
        const QIcon swatch = surfaceIcon(design, surface);
        paint->addAction(swatch, plainEntry(textOf(name)), this, [this, name] { emit chosen(name); });
        edits->addAction(swatch, plainEntry(textOf(name)) + "…", this, [this, name] { edit(name); })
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
    addAction(tr("&New Terrain…"), this, &TerrainMenu::askForNew)->setObjectName("newTerrain");
}

void TerrainMenu::add(const std::string& name, const Draft& draft)
{
    if (editor_.document().apply(draft.design(), tr("Add the terrain %1").arg(textOf(name))))
        emit chosen(name);
}

void TerrainMenu::addShipped(const std::string& name)
{
    editor_.attempt(tr("Not added"), [&] {
        Draft draft = editor_.written();
        addFileByName(draft, Source::Kind::Terrain, name);
        add(name, draft);
    });
}

void TerrainMenu::askForNew()
{
    auto* prompt = new Prompt(parentWidget(), tr("New Terrain"));
    QLineEdit* typed = prompt->add(tr("&Name"), "name", new QLineEdit);
    QComboBox* like = prompt->addChoice(tr("&Like"), "like", {});
    for (const auto& [terrain, text] : {std::pair(Terrain::Floor, tr("Floor: open ground")),
                                        {Terrain::Rock, tr("Rock: a wall that can be dug")},
                                        {Terrain::Gap, tr("Gap: stops walking, but not sight")},
                                        {Terrain::Door, tr("Door: stops sight, but not walking")},
                                        {Terrain::Bedrock, tr("Bedrock: a wall that cannot be dug")}})
        like->addItem(surfaceIcon(*editor_.document().design(), {terrain}), text, static_cast<int>(terrain));
    prompt->addButton(tr("Add"), [=, this] {
        const std::string name = nameFrom(typed->text(), "terrain");
        Draft draft = editor_.written();
        addNewTerrain(draft, *editor_.document().design(), name,
                      static_cast<Terrain>(like->currentData().toInt()));
        add(name, draft);
        QMetaObject::invokeMethod(this, [this, name] { edit(name); }, Qt::QueuedConnection);
    });
    prompt->open();
}

void TerrainMenu::edit(const std::string& name)
{
    (void)name;
}

} // namespace warren
