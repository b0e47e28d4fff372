// The buttons and frames that forms are put together from. None has a style sheet, which would hold on to its
// colours when the theme changes.
#pragma once

#include <QWidget>

#include <functional>

class QMenu;
class QToolButton;

namespace warren {

QToolButton* smallButton(const QString& name, const QString& icon, const QString& tip);
QToolButton* captionedButton(const QString& name, const QString& icon, const QString& text,
                             const QString& tip);

/// The menu is filled afresh each time that it opens.
void giveMenu(QToolButton* button, const std::function<void(QMenu&)>& fill);

/// Keeps the wheel from changing a value when it was meant to scroll the form.
void ignoreWheel(QWidget* widget);

/// An outline for one item of a list.
QWidget* cardFrame();

/// Forms and panels, one under another, in a frame that scrolls up and down.
QWidget* scrolled(const QWidgetList& parts);

/// Makes Tab go through a panel as it is laid out, and not in the order in which its parts were made.
void tabInReadingOrder(QWidget& panel);

/// Gives the keyboard to the first field in a form, with its text selected. False if it has none.
bool enterFirstField(QWidget& form);

/// In the frame that scrolls it, once that has been laid out.
void scrollIntoView(QWidget& part);

/// Takes a row out of a list. Its own menu may have asked for that, so it is deleted later, and until then
/// nothing in it can act on its old place.
void retire(QWidget& row);

} // namespace warren
