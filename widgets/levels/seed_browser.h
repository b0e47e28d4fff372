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
    void search();
    void showRunning(bool running);
    void applyConditions();
    void showTally();
    LevelSearch chosenLevels() const;
    void openChosen();

    Document& document_;
    LevelCards cards_;
    CardFilter* filter_;
    QSpinBox* firstSeed_;
    QSpinBox* seedCount_;
    QSpinBox* ticks_;
    QPushButton* searchButton_;
    QLineEdit* conditions_;
    QComboBox* order_;
    QLabel* tally_;
    QListView* view_;
    ProgressStrip* progress_;
    Job job_;
    LevelSearch search_; // Of the cards.
    std::map<Place, std::string> warnings_;
    LevelConditions typed_; // They hold while the text is half typed.
    QString conditionsError_;
    int exploded_ = 0;
};

} // namespace warren
