// The notice that says why a species died out: at a click on its cross, at a pause for it, and as the run
// plays.
#include "app/window/features.h"
#include "core/history/extinction/rule_facts.h"
#include "widgets/document/refresher.h"
#include "widgets/farm/keeper_tool.h"
#include "widgets/panels/explanation_label.h"
#include "widgets/panels/notice.h"
#include "widgets/timeline/timeline.h"

#include <QTimer>

namespace warren {
namespace {

constexpr std::size_t kMostExplained = 3;
constexpr int kNewsMilliseconds = 500;
constexpr int kUnaskedMilliseconds = 20'000; // How long a notice stays while the run plays on.

using Explanations = std::vector<Explanation>;

/// Of the first few extinctions in these ticks, one for each species.
Explanations extinctionsIn(const History& history, Range ticks, SpeciesSet passedOver = {})
{
    const Branch& branch = history.currentBranch();
    Explanations found;
    for (const Milestone& milestone : branch.record.milestones) {
        if (milestone.kind != Milestone::Kind::Extinction || !ticks.contains(milestone.tick) ||
            passedOver[milestone.species] || found.size() == kMostExplained)
            continue;
        passedOver.set(milestone.species);
        if (!isFleeting(*history.lastDesign(), milestone.species))
            found.push_back(explainExtinction(branch, milestone.species, milestone.tick));
    }
    return found;
}

Brake extinctionBrake()
{
    return [gone = SpeciesSet(), lastTick = Tick{-1}](History& history) mutable {
        const Tick tick = history.tick();
        const SpeciesSet wasGone = std::exchange(lastTick, tick) == tick - 1 ? gone : SpeciesSet();
        gone.reset();
        for (std::size_t species = 0; const std::int64_t living : history.simulation().living())
            gone[species++] = living == 0;
        // The record has the last word, but is too slow to ask after every tick.
        return (gone & ~wasGone).any() ? textOf(extinctionsIn(history, {tick, tick})) : QString();
    };
}

class ExtinctionNotice : public QObject {
public:
    ExtinctionNotice(MainWindow& window, Timeline& timeline)
        : QObject(&window), document_(window.document()), map_(window.map()), notice_(window.notice()),
          label_(new ExplanationLabel(document_, &notice_))
    {
        label_->hide();
        expiry_.setSingleShot(true);
        expiry_.callOnTimeout(this, [this] {
            if (label_->isVisible() && document_.isPlaying())
                notice_.hide();
        });
        connect(&timeline, &Timeline::milestoneClicked, this, &ExtinctionNotice::explainCross);
        connect(&document_, &Document::halted, this, &ExtinctionNotice::addLinks);
        connect(&document_, &Document::runReplaced, this, [this] {
            told_.reset();
            watchedUntil_ = 0;
        });
        connect(&document_, &Document::playingChanged, this,
                [this] { watchedUntil_ = document_.frame()->tick; });
        new Refresher(document_, &timeline, kNewsMilliseconds, [this] { lookForNews(); });
    }

private:
    void show(const Explanations& explanations)
    {
        for (const Explanation& explanation : explanations)
            told_.set(explanation.species);
        label_->setExplanations(explanations);
        notice_.tell(label_);
        expiry_.start(kUnaskedMilliseconds);
    }

    void explainCross(const Milestone& milestone)
    {
        if (milestone.kind != Milestone::Kind::Extinction)
            return;
        document_.setPlaying(false);
        document_.ask(
            this,
            [milestone](History& history) {
                // The timeline may be behind an undo or a change of branch.
                const Branch& branch = history.currentBranch();
                return lastExtinction(branch.record, milestone.species, milestone.tick) == milestone.tick
                           ? Explanations{explainExtinction(branch, milestone.species, milestone.tick)}
                           : Explanations();
            },
            [this](const Explanations& explanations) {
                if (explanations.empty())
                    return;
                document_.selectSpecies(explanations.front().species);
                show(explanations);
            });
    }

    /// A brake can give only plain text.
    void addLinks(const QString& reason)
    {
        document_.ask(
            this, [](History& history) { return extinctionsIn(history, {history.tick(), history.tick()}); },
            [this, reason](const Explanations& explanations) {
                if (textOf(explanations) == reason)
                    show(explanations);
            });
    }

    /// It tells of each species once in a run, and never covers another message. A game has its own alerts.
    void lookForNews()
    {
        if (!document_.isPlaying())
            return;
        document_.ask(
            this,
            [after = watchedUntil_, told = told_](History& history) {
                return std::pair(history.tick(), extinctionsIn(history, {after + 1, history.tick()}, told));
            },
            [this](std::pair<Tick, Explanations> answer) {
                auto& [tick, news] = answer;
                watchedUntil_ = tick;
                std::erase_if(news, std::mem_fn(&Explanation::isByDesign));
                if (!news.empty() && document_.isPlaying() && !isInPlayMode(map_) &&
                    (notice_.isHidden() || label_->isVisible()))
                    show(news);
            });
    }

    Document& document_;
    const MapView& map_;
    Notice& notice_;
    ExplanationLabel* label_;
    QTimer expiry_;
    SpeciesSet told_;
    Tick watchedUntil_ = 0;
};

} // namespace

void addExtinctions(MainWindow& window, Timeline& timeline)
{
    new ExtinctionNotice(window, timeline);
    window.addOption(
        Menu::RunOptions, "pauseOnExtinction", MainWindow::tr("Pause When a Species &Dies Out"),
        MainWindow::tr("Stop at each extinction, and say what caused it."), false,
        [&window](bool on) { window.document().setBrake("extinction", on ? extinctionBrake() : Brake()); });
}

} // namespace warren
