// The values that a form offers for a key, from the design and the library.
#pragma once

#include "widgets/editors/forms/design_editor.h"

#include <QIcon>
#include <QStringList>

namespace warren {

struct Suggestions {
    QString heading;
    QStringList values;
};

std::vector<Suggestions> suggestionsFor(const DesignEditor& editor, const Key& key);

/// Null unless it is one terrain or a type of object.
QIcon iconOfSuggestion(const Design& design, const Key& key, const QString& value);

/// For a required key that has no example. Empty if the design has nothing that it could name.
std::string firstValueFor(const DesignEditor& editor, const Key& key);

/// For a new trait, memory, state or field: `stem`, or that with a number.
std::string freeEntryName(const DesignEditor& editor, const std::string& stem);

/// A new test, target, action, change or event that is valid as it stands, where that can be.
Node newItem(const DesignEditor& editor, const Form& form);

} // namespace warren
