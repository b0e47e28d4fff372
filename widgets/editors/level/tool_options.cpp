#include "widgets/editors/level/tool_options.h"

#include "core/language/keys.h"
#include "widgets/document/document.h"
#include "widgets/editors/level/prompt.h"
#include "widgets/map/swatches.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace warren {
namespace {

/// More kinds than the first have no names in the row, and those past the second are only in the menu.
constexpr std::size_t kMostNamedKinds = 3;
constexpr std::size_t kMostKindsInRow = 10;

SpeciesId speciesIn(const QComboBox& list)
{
    return list.currentData().isValid() ? static_cast<SpeciesId>(list.currentData().toInt()) : kNoSpecies;
}

/// The chosen name stays chosen.
void listSpeciesIn(QComboBox& list, const Design& design, const QString& first = {})
{
    const QString chosen = list.currentText();
    list.clear();
    if (!first.isEmpty())
        list.addItem(first);
    for (const SpeciesId id : design.listed)
        if (const Species& species = design.species[id]; !species.absent)
            list.addItem(speciesIcon(species), QString::fromStdString(species.name), int{id});
    list.setCurrentIndex(std::max(0, list.findText(chosen)));
}

} // namespace

ToolOptions::ToolOptions(Document& document, QWidget* parent)
    : QToolBar(tr("Tool options"), parent), document_(document), brushes_(new QActionGroup(this)),
      terrain_(new QToolButton), amount_(new QDoubleSpinBox), width_(new QSpinBox),
      outline_(new QCheckBox(tr("Outline only"))), placed_(new QComboBox), count_(new QSpinBox),
      removed_(new QComboBox), type_(typeBox()), hint_(new QLabel)
{
    setObjectName("toolOptions");
    setMovable(false);
    setIconSize({16, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggleViewAction()->setVisible(false);

    amount_->setDecimals(3);
    amount_->setRange(0, fieldForm()["max"].max);
    amount_->setValue(1);
    width_->setRange(1, 64);
    count_->setRange(1, 10'000);
    for (QComboBox* list : {placed_, removed_})
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    addBrushes();
    addPart(Amount, tr("Amount"), amount_, "fieldAmount");
    addPart(Placed, tr("Place"), placed_, "placedSpecies");
    addPart(Placed, tr("How many"), count_, "placedCount");
    addPart(Removed, tr("Remove"), removed_, "removedSpecies");
    addPart(Objects, tr("Type"), type_, "objectType");
    addPart(Width, tr("Width"), width_, "brushWidth");
    addPart(Outline, " ", outline_, "outline");
    hint_->setIndent(16);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    // As tall as a brush, so that the map stays where it is when the hint is alone.
    hint_->setMinimumSize(1, widgetForAction(brushes_->checkedAction())->sizeHint().height());
    hintPlace_ = addWidget(hint_);

    connect(placed_, &QComboBox::currentIndexChanged, this, [this] {
        const std::vector<Species>& species = document_.design()->species;
        count_->setEnabled(placed() < species.size() && species[placed()].kind == Kind::Creature);
    });
    connect(&document_, &Document::designChanged, this, &ToolOptions::listDesign);
    connect(&document_, &Document::selectionChanged, this, &ToolOptions::followSelection);
    listDesign();
    offer(0, {});
}

void ToolOptions::addBrushes()
{
    const auto add = [this](Brush brush, const QString& name, const QString& text, const QString& tip) {
        const std::optional<Terrain> terrain = terrainOf(brush);
        QAction* action =
            addAction(terrain ? surfaceIcon(*document_.design(), {*terrain}) : icon(name), text);
        action->setObjectName(name + "Brush");
        action->setToolTip(tip);
        action->setData(static_cast<int>(brush));
        action->setCheckable(true);
        action->setChecked(brush == Brush::Floor);
        brushes_->addAction(action);
        parts_.emplace_back(Brushes, action);
        return action;
    };
    add(Brush::Floor, "floor", tr("Floor"), tr("Open ground."));
    add(Brush::Rock, "rock", tr("Rock"), tr("A wall that diggers can dig."));
    add(Brush::Door, "door", tr("Door"), tr("Creatures pass a door, but cannot see through it."));
    add(Brush::Bedrock, "bedrock", tr("Bedrock"), tr("A wall that nothing can dig."));
    add(Brush::Gap, "gap", tr("Gap"), tr("Stops walking but not sight, and cannot be dug."));
    terrain_->setObjectName("terrainButton");
    terrain_->setText(tr("Terrain"));
    terrain_->setToolTip(tr("Add a kind of terrain, such as water, or edit one."));
    terrain_->setPopupMode(QToolButton::InstantPopup);
    terrain_->setAutoRaise(true);
    afterKinds_ = parts_.emplace_back(Brushes, addWidget(terrain_)).second;
    add(Brush::Lock, "lock", tr("Lock"), tr("Keeps diggers from changing these cells, whatever they are."));
    add(Brush::Unlock, "unlock", tr("Unlock"), tr("Lets diggers change these cells again."));
    while (fieldBrushes_.size() < kMaxFields) {
        QAction* action = fieldBrushes_.emplace_back(brushes_->addAction(addAction(QString())));
        action->setObjectName(QString("field%1Brush").arg(fieldBrushes_.size()));
        action->setToolTip(tr("Gives the cells this amount of the field."));
        action->setCheckable(true);
    }
    connect(brushes_, &QActionGroup::triggered, this, [this] {
        showParts();
        if (const Field* chosen = field()) {
            amount_->setMaximum(realFrom(chosen->max * kFieldUnit));
            emit fieldChosen(chosen->name);
        }
    });
}

void ToolOptions::setTerrainMenu(QMenu* menu)
{
    terrain_->setMenu(menu);
}

/// The chosen one stays chosen, whether it has another number now or another name.
void ToolOptions::listKinds()
{
    const Design& design = *document_.design();
    const KindId wasKind = brush().kind;
    std::string chosen = brushes_->checkedAction()->data().toString().toStdString();
    if (!design.surfaceNamed(chosen) && wasKind < design.terrains.size())
        chosen = design.terrains[wasKind].name;
    kinds_ = design.surfaces();
    std::erase_if(kinds_, [](Surface surface) { return surface.kind == kPlain; });
    while (kindBrushes_.size() < kinds_.size()) {
        QAction* action = kindBrushes_.emplace_back(brushes_->addAction(QString()));
        action->setCheckable(true);
        insertAction(afterKinds_, action);
    }
    for (std::size_t index = 0; index < kindBrushes_.size(); ++index) {
        QAction& action = *kindBrushes_[index];
        action.setObjectName({});
        if (index >= kinds_.size())
            continue;
        const TerrainKind& kind = design.terrains[kinds_[index].kind];
        action.setObjectName(textOf(kind.name) + "Brush");
        action.setData(textOf(kind.name));
        action.setIcon(surfaceIcon(design, kinds_[index]));
        action.setText(plainEntry(fontMetrics().elidedText(textOf(kind.name), Qt::ElideRight, 100)));
        action.setToolTip(plainTip(textOf(kind.name + '\n' + kind.about).trimmed()));
    }
    if (wasKind != kPlain)
        chooseTerrain(chosen);
}

void ToolOptions::chooseTerrain(const std::string& name)
{
    const std::optional<Surface> surface = document_.design()->surfaceNamed(name);
    const auto kind = surface ? std::ranges::find(kinds_, *surface) : kinds_.end();
    (kind == kinds_.end() ? brushes_->actions().front() : kindBrushes_[kind - kinds_.begin()])
        ->setChecked(true);
    showParts();
}

void ToolOptions::listFields()
{
    const std::vector<Field>& fields = document_.design()->fields;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        QPixmap swatch(16, 16);
        swatch.fill(QColor(fields[index].color));
        fieldBrushes_[index]->setIcon(swatch);
        fieldBrushes_[index]->setText(plainEntry(textOf(fields[index].name)));
    }
    if (!field() && !brushes_->checkedAction()->data().isValid())
        brushes_->actions().front()->setChecked(true);
    showParts();
}

void ToolOptions::showParts()
{
    const bool paints = (offered_ & Brushes) != 0;
    for (const auto& [part, action] : parts_)
        action->setVisible(part == Amount ? paints && field() : (offered_ & part) != 0);
    for (std::size_t index = 0; index < kindBrushes_.size(); ++index) {
        QAction& action = *kindBrushes_[index];
        action.setVisible(paints && index < kinds_.size() && (index < kMostKindsInRow || action.isChecked()));
        action.setPriority(kinds_.size() <= kMostNamedKinds || action.isChecked() ? QAction::NormalPriority
                                                                                  : QAction::LowPriority);
    }
    for (std::size_t index = 0; index < fieldBrushes_.size(); ++index)
        fieldBrushes_[index]->setVisible(paints && index < document_.design()->fields.size());
}

void ToolOptions::addPart(Part part, const QString& label, QWidget* widget, const QString& name)
{
    auto* caption = new QLabel(label);
    caption->setContentsMargins(8, 0, 4, 0);
    caption->setBuddy(widget);
    widget->setObjectName(name);
    parts_.emplace_back(part, addWidget(caption));
    parts_.emplace_back(part, addWidget(widget));
}

void ToolOptions::addButton(Part part, QAction* command)
{
    // The command itself has to stay visible in its menu.
    auto* button = new QToolButton;
    button->setDefaultAction(command);
    button->setAutoRaise(true);
    parts_.emplace_back(part, insertWidget(hintPlace_, button));
    showParts();
}

void ToolOptions::offer(unsigned parts, const QString& hint)
{
    offered_ = parts;
    showParts();
    hint_->setText(hint);
    setVisible(!hint.isEmpty());
}

void ToolOptions::listDesign()
{
    const Design& design = *document_.design();
    listKinds();
    listFields();
    listSpeciesIn(*placed_, design);
    listSpeciesIn(*removed_, design, tr("Everything"));
}

void ToolOptions::listObjectTypes(const QStringList& types)
{
    QStringList listed;
    for (int index = 0; index < type_->count(); ++index)
        listed << type_->itemText(index);
    if (listed == types)
        return;
    const QString typed = type_->currentText();
    type_->clear();
    for (const QString& type : types)
        type_->addItem(objectIcon({type.toStdString()}), type);
    if (!typed.isEmpty()) {
        type_->setCurrentIndex(type_->findText(typed));
        type_->setEditText(typed);
    }
}

void ToolOptions::followSelection()
{
    if (const int index = placed_->findData(int{document_.selection().species}); index >= 0)
        placed_->setCurrentIndex(index);
}

Paint ToolOptions::brush() const
{
    const std::size_t index =
        std::ranges::find(kindBrushes_, brushes_->checkedAction()) - kindBrushes_.begin();
    return index < kinds_.size() ? Paint{.brush = brushOf(kinds_[index].terrain), .kind = kinds_[index].kind}
                                 : Paint{static_cast<Brush>(brushes_->checkedAction()->data().toInt())};
}

const Field* ToolOptions::field() const
{
    const std::size_t index =
        std::ranges::find(fieldBrushes_, brushes_->checkedAction()) - fieldBrushes_.begin();
    return index < document_.design()->fields.size() ? &document_.design()->fields[index] : nullptr;
}

Change ToolOptions::painting(std::vector<Rect> areas) const
{
    if (const Field* chosen = field())
        return Assignment{chosen->name, false, numberFrom(amount_->value()), std::move(areas)};
    Paint paint = brush();
    paint.areas = std::move(areas);
    return paint;
}

QString ToolOptions::paintingLabel() const
{
    if (const Field* chosen = field())
        return tr("Paint %1").arg(textOf(chosen->name));
    const Paint paint = brush();
    const std::optional<Terrain> terrain = terrainOf(paint.brush);
    return terrain
               ? tr("Paint %1").arg(textOf(std::string(document_.design()->nameOf({*terrain, paint.kind}))))
               : tr("%1 cells").arg(brushes_->checkedAction()->text());
}

QColor ToolOptions::brushColor() const
{
    if (const Field* chosen = field())
        return {chosen->color};
    const Paint paint = brush();
    if (const std::optional<Terrain> terrain = terrainOf(paint.brush))
        return {surfaceColor(*document_.design(), {*terrain, paint.kind})};
    return paint.brush == Brush::Lock ? QColor(0x4f, 0x9d, 0xff) : QColor(Qt::white);
}

int ToolOptions::brushWidth() const
{
    return width_->value();
}

bool ToolOptions::outlines() const
{
    return outline_->isChecked();
}

SpeciesId ToolOptions::placed() const
{
    return speciesIn(*placed_);
}

int ToolOptions::placedCount() const
{
    return count_->value();
}

SpeciesId ToolOptions::removed() const
{
    return speciesIn(*removed_);
}

QString ToolOptions::objectType() const
{
    return type_->currentText();
}

} // namespace warren
