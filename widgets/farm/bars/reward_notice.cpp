#include "widgets/farm/bars/reward_notice.h"
#include "core/farm/plan.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/panels/notice.h"
#include "widgets/panels/plain_text.h"

#include <QTimer>

namespace warren {

void announceMilestones(KeeperGame& game, QWidget& map)
{
    auto* notice = new Notice(&map);
    notice->setObjectName("reward");
    notice->setAttribute(Qt::WA_NoMousePropagation);
    auto* linger = new QTimer(notice); // The Milestones tab keeps what it says.
    linger->setInterval(std::chrono::seconds(30));
    linger->setSingleShot(true);
    linger->callOnTimeout(notice, &QWidget::hide);
    const auto known = std::make_shared<std::optional<std::size_t>>();
    QObject::connect(&game.document(), &Document::runReplaced, notice, [notice, known] {
        known->reset();
        notice->hide();
    });
    QObject::connect(&game, &KeeperGame::reportChanged, notice, [&game, notice, known, linger] {
        const FarmReport& report = game.report();
        const std::size_t reached = report.reachedAt.size();
        const std::size_t before = std::exchange(*known, reached).value_or(reached);
        if (reached < before || !game.isActive())
            return notice->hide();
        if (reached == before)
            return;
        linger->start();
        const FarmMilestone& milestone = farmPlanOf(*report.design)->milestones[reached - 1];
        notice->tell(KeeperGame::tr("Milestone reached: %1. %2")
                         .arg(textOf(milestone.name), textOf(milestone.reward))
                         .simplified());
    });
}

} // namespace warren
