// The species in play, with their counts and a box to show or hide each. Choosing one selects it.
#pragma once

#include "widgets/document/frame.h"

#include <QAbstractTableModel>
#include <QIcon>
#include <QTreeView>

namespace warren {

class Document;

class SpeciesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Count is for all floors.
    enum Column { Name, Count, OnFloor };

    explicit SpeciesModel(Document& document, QObject* parent = nullptr);

    /// Takes up the document's newest frame.
    void refresh();
    SpeciesId speciesAt(const QModelIndex& index) const;
    QModelIndex indexOf(SpeciesId species) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QString describe(SpeciesId id) const;

    Document& document_;
    DesignPtr design_;
    std::vector<SpeciesId> rows_;
    std::vector<QIcon> icons_; // By row.
    int floor_ = 0;
    std::vector<std::int64_t> counts_;
    std::vector<std::int64_t> countsOnFloor_;
    std::vector<std::int64_t> living_;
};

/// Its actions() are its context menu, and others may be added.
class SpeciesList : public QTreeView {
    Q_OBJECT

public:
    explicit SpeciesList(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {200, 300}; }

private:
    void refresh();
    void showSelection();

    Document& document_;
    SpeciesModel* model_;
};

} // namespace warren
