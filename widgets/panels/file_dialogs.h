// Asks the user for a file without waiting. The dialogs start in the folder that was last used.
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace warren {

using PathChosen = std::function<void(const QString& path)>;

/// Filters read "Pictures (*.png *.svg)".
void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      const PathChosen& then);

/// A name that is typed without an extension gets the chosen filter's first. `name` has none.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                      const PathChosen& then);

} // namespace warren
