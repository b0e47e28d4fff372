// Asks what a picture or an animation should show, and how large.
#pragma once

#include "widgets/map/picture.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace warren {

class MapView;

class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from what the map shows. With `ticks`, it asks about an animation of that part of the run.
    PictureDialog(const MapView& map, std::optional<Range> ticks, QWidget* parent);

    PictureOptions options() const;
    /// Only for an animation.
    AnimationSpan span() const;

private:
    QSpinBox* addNumber(const QString& name, const QString& label, Range range, int value);
    void check();

    Size level_;
    SpeciesSet hidden_;
    TintPtr tint_;
    std::optional<OwnArtPtr> art_;
    QFormLayout* form_;
    QComboBox* area_;
    QSpinBox* scale_ = nullptr;
    QCheckBox* glyphs_;
    QCheckBox* legend_;
    QSpinBox* first_ = nullptr;
    QSpinBox* last_ = nullptr;
    QSpinBox* frames_ = nullptr;
    QSpinBox* rate_ = nullptr;
    QLabel* outcome_;
    QDialogButtonBox* buttons_;
};

} // namespace warren
