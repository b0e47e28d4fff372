#include "widgets/experiments/trait_picker.h"

#include "widgets/experiments/experiment_plots.h"
#include "widgets/panels/plain_text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <fmt/format.h>

#include <ranges>
#include <set>

namespace warren {
namespace {

enum PickerColumn { kNameColumn, kNowColumn, kTextColumn };

} // namespace

TraitPicker::TraitPicker(const QString& heading, std::function<QString(const Trait&)> suggest,
                         QWidget* parent)
    : QTreeWidget(parent), suggest_(std::move(suggest))
{
    setObjectName("traits");
    setAccessibleName(tr("Traits"));
    setHeaderLabels({tr("Trait"), tr("Now"), heading});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setIndentation(12);
    setUniformRowHeights(true);      // So the first row sets the height of all.
    setEditTriggers(NoEditTriggers); // Qt would let every column be edited.
    connect(this, &QTreeWidget::itemDoubleClicked, this, &TraitPicker::editText);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == kTextColumn)
            editText(item);
    });
    connect(this, &QTreeWidget::itemChanged, this, &TraitPicker::note);
}

void TraitPicker::editText(QTreeWidgetItem* item)
{
    if (item && item->parent())
        editItem(item, kTextColumn);
}

/// Left to Qt, Enter would go on to the window's default button.
void TraitPicker::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Space) // It ticks only in this column, and a click may have left the focus in another.
        setCurrentItem(currentItem(), kNameColumn);
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_F2)
        QTreeWidget::keyPressEvent(event);
    else if (state() != EditingState)
        editText(currentItem());
}

void TraitPicker::setDesign(const Design& design)
{
    std::set<QString> folded;
    for (int i = 0; i < topLevelItemCount(); ++i)
        if (!topLevelItem(i)->isExpanded())
            folded.insert(topLevelItem(i)->text(kNameColumn));
    clear();
    // The last to act come first: predators, whose traits are tuned most, before grazers, plants and diggers.
    std::vector<std::string> owners{""};
    for (const SpeciesId id : std::views::reverse(design.listed))
        if (!design.species[id].absent)
            owners.push_back(design.species[id].name);
    for (const std::string& owner : owners) {
        if (design.traitsOf(owner).empty())
            continue;
        const QString name = owner.empty() ? tr("The scenario") : textOf(owner);
        auto* group = new QTreeWidgetItem({name});
        group->setData(kNameColumn, Qt::UserRole, textOf(owner));
        group->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable |
                        Qt::ItemIsAutoTristate);
        group->setSizeHint(kNowColumn, {0, fontMetrics().height() + 6});
        QFont bold = font();
        bold.setBold(true);
        group->setFont(kNameColumn, bold);
        for (const Trait& trait : design.traitsOf(owner)) {
            const Choice& choice = choices_[{name, trait.name.c_str()}];
            auto* item = new QTreeWidgetItem(group, {trait.name.c_str(), valueLabel(trait.value),
                                                     choice.typed.isNull() ? suggest_(trait) : choice.typed});
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setCheckState(kNameColumn, choice.ticked ? Qt::Checked : Qt::Unchecked);
            if (!trait.about.empty())
                item->setToolTip(kNameColumn, plainTip(textOf(trait.about)));
        }
        addTopLevelItem(group);
        group->setFirstColumnSpanned(true);
        group->setExpanded(!folded.contains(name));
    }
    emit picksChanged();
}

void TraitPicker::note(QTreeWidgetItem* item, int column)
{
    if (!item->parent())
        return;
    Choice& choice = choices_[{item->parent()->text(kNameColumn), item->text(kNameColumn)}];
    if (column == kTextColumn) {
        choice.typed = item->text(kTextColumn);
        item->setCheckState(kNameColumn, Qt::Checked);
    }
    choice.ticked = item->checkState(kNameColumn) == Qt::Checked;
    emit picksChanged();
}

void TraitPicker::forEachPicked(
    const std::function<void(const std::string&, const std::string&, const std::string&)>& read) const
{
    for (int group = 0; group < topLevelItemCount(); ++group)
        for (int row = 0; row < topLevelItem(group)->childCount(); ++row) {
            const QTreeWidgetItem* item = topLevelItem(group)->child(row);
            if (item->checkState(kNameColumn) != Qt::Checked)
                continue;
            const std::string species =
                item->parent()->data(kNameColumn, Qt::UserRole).toString().toStdString();
            const std::string trait = item->text(kNameColumn).toStdString();
            try {
                read(species, trait, item->text(kTextColumn).toStdString());
            } catch (const InputError& error) {
                throw InputError(fmt::format("{}: {}", traitKey(species, trait), error.what()));
            }
        }
}

} // namespace warren
