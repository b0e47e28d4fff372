// Paints the picture of a `draw`, or a vault's map, from a palette.
#pragma once

#include "widgets/editors/forms/value_editor.h"
#include "widgets/editors/patterns/drawing_grid.h"

class QListWidget;

namespace warren {

/// It also writes the `legend` beside the picture.
class DrawingEditor : public ValueEditor {
    Q_OBJECT

public:
    DrawingEditor(DesignEditor& editor, const Key& key);

    void display(const Node& value, const Address& address) override;
    bool isWide() const override { return true; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitPalette();
    void takePen(int row);
    void offerTerrains(QMenu& menu);
    void write();

    DesignEditor& editor_;
    std::string key_;
    bool ofVault_;
    Address address_; // Of the action or the vault.
    std::vector<DrawingPen> pens_;
    DrawingGrid* grid_;
    QListWidget* palette_;
    QLabel* penName_;
};

} // namespace warren
