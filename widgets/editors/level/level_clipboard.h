// What can be done with the selected area: cut, copy, paste, turn and mirror.
#pragma once

#include "widgets/editors/level/level_editor.h"
#include "widgets/editors/level/selection_tools.h"

namespace warren {

class LevelClipboard : public QObject {
    Q_OBJECT

public:
    LevelClipboard(LevelEditor& editor, StampTool& stamp);

    void copy();
    void cut();
    void erase();
    void paste();
    /// The ghost that is being pasted, or else the selection where it lies.
    void flip(Flip how);

private:
    void withSelection(const std::function<void(const Clip&, Point corner)>& use);
    void keep(const Clip& clip);
    void lift(const QString& label, const Clip& clip, Point corner);

    LevelEditor& editor_;
    StampTool& stamp_;
    /// The last copy, which knows more than its text: locks, vaults, and objects that share a cell.
    Clip kept_;
    QString keptText_;
};

} // namespace warren
