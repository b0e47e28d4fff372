#include "widgets/editors/level/tool_options.h"

#include "core/language/keys.h"
#include "widgets/document/document.h"
#include "widgets/map/art.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSpinBox>

namespace warren {
namespace {

QColor colorOfBrush(Brush brush)
{
    return brush == Brush::Lock     ? QColor(0x4f, 0x9d, 0xff)
           : brush == Brush::Unlock ? QColor(Qt::white)
                                    : QColor(flatColor(static_cast<std::uint8_t>(brush), nullptr));
}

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
      amount_(new QDoubleSpinBox), width_(new QSpinBox), outline_(new QCheckBox(tr("Outline only"))),
      placed_(new QComboBox), count_(new QSpinBox), removed_(new QComboBox), marker_(new QComboBox),
      hint_(new QLabel)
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
    marker_->setEditable(true);
    marker_->setInsertPolicy(QComboBox::NoInsert);
    marker_->setMinimumContentsLength(14);
    marker_->setCompleter(nullptr);
    for (QComboBox* list : {placed_, removed_})
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    addBrushes();
    addPart(Amount, tr("Amount"), amount_, "fieldAmount");
    addPart(Placed, tr("Place"), placed_, "placedSpecies");
    addPart(Placed, tr("How many"), count_, "placedCount");
    addPart(Removed, tr("Remove"), removed_, "removedSpecies");
    addPart(MarkerName, tr("Marker"), marker_, "markerName");
    addPart(Width, tr("Width"), width_, "brushWidth");
    addPart(Outline, " ", outline_, "outline");
    hint_->setIndent(16);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    hint_->setMinimumWidth(1);
    addWidget(hint_);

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
        QPixmap swatch(16, 16);
        swatch.fill(colorOfBrush(brush));
        QAction* action = addAction(brush >= Brush::Lock ? icon(name) : QIcon(swatch), text);
        action->setObjectName(name + "Brush");
        action->setToolTip(tip);
        action->setData(static_cast<int>(brush));
        action->setCheckable(true);
        action->setChecked(brush == Brush::Floor);
        brushes_->addAction(action);
        parts_.emplace_back(Brushes, action);
    };
    add(Brush::Floor, "floor", tr("Floor"), tr("Open ground."));
    add(Brush::Rock, "rock", tr("Rock"), tr("A wall that diggers can dig."));
    add(Brush::Door, "door", tr("Door"), tr("Creatures pass a door, but cannot see through it."));
    add(Brush::Bedrock, "bedrock", tr("Bedrock"), tr("A wall that nothing can dig."));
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

void ToolOptions::offer(unsigned parts, const QString& hint)
{
    offered_ = parts;
    showParts();
    hint_->setText(hint);
    setVisible(parts != 0);
}

void ToolOptions::listDesign()
{
    const Design& design = *document_.design();
    listFields();
    listSpeciesIn(*placed_, design);
    listSpeciesIn(*removed_, design, tr("Everything"));

    QStringList names{"start", "exit"};
    for (const Marker& marker : design.scenario.markers)
        names << QString::fromStdString(marker.name);
    names.removeDuplicates();
    const QString typed = marker_->currentText();
    marker_->clear();
    marker_->addItems(names);
    if (!typed.isEmpty())
        marker_->setCurrentText(typed);
}

void ToolOptions::followSelection()
{
    if (const int index = placed_->findData(int{document_.selection().species}); index >= 0)
        placed_->setCurrentIndex(index);
}

Brush ToolOptions::brush() const
{
    return static_cast<Brush>(brushes_->checkedAction()->data().toInt());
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
    return Paint{brush(), std::move(areas)};
}

QString ToolOptions::paintingLabel() const
{
    const QString name = brushes_->checkedAction()->text();
    return field()                  ? tr("Paint %1").arg(name)
           : brush() >= Brush::Lock ? tr("%1 cells").arg(name)
                                    : tr("Paint %1").arg(name.toLower());
}

QColor ToolOptions::brushColor() const
{
    return field() ? QColor(field()->color) : colorOfBrush(brush());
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

std::string ToolOptions::markerName() const
{
    return marker_->currentText().simplified().toStdString();
}

} // namespace warren
