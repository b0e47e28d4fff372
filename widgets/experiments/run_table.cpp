#include "widgets/experiments/run_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

namespace warren {

void RunModel::setColumns(std::vector<RunColumn> columns)
{
    beginResetModel();
    columns_ = std::move(columns);
    rows_ = 0;
    endResetModel();
}

void RunModel::growTo(int rows)
{
    if (rows <= rows_)
        return;
    beginInsertRows({}, rows_, rows - 1);
    rows_ = rows;
    endInsertRows();
}

int RunModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant RunModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? columns_[index.column()].cell(index.row()) : QVariant();
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool named = orientation == Qt::Horizontal && role == Qt::DisplayRole && section < columnCount();
    return named ? columns_[section].title : QVariant();
}

RunTable::RunTable(QWidget* parent)
    : QTableView(parent), runs_(new RunModel(this)), sorted_(new QSortFilterProxyModel(this))
{
    sorted_->setSourceModel(runs_);
    setModel(sorted_);
    setObjectName("runs");
    setAccessibleName(tr("Finished runs"));
    setSortingEnabled(true);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(20);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RunTable::currentRunChanged);
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit runActivated(sorted_->mapToSource(index).row()); });
}

void RunTable::setColumns(std::vector<RunColumn> columns, std::int64_t expectedRows)
{
    constexpr std::int64_t kQuickToSort = 10'000;
    runs_->setColumns(std::move(columns));
    sortByColumn(expectedRows <= kQuickToSort ? 0 : -1, Qt::AscendingOrder);
    resizeColumnsToContents();
}

void RunTable::growTo(int rows)
{
    const bool first = runs_->rowCount() == 0;
    runs_->growTo(rows);
    for (int column = 0; column < runs_->columnCount() && (first || rows < 100); ++column)
        setColumnWidth(column, std::max(columnWidth(column), sizeHintForColumn(column) + 12));
}

std::optional<int> RunTable::currentRun() const
{
    const QModelIndex current = sorted_->mapToSource(currentIndex());
    return current.isValid() ? std::optional(current.row()) : std::nullopt;
}

void RunTable::setCurrentRun(int row)
{
    setCurrentIndex(sorted_->mapFromSource(runs_->index(row, 0)));
    scrollTo(currentIndex(), PositionAtTop);
}

void RunTable::keyPressEvent(QKeyEvent* event)
{
    const std::optional<int> row = currentRun();
    if (row && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit runActivated(*row);
    else
        QTableView::keyPressEvent(event);
}

} // namespace warren
