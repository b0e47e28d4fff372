#include "widgets/editors/restart.h"

#include "core/design/scenario_edits.h"

#include <QMessageBox>
#include <QPushButton>

namespace warren {
namespace {

struct MadeByHand {
    std::vector<Change> changes;
    std::vector<LoggedEditPtr> edits;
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

void restartKeeping(Document& document, const DesignPtr& design, const QString& label, const MadeByHand& kept)
{
    attempt(document, [&] {
        Draft draft(*design);
        if (!keepChanges(draft, *design, kept.changes, kept.edits))
            return document.restart(design, label, kept.changes);
        // Numbered afresh, the species run just as they do from a saved file.
        draft.roster = {};
        document.restart(draft.design(), label);
    });
}

void askWhatToKeep(Document& document, QWidget* parent, const DesignPtr& design, const QString& label,
                   const MadeByHand& changes)
{
    auto* box = new QMessageBox(QMessageBox::Question, Document::tr("Restart"),
                                Document::tr("Keep what you painted, placed and removed by hand?"),
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(
        Document::tr("What you keep is there from tick 0, unless it needs a dug level, as Connect does: then "
                     "it comes again at its tick. Undo brings the present run back."));
    QPushButton* keep = box->addButton(Document::tr("&Keep"), QMessageBox::YesRole);
    QPushButton* drop = box->addButton(Document::tr("Start &Without"), QMessageBox::NoRole);
    keep->setObjectName("keep");
    drop->setObjectName("drop");
    box->setDefaultButton(keep);
    QObject::connect(keep, &QPushButton::clicked, &document,
                     [=, &document] { restartKeeping(document, design, label, changes); });
    QObject::connect(drop, &QPushButton::clicked, &document,
                     [=, &document] { restartKeeping(document, design, label, {}); });
    box->open();
}

} // namespace

void restartRevised(Document& document, QWidget* parent, const QString& label,
                    const std::function<void(Draft&)>& change)
{
    DesignPtr design = document.design();
    if (change && !attempt(document, [&] {
            Draft draft(*design);
            change(draft);
            design = draft.design();
        }))
        return;
    document.ask(
        parent,
        [](History& history) {
            return MadeByHand{history.handMadeChanges(), {history.edits().begin(), history.edits().end()}};
        },
        [=, &document](const MadeByHand& changes) {
            if (changes.changes.empty())
                restartKeeping(document, design, label, {});
            else
                askWhatToKeep(document, parent, design, label, changes);
        });
}

void restartWithSeed(Document& document, QWidget* parent, std::uint64_t seed)
{
    restartRevised(document, parent, Document::tr("Restart with seed %1").arg(seed),
                   [seed](Draft& draft) { draft.settings.seed = seed; });
}

} // namespace warren
