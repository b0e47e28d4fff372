// The form of one terrain, vault or floor of a design, in a small window of its own.
#pragma once

#include "widgets/editors/forms/design_editor.h"

#include <QDialog>

namespace warren {

class FormView;

/// Each change is a step to undo, and shows on the map at once. It closes if its subject goes.
class SceneryDialog : public QDialog {
    Q_OBJECT

public:
    SceneryDialog(Document& document, Source::Kind kind, const Address& file, QWidget* parent);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();

    DesignEditor* editor_;
    Source::Kind kind_;
    FormView* form_;
    QString name_;
    std::size_t index_ = 0; // Among all of its kind,
    std::size_t count_ = 0; // of which there are this many.
};

/// These open one, in place of any other, and do not wait for it.
void editScenery(Document& document, Source::Kind kind, const Address& file, QWidget* parent);
/// Does nothing for a class, or a name that the design lacks.
void editTerrain(Document& document, const std::string& name, QWidget* parent);
void editVault(Document& document, const std::string& name, QWidget* parent);
/// Adds one to the scenario first. Returns its name, or nothing if that is refused.
std::string editNewTerrain(DesignEditor& editor, QWidget* parent);

} // namespace warren
