// A button with a menu of the measures that a sweep can take.
#pragma once

#include "core/experiments/measure.h"

#include <QPushButton>

namespace warren {

class MeasurePicker : public QPushButton {
    Q_OBJECT

public:
    explicit MeasurePicker(QWidget* parent = nullptr);

    /// Ticks stay, where the design still has what they are about.
    void setDesign(const Design& design);
    /// Throws InputError. `floor` is as a Measure has it.
    std::vector<Measure> picked(const Design& design, int floor) const;

private:
    void showPicked();

    QStringList picked_;
};

} // namespace warren
