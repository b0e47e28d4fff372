// Asks what a new floor starts as, and when it gets its stairs.
#pragma once

#include "core/design/floor_order.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QSpinBox;

namespace warren {

class NewFloorDialog : public QDialog {
    Q_OBJECT

public:
    NewFloorDialog(const Design& design, QWidget* parent);

    /// Writes what has been chosen into a draft of the design.
    FloorOrder addTo(Draft& draft, const Design& design) const;

private:
    enum When { OnceDug, AtTick, Never };

    void listChoices(Size size);

    QListWidget* choices_;
    QComboBox* stairs_;
    QSpinBox* tick_;
};

} // namespace warren
