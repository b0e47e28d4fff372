// Saves the design as YAML, and takes up changes that other programs make to its files.
#include "app/window/main_window.h"
#include "core/files/design_saving.h"
#include "core/files/disk.h"
#include "core/files/file_shelf.h"
#include "core/files/scenario_edits.h"
#include "widgets/editors/species/species_editor.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

#include <set>

namespace warren {
namespace {

/// Editors save in several steps, and may replace the file on the way.
constexpr int kSettlingTime = 150; // Milliseconds.

struct Answer {
    QString name;
    QString text;
    std::function<void()> run;
};

class DesignKeeper : public QObject {
public:
    explicit DesignKeeper(MainWindow& window)
        : QObject(&window), window_(window), document_(window.document())
    {
        settling_.setSingleShot(true);
        settling_.setInterval(kSettlingTime);
        connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
        connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
        connect(&settling_, &QTimer::timeout, this, &DesignKeeper::takeUpChanges);
        connect(&document_, &Document::opened, this, &DesignKeeper::start);
        connect(&document_, &Document::designChanged, this, [this] {
            if (!isYamlPath(document_.path().toStdString()))
                return;
            disk_.follow(*document_.design());
            watch();
        });
        start();
    }

    void save(const QString& path, const std::function<void()>& saved)
    {
        const int version = document_.version();
        if (const QString file = window_.findChild<SpeciesEditor*>()->flushYaml(); !file.isEmpty())
            return window_.showError(
                MainWindow::tr("Nothing was saved: what you typed in the YAML of %1 has not been applied. "
                               "Mend, apply or discard it in the editor first.")
                    .arg(file));
        // What has only now been applied is in the file too.
        if (const int flushed = document_.version(); flushed != version)
            return save(path, [=, this] {
                saved();
                if (document_.version() == flushed)
                    document_.markSaved(path, flushed);
            });
        document_.ask(
            this,
            [](History& history) { return std::pair(history.handMadeChanges(), history.branches().size()); },
            [=, this](const std::pair<std::vector<Change>, std::size_t>& run) {
                if (run.second == 1 || run.second == branchesLeftOut_)
                    return saveHandwork(path, run.first, saved);
                const auto leaveOut = [=, this] {
                    branchesLeftOut_ = run.second;
                    saveHandwork(path, run.first, saved);
                };
                ask(MainWindow::tr("Save"),
                    MainWindow::tr("A scenario file holds the rules of this branch only. To keep the other "
                                   "branches, cancel and save a snapshot (.warren)."),
                    {{"oneBranch", MainWindow::tr("Save &This Branch's Rules"), leaveOut}});
            });
    }

private:
    /// Leaving it out is asked about again once there is more of it.
    void saveHandwork(const QString& path, const std::vector<Change>& changes,
                      const std::function<void()>& saved)
    {
        if (changes.empty() || keepsHandwork_)
            return write(path, changes, saved);
        if (changes.size() == changesLeftOut_)
            return write(path, {}, saved);
        const auto decide = [=, this](bool keeps) {
            keepsHandwork_ = keeps;
            changesLeftOut_ = keeps ? 0 : changes.size();
            saveHandwork(path, changes, saved);
        };
        ask(MainWindow::tr("Save"),
            MainWindow::tr(
                "A scenario file says how a run begins. Should it begin with what you painted, placed "
                "and removed by hand? A snapshot (.warren) keeps the whole run as it is."),
            {{"keep", MainWindow::tr("&Keep It"), [=] { decide(true); }},
             {"drop", MainWindow::tr("&Leave It Out"), [=] { decide(false); }}});
    }

    void start()
    {
        const bool fromYaml = isYamlPath(document_.path().toStdString());
        disk_ = fromYaml ? DesignOnDisk(*document_.design()) : DesignOnDisk();
        keepsHandwork_ = false;
        changesLeftOut_ = branchesLeftOut_ = 0;
        reported_.clear();
        if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty())
            watcher_.removePaths(watched);
        watch();
    }

    void watch()
    {
        for (const std::string& path : disk_.paths())
            for (const QString& part :
                 {QString::fromStdString(path), QFileInfo(QString::fromStdString(path)).path()})
                if (QFileInfo::exists(part) && !watcher_.files().contains(part) &&
                    !watcher_.directories().contains(part))
                    watcher_.addPath(part);
    }

    void write(const QString& path, const std::vector<Change>& kept, const std::function<void()>& saved)
    {
        try {
            Draft draft(*document_.design());
            if (!kept.empty() && !keepChanges(draft, *document_.design(), kept)) {
                keepsHandwork_ = false;
                return window_.showError(
                    MainWindow::tr("Nothing was saved: there is too much painting for a scenario "
                                   "file. Save a snapshot (.warren) instead."));
            }
            disk_.save(kept.empty() ? *document_.design() : *draft.design(), path.toStdString());
            watch();
            saved();
        } catch (const std::runtime_error& error) {
            window_.showError(QString::fromUtf8(error.what()));
        }
    }

    /// The first answer is the default.
    void ask(const QString& title, const QString& question, const std::vector<Answer>& answers,
             QMessageBox::StandardButtons others = QMessageBox::Cancel)
    {
        question_ = new QMessageBox(QMessageBox::Question, title, question, others, &window_);
        question_->setTextFormat(Qt::PlainText);
        question_->setAttribute(Qt::WA_DeleteOnClose);
        for (const Answer& answer : answers) {
            QPushButton* button = question_->addButton(answer.text, QMessageBox::AcceptRole);
            button->setObjectName(answer.name);
            connect(button, &QPushButton::clicked, this, answer.run);
            if (&answer == &answers.front())
                question_->setDefaultButton(button);
        }
        connect(question_, &QDialog::finished, &settling_, qOverload<>(&QTimer::start));
        question_->open();
    }

    void takeUpChanges()
    {
        watch();
        if (question_ && question_->isVisible())
            return;
        const DesignPtr design = document_.design();
        const std::vector<DesignOnDisk::Change> changes = disk_.changes(*design);
        const auto conflict = std::ranges::find_if(changes, &DesignOnDisk::Change::conflicts);
        std::vector<DesignOnDisk::Change> plain;
        std::ranges::remove_copy_if(changes, std::back_inserter(plain), &DesignOnDisk::Change::conflicts);
        if (conflict == changes.end())
            return reload(design, plain);
        if (reported_.contains(conflict->text))
            return;
        plain.push_back(*conflict);
        ask(MainWindow::tr("Changed Elsewhere"),
            MainWindow::tr("%1 has been changed by another program, and you have changed it here too.")
                .arg(QString::fromStdString(conflict->path)),
            {{"keepMine", MainWindow::tr("&Keep Mine"),
              [=, this] {
                  disk_.settle(*design, plain.back(), false);
                  document_.markModified();
              }},
             {"takeTheirs", MainWindow::tr("&Load the File"), [=, this] { reload(design, plain); }}},
            QMessageBox::NoButton);
    }

    /// Several files are taken together, since one may need another.
    void reload(const DesignPtr& design, const std::vector<DesignOnDisk::Change>& changes)
    {
        if (changes.empty())
            return;
        const QString name = QFileInfo(QString::fromStdString(changes.back().path)).fileName();
        try {
            Draft draft(*design);
            for (const DesignOnDisk::Change& change : changes)
                DesignOnDisk::load(draft, change);
            const DesignPtr revised = draft.design();
            const bool wasSaved = !document_.isModified();
            for (const DesignOnDisk::Change& change : changes)
                disk_.settle(*design, change, true);
            document_.apply(revised, MainWindow::tr("Reload %1").arg(name));
            if (wasSaved)
                document_.markSaved(document_.path(), document_.version());
            window_.showStatus(MainWindow::tr("Reloaded %1").arg(name));
            reported_.clear();
        } catch (const InputError& error) {
            if (reported_.insert(changes.back().text).second)
                window_.showNotice(MainWindow::tr("Not reloaded: %1").arg(QString::fromUtf8(error.what())));
        }
    }

    MainWindow& window_;
    Document& document_;
    DesignOnDisk disk_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    QPointer<QMessageBox> question_;
    bool keepsHandwork_ = false;
    std::size_t changesLeftOut_ = 0; // These two are what the user last agreed to lose.
    std::size_t branchesLeftOut_ = 0;
    std::set<std::string> reported_; // Texts on disk that did not load.
};

} // namespace

void addDesignFiles(MainWindow& window)
{
    auto* keeper = new DesignKeeper(window);
    window.addFileType(
        {MainWindow::tr("Scenario and species, without the run"),
         {"yaml", "yml"},
         {},
         [keeper](const QString& path, const std::function<void()>& saved) { keeper->save(path, saved); }});
}

} // namespace warren
