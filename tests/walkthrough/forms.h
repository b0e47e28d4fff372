// Works the species editor's tabs, fields and menus with mouse and key events.
#pragma once

#include "tests/walkthrough/driver.h"

namespace warren::test {

/// Brings the editor to the front, on the tab with this caption.
void showEditorTab(Driver& driver, const QString& caption);

/// Opens the form of a row of the rule list.
void openRule(Driver& driver, int row);

/// The last visible widget with this object name.
QWidget& shownPart(QWidget& within, const QString& name);

/// Clicks a button, and then the entry of its menu with this text, less its ampersand.
void pickFromMenu(Driver& driver, QWidget& button, const QString& entry);

/// Types into the field of a key, and presses Enter.
void fillIn(Driver& driver, QWidget& within, const QString& key, const QString& text);

/// With the left button, in a few steps.
void dragWithin(Driver& driver, QWidget& widget, QPoint from, QPoint to);

} // namespace warren::test
