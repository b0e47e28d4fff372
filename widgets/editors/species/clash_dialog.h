// Asks what to do with each imported species or rule group whose name the design has already.
#pragma once

#include "core/design/species_set.h"

#include <QDialog>

class QComboBox;

namespace warren {

class ClashDialog : public QDialog {
    Q_OBJECT

public:
    ClashDialog(const std::vector<Clash>& clashes, QWidget* parent);

    std::map<Clash, Resolution> resolutions() const;

private:
    std::map<Clash, QComboBox*> choices_;
};

} // namespace warren
