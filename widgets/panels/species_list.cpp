#include "widgets/panels/species_list.h"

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
    living_ = frame.living;
    if (std::exchange(design_, frame.design) != frame.design) {
        rows_ = design_->listed;
        icons_.clear();
        for (const SpeciesId id : rows_)
            icons_.push_back(speciesIcon(design_->species[id]));
    }
    if (!sameRows)
        endResetModel();
    else if (!rows_.empty())
        emit dataChanged(index(0, Name), index(rowCount() - 1, Count));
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
    return parent.isValid() ? 0 : 2;
}

QString SpeciesModel::describe(SpeciesId id) const
{
    const Species& species = design_->species[id];
    QStringList lines{textOf(species.name)};
    if (!species.about.empty())
        lines << textOf(species.about);
    if (species.absent)
        lines << tr("It is left out of this run.");
    else if (counts_[id] != living_[id])
        lines << tr("%L1 ripe of %L2.").arg(counts_[id]).arg(living_[id]);
    return lines.join('\n');
}

QVariant SpeciesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const SpeciesId id = speciesAt(index);
    const bool isName = index.column() == Name;
    switch (role) {
    case Qt::DisplayRole: return isName ? textOf(design_->species[id].name) : QString("%L1").arg(counts_[id]);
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
    setHeaderHidden(true);
    setAllColumnsShowFocus(true);
    setIconSize({16, 16});
    setFrameShape(QFrame::NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(SpeciesModel::Name, QHeaderView::Stretch);
    header()->resizeSection(SpeciesModel::Count, fontMetrics().horizontalAdvance("00,000") + 10);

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
    new Refresher(document, this, 150, [this] {
        model_->refresh();
        // It only grows, so the names keep still.
        const int needed = sizeHintForColumn(SpeciesModel::Count);
        if (needed > columnWidth(SpeciesModel::Count))
            setColumnWidth(SpeciesModel::Count, needed);
    });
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
