// Asks which tiles and layers of another's Tiled map are walls, and shows the level that they make.
#pragma once

#include "widgets/document/job.h"
#include "widgets/levels/tiled_preview.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace warren {

class WallsView;

class WallsDialog : public QDialog {
public:
    explicit WallsDialog(TiledPreview preview, QWidget* parent = nullptr);

    /// Of the choice that is shown. The dialog cannot be accepted until it is ready.
    const std::shared_ptr<const DrawnLevel>& level() const { return level_; }
    const Warnings& warnings() const { return warnings_; }

private:
    void fillLists();
    void toggleTileAt(Point cell);
    void applyChoice();

    TiledPreview preview_;
    QListWidget* tiles_;
    QListWidget* layers_;
    WallsView* view_;
    QLabel* summary_;
    QLineEdit* option_;
    QPushButton* import_ = nullptr;
    Job job_;
    std::shared_ptr<const DrawnLevel> level_;
    Warnings warnings_;
};

} // namespace warren
