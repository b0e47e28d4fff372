// The rows of a level in text, as people save them.
#pragma once

#include "core/rules/input_error.h"

#include <QString>

#include <vector>

namespace warren {

struct TextRow {
    int line = 0;
    QStringView text; // Without trailing white space.
};

/// The lines from the first that is not blank to the last. Throws InputError if there are none, or far too
/// many.
std::vector<TextRow> rowsOf(const QString& text, const std::string& path);

/// A character as a message should show it, even an invisible one.
std::string characterAt(QStringView text, qsizetype index);

} // namespace warren
