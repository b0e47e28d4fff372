#include "widgets/editors/restart.h"

#include "core/design/rehearsal.h"
#include "core/design/scenario_edits.h"
#include "core/history/handwork.h"

#include <QMessageBox>
#include <QPushButton>

namespace warren {
namespace {

struct MadeByHand {
    std::vector<Change> changes;
    std::vector<LoggedEditPtr> edits;
    bool hasLaterEdits = false;
    Hastening hastening;
};

bool attempt(Document& document, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const InputError& error) {
        emit document.failed(QString::fromUtf8(error.what()));
        return false;
    }
}

struct Restart {
    DesignPtr design;
    QString label;
    FloorOrder order; // Empty if the floors stay.
    std::function<void()> then;
};

MadeByHand madeByHand(History& history, const FloorOrder& order)
{
    if (order.empty())
        return {history.handMadeChanges(),
                {history.edits().begin(), history.edits().end()},
                history.hasLaterEdits(),
                hasteningOf(history)};
    MadeByHand made{.hasLaterEdits = history.hasLaterEdits(), .hastening = hasteningOf(history)};
    for (std::size_t index = history.absorbedEdits(); index < history.edits().size(); ++index) {
        if (const LoggedEditPtr& logged = history.edits()[index]; isHandMade(history.edits(), index)) {
            std::ranges::move(
                followingOrder(std::get<Change>(logged->edit), order, history.simulation().floorCount()),
                std::back_inserter(made.changes));
            made.edits.resize(made.changes.size(), logged);
        }
    }
    return made;
}

void restartKeeping(Document& document, const Restart& restart, const MadeByHand& kept)
{
    attempt(document, [&] {
        Draft draft(*restart.design);
        if (keepChanges(draft, *restart.design, kept.changes, kept.edits, kept.hastening)) {
            // Numbered afresh, the species run just as they do from a saved file.
            draft.roster = {};
            document.restart(draft.design(), restart.label);
        } else {
            document.restart(restart.design, restart.label, kept.changes);
        }
        if (restart.then)
            restart.then();
    });
}

void askWhatToKeep(Document& document, QWidget* parent, const Restart& restart, const MadeByHand& changes)
{
    auto* box = new QMessageBox(QMessageBox::Question, Document::tr("Restart"),
                                Document::tr("Keep what you painted, placed and removed by hand?"),
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(
        Document::tr(
            "What you keep is there from tick 0. Work that needs a dug level, such as Connect, waits for "
            "the digging. Undo brings the present run back.") +
        (restart.order.empty()
             ? QString()
             : Document::tr(" A floor that changes its place is dug anew, under what you keep.")));
    QPushButton* keep = box->addButton(Document::tr("&Keep"), QMessageBox::YesRole);
    QPushButton* drop = box->addButton(Document::tr("Start &Without"), QMessageBox::NoRole);
    keep->setObjectName("keep");
    drop->setObjectName("drop");
    box->setDefaultButton(keep);
    QObject::connect(keep, &QPushButton::clicked, &document,
                     [=, &document] { restartKeeping(document, restart, changes); });
    QObject::connect(drop, &QPushButton::clicked, &document,
                     [=, &document] { restartKeeping(document, restart, {}); });
    box->open();
}

void askAboutLaterEdits(QWidget* parent, const std::function<void()>& goOn)
{
    auto* box = new QMessageBox(
        QMessageBox::Warning, Document::tr("Restart"),
        Document::tr(
            "You have rewound to before some of your edits, and a restart from here leaves them out."),
        QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(Document::tr("To keep them, cancel and go to the end of the timeline first."));
    QPushButton* without = box->addButton(Document::tr("&Leave Them Out"), QMessageBox::DestructiveRole);
    without->setObjectName("withoutLater");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(without, &QPushButton::clicked, parent, goOn, Qt::QueuedConnection);
    box->open();
}

void restartAsking(Document& document, QWidget* parent, const Restart& restart)
{
    document.ask(
        parent, [order = restart.order](History& history) { return madeByHand(history, order); },
        [=, &document](const MadeByHand& changes) {
            const auto goOn = [=, &document] {
                if (changes.changes.empty())
                    restartKeeping(document, restart, {});
                else
                    askWhatToKeep(document, parent, restart, changes);
            };
            if (changes.hasLaterEdits)
                askAboutLaterEdits(parent, goOn);
            else
                goOn();
        });
}

} // namespace

void restartRevised(Document& document, QWidget* parent, const QString& label,
                    const std::function<void(Draft&)>& change)
{
    attempt(document, [&] {
        Draft draft(*document.design());
        if (change)
            change(draft);
        restartAsking(document, parent, {change ? draft.design() : document.design(), label});
    });
}

void restartWithFloors(Document& document, QWidget* parent, const QString& label,
                       const std::function<FloorOrder(Draft&, const Design&)>& change,
                       const std::function<void()>& then)
{
    attempt(document, [&] {
        Draft draft(*document.design());
        draft.folder = document.files().folder();
        const FloorOrder order = change(draft, *document.design());
        restartAsking(document, parent, {draft.design(), label, order, then});
    });
}

void restartWithSeed(Document& document, QWidget* parent, std::uint64_t seed)
{
    restartRevised(document, parent, Document::tr("Restart with seed %1").arg(seed),
                   [seed](Draft& draft) { draft.settings.seed = seed; });
}

} // namespace warren
