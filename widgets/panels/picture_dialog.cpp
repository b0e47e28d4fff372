#include "widgets/panels/picture_dialog.h"

#include "widgets/document/art_loader.h"
#include "widgets/document/document.h"
#include "widgets/map/map_view.h"
#include "widgets/map/picture_layout.h"
#include "widgets/panels/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace warren {

PictureDialog::PictureDialog(const MapView& map, std::optional<Range> ticks, QWidget* parent)
    : QDialog(parent), level_(map.document().frame()->size), hidden_(map.document().hiddenSpecies()),
      tint_(map.tint()), art_(map.document().artLoader().artForPictures()), form_(new QFormLayout(this)),
      area_(new QComboBox), glyphs_(new QCheckBox(tr("&Glyphs instead of sprites"))),
      legend_(new QCheckBox(tr("With a &legend"))), outcome_(plainLabel()),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("pictureDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(ticks ? tr("Export Animation") : tr("Export Picture"));
    const auto addArea = [&](const QString& name, Rect area) {
        area_->addItem(tr("%1 (%2 × %3 cells)").arg(name).arg(area.width).arg(area.height),
                       QRect(area.x, area.y, area.width, area.height));
    };
    if (const auto& selected = map.document().selection().area)
        addArea(tr("The selection"), *selected);
    addArea(tr("The whole level"), wholeOf(level_));
    if (const Rect seen = map.camera().cellsInView().within(level_); seen != wholeOf(level_))
        addArea(tr("What is in view"), seen);
    area_->setObjectName("area");
    area_->setToolTip(tr("To select an area, drag on the map with Shift held."));
    form_->addRow(tr("&Area"), area_);

    scale_ = addNumber("scale", tr("&Pixels a cell"), {1, kMaxScale}, 1);
    const auto suggestScale = [this, side = ticks ? kUsualAnimationSide : kUsualPictureSide] {
        scale_->setValue(scaleToFit(level_, options(), side));
    };
    suggestScale();
    if (ticks) {
        const Range run{map.document().frame()->firstTick, map.document().frame()->lastTick};
        first_ = addNumber("first", tr("&From tick"), run, ticks->min);
        last_ = addNumber("last", tr("&To tick"), run, ticks->max);
        frames_ = addNumber("frames", tr("F&rames"), {2, kMaxAnimationFrames}, 200);
        rate_ = addNumber("rate", tr("Frames a &second"), {1, kMaxAnimationRate}, 20);
    }
    legend_->setObjectName("legend");
    glyphs_->setChecked(map.showsGlyphs());
    form_->addRow({}, glyphs_);
    form_->addRow({}, legend_);
    form_->addRow(outcome_);
    form_->addRow(buttons_);
    outcome_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    buttons_->button(QDialogButtonBox::Ok)->setText(tr("&Export…"));

    connect(area_, &QComboBox::activated, this, suggestScale);
    connect(glyphs_, &QCheckBox::toggled, this, &PictureDialog::check);
    connect(area_, &QComboBox::currentIndexChanged, this, &PictureDialog::check);
    for (const QSpinBox* number : findChildren<QSpinBox*>())
        connect(number, &QSpinBox::valueChanged, this, &PictureDialog::check);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

QSpinBox* PictureDialog::addNumber(const QString& name, const QString& label, Range range, int value)
{
    auto* number = new QSpinBox;
    number->setObjectName(name);
    number->setRange(range.min, range.max);
    number->setValue(value);
    number->setGroupSeparatorShown(true);
    form_->addRow(label, number);
    return number;
}

PictureOptions PictureDialog::options() const
{
    const QRect area = area_->currentData().toRect();
    return {scale_->value(),
            Rect{area.x(), area.y(), area.width(), area.height()},
            legend_->isChecked(),
            glyphs_->isChecked(),
            hidden_,
            tint_,
            art_};
}

AnimationSpan PictureDialog::span() const
{
    const Range ticks{first_->value(), last_->value()};
    return {ticks, std::min(frames_->value(), ticks.max - ticks.min + 1), rate_->value()};
}

void PictureDialog::check()
{
    const QSize cells = area_->currentData().toRect().size();
    const QSize cell = cellSizeOf(level_, options());
    const QSize size(cells.width() * cell.width(), cells.height() * cell.height());
    QString outcome = tr("%L1 × %L2 pixels").arg(size.width()).arg(size.height());
    bool possible = !first_ || first_->value() <= last_->value();
    if (!possible)
        outcome = tr("The first tick is after the last.");
    else if (first_)
        outcome += tr(", for %L1 seconds")
                       .arg(static_cast<double>(span().frames) / span().framesPerSecond, 0, 'f', 1);
    try {
        checkPicture(level_, options());
    } catch (const InputError& error) {
        outcome = error.what();
        possible = false;
    }
    outcome_->setText(outcome);
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(possible);
}

} // namespace warren
