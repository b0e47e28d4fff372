// A sortable table with a row for each finished run, whose cells are worked out as they come into view.
#pragma once

#include <QAbstractTableModel>
#include <QTableView>

#include <functional>
#include <optional>
#include <vector>

class QSortFilterProxyModel;

namespace warren {

struct RunColumn {
    QString title;
    std::function<QVariant(int row)> cell;
};

class RunModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Leaves no rows.
    void setColumns(std::vector<RunColumn> columns);
    void growTo(int rows);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<RunColumn> columns_;
    int rows_ = 0;
};

/// Rows are numbered as they came, however they are sorted.
class RunTable : public QTableView {
    Q_OBJECT

public:
    explicit RunTable(QWidget* parent = nullptr);

    /// `expectedRows` decides whether it starts sorted, which is slow for very many.
    void setColumns(std::vector<RunColumn> columns, std::int64_t expectedRows);
    void growTo(int rows);
    std::optional<int> currentRun() const;
    void setCurrentRun(int row);

signals:
    void currentRunChanged();
    /// By a double click or Enter.
    void runActivated(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    RunModel* runs_;
    QSortFilterProxyModel* sorted_;
};

} // namespace warren
