// Levels as thumbnails with a name and their main figures.
#pragma once

#include "core/analysis/figure.h"
#include "core/experiments/level_search.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>

class QListView;

namespace warren {

struct LevelCard {
    QString name;
    LevelSeed seed;
    Tick tick = 0;
    Survey survey;
    QByteArray thumbnail; // A PNG, so that thousands take little memory.
    bool handEdited = false;
};

/// For any thread.
LevelCard cardOf(const QString& name, const DungeonView& floors, const Design& design, Survey survey);

/// A dungeon's is larger.
QSize cardPictureFor(int floors);

class LevelCards : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<LevelCard>& cards() const { return cards_; }
    void setCards(std::vector<LevelCard> cards);
    void append(LevelCard card);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<LevelCard> cards_;
    mutable QCache<int, QIcon> icons_{200};
};

/// A grid of cards. It shows `hint` while it is empty.
QListView* newCardView(const QString& name, QAbstractItemModel& model, const QString& hint);

/// In their order in the view.
QModelIndexList chosenIn(const QListView& view);

/// What levels are shown and sorted by. Big loops stand in for loops, which count every pillar.
std::vector<LevelFigure> browsedFigures(const Inventory& inventory);

} // namespace warren
