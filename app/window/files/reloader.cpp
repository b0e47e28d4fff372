#include "app/window/files/reloader.h"

#include "app/window/files/question.h"
#include "app/window/main_window.h"
#include "core/io/paths.h"
#include "core/saving/snapshot.h"
#include "widgets/document/worker.h"

#include <QFile>

namespace warren {
namespace {

/// Editors save in several steps, and may replace the file on the way.
constexpr int kSettlingTime = 150; // Milliseconds.

QString fileNamesIn(const std::vector<OutsideChange>& changes)
{
    QStringList names;
    for (const OutsideChange& change : changes)
        names << QString::fromStdString(fileNameOf(change.path));
    return names.join(", ");
}

std::vector<OutsideChange> conflictsAmong(std::vector<OutsideChange> changes)
{
    std::erase_if(changes, [](const OutsideChange& change) { return !change.conflicts; });
    return changes;
}

QString conflictText(const std::vector<OutsideChange>& conflicts)
{
    return MainWindow::tr("%1 has been changed by another program, and you have changed it here too.")
        .arg(fileNamesIn(conflicts));
}

} // namespace

Reloader::Reloader(MainWindow& window) : QObject(&window), window_(window), document_(window.document())
{
    settling_.setSingleShot(true);
    settling_.setInterval(kSettlingTime);
    const auto rewatch = [this] {
        if (watch())
            settling_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, rewatch);
    connect(&document_, &Document::fileChanged, this, rewatch);
    connect(&document_, &Document::designChanged, this, rewatch);
    connect(&settling_, &QTimer::timeout, this, &Reloader::takeUpChanges);
    rewatch();
}

bool Reloader::watch()
{
    QStringList stale = watcher_.files() + watcher_.directories();
    QSet<QString> wanted;
    for (const std::string& path : document_.files().paths())
        wanted << QString::fromStdString(path) << QString::fromStdString(folderOf(path));
    bool isNew = std::exchange(watched_, document_.saved()).lock() != document_.saved();
    for (const QString& path : wanted)
        if (!stale.removeOne(path) && QFile::exists(path))
            isNew |= watcher_.addPath(path);
    if (!stale.empty())
        watcher_.removePaths(stale);
    return isNew;
}

void Reloader::setSuspended(bool suspended)
{
    suspended_ = suspended;
    settling_.start();
}

void Reloader::tellOnce(const Changes& changes, const QString& text, const QString& button,
                        std::function<void()> pressed)
{
    std::vector<std::string> texts;
    for (const OutsideChange& change : changes)
        texts.push_back(change.source.text);
    if (std::exchange(told_, texts) != texts)
        window_.showNotice(text, button, std::move(pressed));
}

void Reloader::takeUpChanges()
{
    watch();
    if (suspended_ || (question_ && question_->isVisible()))
        return;
    const Changes changes = document_.files().changes(*document_.design());
    const Changes conflicts = conflictsAmong(changes);
    if (changes.empty())
        return told_.clear();
    if (document_.files().isSnapshot())
        return tellOnce(changes, tr("%1 has been changed by another program.").arg(fileNamesIn(changes)),
                        tr("Load the File"), [this] { reopenSnapshot(); });
    if (conflicts.empty())
        return load(changes);
    if (!told_.empty() &&
        std::ranges::equal(changes, told_, {}, [](const OutsideChange& one) { return one.source.text; }))
        return; // The user has chosen it, and it does not load.
    question_ =
        askUser(&window_, tr("Changed Elsewhere"),
                conflictText(conflicts) +
                    tr("\n\nWith Keep Mine, your next save replaces the other program's changes. Load "
                       "the File drops yours, and Undo brings them back."),
                {{"keepMine", tr("&Keep Mine"), [=, this] { keepMine(conflicts); }},
                 {"takeTheirs", tr("&Load the File"), [=, this] { load(changes); }}},
                Cancel::None);
    connect(question_, &QDialog::finished, &settling_, qOverload<>(&QTimer::start));
}

void Reloader::beforeSaving(const std::function<void()>& then)
{
    const Changes changes = document_.files().changes(*document_.design());
    Changes atStake = conflictsAmong(changes);
    const QString error = atStake.empty() && !changes.empty() ? reload(changes) : QString();
    if (atStake.empty() && error.isEmpty())
        return then();

    atStake = atStake.empty() ? changes : atStake;
    std::vector<Answer> answers{{"keepMine", tr("&Keep Mine"), [=, this] {
                                     keepMine(atStake);
                                     beforeSaving(then);
                                 }}};
    if (error.isEmpty())
        answers.push_back({"takeTheirs", tr("&Load the File"), [=, this] { load(changes); }});
    const QString question =
        !error.isEmpty() ? tr("%1 has been changed by another program, and cannot be loaded: %2")
                               .arg(fileNamesIn(changes), error)
        : document_.isModified() ? conflictText(atStake)
                                 : tr("%1 has been changed by another program.").arg(fileNamesIn(changes));
    question_ = askUser(&window_, tr("Changed Elsewhere"),
                        question + tr("\n\nKeep Mine saves what you have here in its place."), answers,
                        Cancel::Default);
}

void Reloader::keepMine(const Changes& changes)
{
    for (const OutsideChange& change : changes)
        document_.saved()->files.keepMine(change);
    document_.markModified();
}

void Reloader::load(const Changes& changes)
{
    if (document_.files().isSnapshot())
        return reopenSnapshot();
    if (const QString error = reload(changes); !error.isEmpty())
        tellOnce(changes, tr("Not reloaded: %1").arg(error));
}

/// Several files are taken together, since one may need another.
QString Reloader::reload(const Changes& changes)
{
    const QString label = tr("Reload %1").arg(fileNamesIn(changes));
    const bool wasSaved = document_.saved()->version == document_.version();
    // Until the run has begun it starts again, so that a new level or seed shows at once.
    const bool restarts = document_.isFrameCurrent() && !document_.hasBegun();
    const DesignPtr design = document_.design();
    try {
        const DesignPtr revised =
            document_.saved()->files.reload(*design, changes, restarts ? Roster() : design->roster);
        if (restarts)
            document_.restart(revised, label);
        else
            document_.applyReloaded(revised, label, changes.front().id.first == Source::Kind::Scenario);
    } catch (const InputError& error) {
        return messageOf(error);
    }
    if (wasSaved)
        document_.markSaved();
    window_.showStatus((restarts ? tr("Reloaded %1")
                                 : tr("Reloaded %1. Its rules apply now, and its level and start when you "
                                      "restart (Ctrl+R)."))
                           .arg(fileNamesIn(changes)));
    return {};
}

void Reloader::reopenSnapshot()
{
    if (!document_.files().isSnapshot())
        return;
    window_.newJob(tr("Opening"))
        .start([path = document_.files().path(),
                options = document_.historyOptions()](JobLink&) { return openDocument(path, options); },
               [this, saved = document_.saved()](OpenedDocument opened) {
                   if (saved != document_.saved())
                       return;
                   saved->files = std::move(opened.files);
                   document_.restart(std::move(opened.history), tr("Reload %1").arg(document_.title()));
                   document_.markSaved();
                   window_.showStatus(
                       tr("Reloaded %1. Undo brings your own run back.").arg(document_.title()));
               });
}

} // namespace warren
