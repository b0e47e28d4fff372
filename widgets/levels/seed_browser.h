// Digs the open scenario for many seeds, and shows those whose levels meet the user's conditions.
#pragma once

#include "core/analysis/level_conditions.h"
#include "core/experiments/level_search.h"
#include "widgets/document/job.h"
#include "widgets/levels/level_cards.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QSpinBox;

namespace warren {

class CardFilter;
class Document;
class ProgressStrip;

class SeedBrowser : public QWidget {
    Q_OBJECT

public:
    explicit SeedBrowser(Document& document, QWidget* parent = nullptr);

    void stop() { job_.cancel(); }

signals:
    /// The search that found them, with only their seeds.
    void picked(const warren::LevelSearch& levels);
    void openRequested(const warren::DesignPtr& design, warren::Tick ticks);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeSearchRow();
    QLayout* makeFilterRow();
    QLayout* makeButtonRow();
    void followDesign();
    void search();
    void searchIn(const DesignPtr& design);
    void listFloors(QMenu& menu);
    /// Adds cards that differ from the chosen one in this floor, from 1.
    void rollAgain(int floor);
    void dig(const LevelSearch& search, const std::function<void()>& then);
    void takeCard(LevelCard card, const std::string& flaw, const Warnings& warnings);
    void showRunning(bool running);
    void applyConditions();
    void showTally();
    LevelSearch chosenLevels() const;
    const LevelCard& cardAt(const QModelIndex& index) const;
    void openChosen();

    Document& document_;
    LevelCards cards_;
    CardFilter* filter_;
    QSpinBox* firstSeed_;
    QSpinBox* seedCount_;
    QSpinBox* ticks_;
    QPushButton* searchButton_;
    QPushButton* rollButton_;
    QLineEdit* conditions_;
    QComboBox* order_;
    QLabel* tally_;
    QListView* view_;
    ProgressStrip* progress_;
    Job job_;
    LevelSearch search_;  // Of the cards.
    Inventory inventory_; // Of their design, or before any search, of the document's.
    std::vector<LevelFigure> figures_;
    std::map<std::pair<std::uint64_t, int>, int> rolls_; // The last of each seed and floor.
    std::map<Place, std::string> warnings_;
    LevelConditions typed_; // They hold while the text is half typed.
    QString conditionsError_;
    std::vector<std::string> flaws_; // Of the levels that are left out.
};

} // namespace warren
