// Asks which tiles, layers, signs, values or colours of a map from elsewhere are walls, and shows the level
// that they make.
#pragma once

#include "widgets/document/job.h"
#include "widgets/levels/walls_question.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace warren {

class WallsView;

class WallsDialog : public QDialog {
public:
    explicit WallsDialog(WallsQuestion question, QWidget* parent = nullptr);

    /// Of the choice that is shown. The dialog cannot be accepted until it is ready.
    const std::shared_ptr<const LevelFile>& level() const { return level_; }

private:
    void fillLists();
    void layOut(QWidget* buttons);
    void toggleChoiceAt(Point cell);
    void applyChoice();

    WallsQuestion question_;
    QListWidget* choices_;
    QListWidget* layers_;
    WallsView* view_;
    QLabel* summary_;
    QLabel* notes_;
    QLineEdit* option_;
    QPushButton* import_ = nullptr;
    Job job_;
    std::shared_ptr<const LevelFile> level_;
};

} // namespace warren
