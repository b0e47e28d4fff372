// The commands that furnish the level now. Most ask how, in a dialog.
#pragma once

#include "widgets/editors/level/level_editor.h"
#include "widgets/editors/level/selection_tools.h"

namespace warren {

void connectLevel(LevelEditor& editor);
void askForVault(LevelEditor& editor, StampTool& stamp, QWidget* parent);
void askForStairs(LevelEditor& editor, StampTool& stamp, QWidget* parent);
void askForGates(LevelEditor& editor, QWidget* parent);
void askForScatter(LevelEditor& editor, QWidget* parent);

/// Adds the selection to the design as a vault. `write` is called if the user wants a file of it too.
void askToSaveVault(LevelEditor& editor, QWidget* parent,
                    const std::function<void(const QString& name, const std::string& text)>& write);

} // namespace warren
