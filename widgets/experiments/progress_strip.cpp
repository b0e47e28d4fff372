#include "widgets/experiments/progress_strip.h"

#include "widgets/charts/plot.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>

#include <cmath>

namespace warren {
namespace {

constexpr int kBarSteps = 1000;

QString durationText(double seconds)
{
    if (seconds < 100)
        return ProgressStrip::tr("%1 s").arg(std::ceil(seconds));
    if (seconds < 6000)
        return ProgressStrip::tr("%1 min").arg(std::round(seconds / 60));
    return ProgressStrip::tr("%1 h").arg(plotNumber(std::round(seconds / 360) / 10));
}

} // namespace

ProgressStrip::ProgressStrip(QWidget* parent)
    : QWidget(parent), text_(new QLabel), timeLeft_(new QLabel), bar_(new QProgressBar)
{
    text_->setTextFormat(Qt::PlainText);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setWordWrap(true);
    bar_->setRange(0, kBarSteps);
    bar_->setFixedWidth(180);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text_, 1);
    row->addWidget(timeLeft_);
    row->addWidget(bar_);
    end({});
}

void ProgressStrip::begin(bool atMost)
{
    atMost_ = atMost;
    firstFraction_.reset();
    setText({});
    bar_->setValue(0);
    bar_->show();
}

void ProgressStrip::setFraction(double fraction)
{
    bar_->setValue(static_cast<int>(fraction * kBarSteps));
    if (!firstFraction_) {
        firstFraction_ = fraction;
        clock_.start();
    }
    const double seconds = clock_.elapsed() / 1000.0;
    if (seconds < 1 || fraction <= *firstFraction_)
        return;
    const double left = seconds * (1 - fraction) / (fraction - *firstFraction_);
    timeLeft_->setText((atMost_ ? tr("up to %1 left") : tr("about %1 left")).arg(durationText(left)));
}

void ProgressStrip::setText(const QString& text)
{
    text_->setPalette({});
    text_->setText(text);
}

void ProgressStrip::end(const QString& text)
{
    setText(text);
    timeLeft_->clear();
    bar_->hide();
}

void ProgressStrip::fail(const QString& message)
{
    end(tr("Error: %1").arg(message));
    QPalette alarm;
    alarm.setColor(QPalette::WindowText, legibleOn(palette().color(QPalette::Window), 0xd02a1e));
    text_->setPalette(alarm);
}

QString ProgressStrip::text() const
{
    return text_->text();
}

} // namespace warren
