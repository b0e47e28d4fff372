// The menu that adds kinds of terrain to the design, and edits them.
#pragma once

#include "widgets/editors/level/level_editor.h"

#include <QMenu>

namespace warren {

class TerrainMenu : public QMenu {
    Q_OBJECT

public:
    TerrainMenu(LevelEditor& editor, QWidget* parent);

signals:
    /// The design has it, and the user wants to paint with it.
    void chosen(const std::string& name);

private:
    void fill();
    void addShipped(const std::string& name);
    void addNew();

    DesignEditor designs_;
    std::vector<TerrainKind> listed_;
};

} // namespace warren
