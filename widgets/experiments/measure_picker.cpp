#include "widgets/experiments/measure_picker.h"

#include "widgets/panels/plain_text.h"

#include <QMenu>

namespace warren {

MeasurePicker::MeasurePicker(QWidget* parent) : QPushButton(parent)
{
    setObjectName("measures");
    setAutoDefault(false);
    setMenu(new QMenu(this));
    showPicked();
}

void MeasurePicker::setDesign(const Design& design)
{
    const std::array headings{
        tr("Mean Count in the Second Half"),        tr("Least Count in the Second Half"),
        tr("Greatest Count in the Second Half"),    tr("Tick of Dying Out"),
        tr("Mean of a Trait or Memory at the End"), tr("The Level at the End")};
    for (const QAction* heading : menu()->actions())
        heading->menu()->deleteLater();
    menu()->clear();
    QStringList offered;
    for (std::size_t kind = 0; kind < headings.size(); ++kind) {
        const std::vector<std::string> subjects = subjectsOf(static_cast<Measure::Kind>(kind), design);
        QMenu* list = subjects.empty() ? nullptr : menu()->addMenu(headings[kind]);
        for (const std::string& subject : subjects) {
            const QString text = offered.emplace_back(Measure::kKindNames[kind] + textOf(':' + subject));
            QAction* action = list->addAction(plainEntry(textOf(subject)), this, [this, text] {
                if (!picked_.removeOne(text))
                    picked_ << text;
                showPicked();
            });
            action->setObjectName(text);
            action->setCheckable(true);
            action->setChecked(picked_.contains(text));
        }
    }
    picked_.removeIf([&](const QString& text) { return !offered.contains(text); });
    showPicked();
}

std::vector<Measure> MeasurePicker::picked(const Design& design, int floor) const
{
    std::vector<Measure> measures;
    for (const QString& text : picked_)
        measures.push_back(measureIn(text.toStdString(), design, floor));
    return measures;
}

void MeasurePicker::showPicked()
{
    setText(picked_.isEmpty()     ? tr("Nothing more")
            : picked_.size() == 1 ? plainEntry(picked_.front())
                                  : tr("%1 measures").arg(picked_.size()));
    setToolTip(plainTip(picked_.isEmpty()
                            ? tr("Each measure is a column of the table, and can be shown as a heat map.")
                            : picked_.join('\n')));
}

} // namespace warren
