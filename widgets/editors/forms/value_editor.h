// A widget for the value of one key. The key's type decides which.
#pragma once

#include "widgets/editors/forms/controls.h"
#include "widgets/editors/forms/design_editor.h"

#include <QWidget>

namespace warren {

/// Asks for a new value, or with an empty node for none. Returns whether it was taken.
using WriteValue = std::function<bool(const Node& value, Gesture gesture)>;

class ValueEditor : public QWidget {
public:
    /// Called whenever the design changes. `value` is empty if the key is not written.
    virtual void display(const Node& value, const Address& address) = 0;
    /// Whether it goes below its label and takes the form's whole width.
    virtual bool isWide() const { return false; }
};

/// Null for the keys that have a panel of their own, such as rules and traits.
ValueEditor* makeEditor(DesignEditor& editor, const Key& key, const WriteValue& write);

/// "Swaps with" for swaps_with.
QString captionOf(std::string_view name);
QString tipOf(const Key& key);

} // namespace warren
