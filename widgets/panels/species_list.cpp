#include "widgets/panels/species_list.h"

#include "core/history/extinction/rule_facts.h"
#include "widgets/document/document.h"
#include "widgets/document/refresher.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QAction>
#include <QGuiApplication>
#include <QHeaderView>

namespace warren {

SpeciesModel::SpeciesModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document)
{
    refresh();
    connect(&document, &Document::hiddenSpeciesChanged, this, [this] {
        if (!rows_.empty())
            emit dataChanged(index(0, Name), index(rowCount() - 1, Name));
    });
}

void SpeciesModel::refresh()
{
    const Frame& frame = *document_.frame();
    const bool sameRows = design_ && frame.design->listed == rows_;
    if (!sameRows)
        beginResetModel();
    counts_ = frame.counts;
    countsOnFloor_ = frame.countsOnFloor;
    living_ = frame.living;
    if (std::exchange(floor_, frame.floor) != frame.floor)
        emit headerDataChanged(Qt::Horizontal, OnFloor, OnFloor);
    if (std::exchange(design_, frame.design) != frame.design) {
        rows_ = design_->listed;
        icons_.clear();
        for (const SpeciesId id : rows_)
            icons_.push_back(speciesIcon(design_->species[id]));
    }
    if (!sameRows)
        endResetModel();
    else if (!rows_.empty())
        emit dataChanged(index(0, Name), index(rowCount() - 1, OnFloor));
}

SpeciesId SpeciesModel::speciesAt(const QModelIndex& index) const
{
    return index.isValid() ? rows_[index.row()] : kNoSpecies;
}

QModelIndex SpeciesModel::indexOf(SpeciesId species) const
{
    return index(static_cast<int>(std::ranges::find(rows_, species) - rows_.begin()), Name);
}

int SpeciesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int SpeciesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 3;
}

QString SpeciesModel::describe(SpeciesId id) const
{
    const Species& species = design_->species[id];
    QStringList lines{textOf(species.name)};
    if (!species.about.empty())
        lines << textOf(species.about);
    if (species.absent)
        lines << tr("It is left out of this run.");
    else if (living_[id] == 0 && !isFleeting(*design_, id))
        lines << tr("None is alive. Select it, and the inspector says why.");
    else if (counts_[id] != living_[id])
        lines << (design_->scenario.floorCount() > 1 ? tr("%L1 ripe of %L2, on all floors.")
                                                     : tr("%L1 ripe of %L2."))
                     .arg(counts_[id])
                     .arg(living_[id]);
    return lines.join('\n');
}

QVariant SpeciesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const SpeciesId id = speciesAt(index);
    const bool isName = index.column() == Name;
    switch (role) {
    case Qt::DisplayRole:
        return isName ? textOf(design_->species[id].name)
                      : QString("%L1").arg((index.column() == Count ? counts_ : countsOnFloor_)[id]);
    case Qt::DecorationRole: return isName ? icons_[index.row()] : QVariant();
    case Qt::CheckStateRole:
        return isName ? document_.hiddenSpecies()[id] ? Qt::Unchecked : Qt::Checked : QVariant();
    case Qt::TextAlignmentRole: return (Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    case Qt::ForegroundRole:
        return living_[id] == 0 ? QGuiApplication::palette().color(QPalette::PlaceholderText) : QVariant();
    case Qt::ToolTipRole: return plainTip(describe(id));
    default: return {};
    }
}

QVariant SpeciesModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (section == Name)
        return {};
    switch (role) {
    case Qt::DisplayRole: return section == Count ? tr("All") : tr("Floor %1").arg(floor_ + 1);
    case Qt::ToolTipRole: return section == Count ? tr("On all floors") : tr("On the floor in view");
    case Qt::TextAlignmentRole: return (Qt::AlignVCenter | Qt::AlignRight).toInt();
    default: return {};
    }
}

bool SpeciesModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !index.isValid())
        return false;
    document_.setHiddenSpecies(
        SpeciesSet(document_.hiddenSpecies()).set(speciesAt(index), value.toInt() != Qt::Checked));
    return true;
}

Qt::ItemFlags SpeciesModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Name);
}

SpeciesList::SpeciesList(Document& document, QWidget* parent)
    : QTreeView(parent), document_(document), model_(new SpeciesModel(document, this))
{
    setAccessibleName(tr("Species"));
    setModel(model_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({16, 16});
    setFrameShape(QFrame::NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(SpeciesModel::Name, QHeaderView::Stretch);
    header()->resizeSection(SpeciesModel::Count, fontMetrics().horizontalAdvance("00,000") + 10);
    header()->resizeSection(SpeciesModel::OnFloor,
                            fontMetrics().horizontalAdvance(tr("Floor %1").arg(kMaxFloors)) + 10);
    header()->swapSections(SpeciesModel::Count, SpeciesModel::OnFloor);
    header()->setSectionsMovable(false);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Show &Only This")), &QAction::triggered, this, [this] {
        if (const SpeciesId species = document_.selection().species; species != kNoSpecies)
            document_.setHiddenSpecies(SpeciesSet().set().reset(species).reset(kNoSpecies));
    });
    connect(addAction(tr("Show &All")), &QAction::triggered, this,
            [this] { document_.setHiddenSpecies({}); });

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty())
                    document_.selectSpecies(model_->speciesAt(chosen.indexes().front()));
            });
    connect(&document, &Document::selectionChanged, this, &SpeciesList::showSelection);
    connect(model_, &QAbstractItemModel::modelReset, this, &SpeciesList::showSelection);
    new Refresher(document, this, 150, [this] { refresh(); });
    refresh();
}

void SpeciesList::refresh()
{
    model_->refresh();
    const bool hasOneFloor = document_.frame()->design->scenario.floorCount() == 1;
    setHeaderHidden(hasOneFloor);
    setColumnHidden(SpeciesModel::OnFloor, hasOneFloor);
    // They only grow, so the names keep still.
    for (const int column : {SpeciesModel::Count, SpeciesModel::OnFloor})
        if (const int needed = sizeHintForColumn(column);
            !isColumnHidden(column) && needed > columnWidth(column))
            setColumnWidth(column, needed);
}

void SpeciesList::showSelection()
{
    const QModelIndex index = model_->indexOf(document_.selection().species);
    if (index.isValid())
        setCurrentIndex(index);
    else
        clearSelection();
}

} // namespace warren
