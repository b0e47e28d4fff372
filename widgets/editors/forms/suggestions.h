// The values that a form offers for a key, from the design and the library.
#pragma once

#include "widgets/editors/forms/design_editor.h"

#include <QStringList>

namespace warren {

struct Suggestions {
    QString heading;
    QStringList values;
};

std::vector<Suggestions> suggestionsFor(const DesignEditor& editor, const Key& key);

/// A new test, target, action, change or event that is valid as it stands, where that can be.
Node newItem(const DesignEditor& editor, const Form& form);

} // namespace warren
