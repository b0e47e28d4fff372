// A slider for each trait of a species or of the scenario, and the means to add, describe, rename and remove
// traits.
#pragma once

#include "widgets/editors/forms/design_editor.h"

class QVBoxLayout;

namespace warren {

class TraitRow;

class TraitPanel : public QWidget {
    Q_OBJECT

public:
    explicit TraitPanel(DesignEditor& editor);

    void refresh();

private:
    void addTrait();

    DesignEditor& editor_;
    QVBoxLayout* column_;
    QLabel* hint_;
    std::vector<TraitRow*> rows_;
};

} // namespace warren
