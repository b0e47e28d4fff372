#include "widgets/farm/panel/ladder.h"

#include "core/farm/plan.h"
#include "core/farm/play/farm_report.h"
#include "widgets/panels/plain_text.h"

namespace warren {

Ladder::Ladder()
{
    setObjectName("ladder");
    setAccessibleName(tr("Milestones"));
    setWordWrap(true);
    setSpacing(4);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setTextElideMode(Qt::ElideNone);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void Ladder::display(const FarmReport& report)
{
    const FarmPlan* plan = farmPlanOf(*report.design);
    const auto rungs = static_cast<int>(plan ? plan->milestones.size() : 0);
    const auto reached = static_cast<int>(report.reachedAt.size());
    while (count() > rungs)
        delete takeItem(rungs);
    for (int index = 0; index < rungs; ++index) {
        const FarmMilestone& milestone = plan->milestones[index];
        QListWidgetItem* rung = index < count() ? item(index) : new QListWidgetItem(this);
        const QString name = QString("%1. ").arg(index + 1) + textOf(milestone.name);
        const QString more = textOf(index < reached    ? milestone.reward
                                    : index == reached ? milestone.intro
                                                       : "")
                                 .simplified();
        rung->setText(
            (index < reached ? "✓ " + name + tr(", at tick %L1").arg(report.reachedAt[index]) : name) +
            (more.isEmpty() ? "" : "\n" + more));
        rung->setFlags(index <= reached ? Qt::ItemIsEnabled : Qt::NoItemFlags);
        QFont weight;
        weight.setBold(index == reached);
        rung->setFont(weight);
    }
}

} // namespace warren
