#include "widgets/levels/picked_levels.h"

#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "widgets/document/document.h"
#include "widgets/map/tileset.h"
#include "widgets/panels/plain_text.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <fmt/format.h>

namespace warren {
namespace {

/// Unpacks only the levels that are not among the old ones.
std::vector<LevelCard> cardsOf(const LevelList& list, const std::string& path, const LevelList& oldList,
                               const std::vector<LevelCard>& oldCards)
{
    std::vector<LevelCard> cards;
    for (const ListedLevel& level : list) {
        if (const auto old = std::ranges::find(oldList, level.snapshot, &ListedLevel::snapshot);
            old != oldList.end()) {
            cards.push_back(oldCards[old - oldList.begin()]);
        } else {
            History history = historyOf(level, path);
            const DungeonView floors = history.simulation().floors();
            const Design& design = *history.simulation().design();
            cards.push_back(cardOf({}, floors, design, surveyOf(floors, design)));
        }
        cards.back().name = QString::fromStdString(level.name);
        cards.back().handEdited = level.handEdited;
    }
    return cards;
}

LevelList listAt(const QString& path)
{
    return QFileInfo::exists(path) ? openLevelList(path.toStdString()) : LevelList();
}

} // namespace

PickedLevels::PickedLevels(Document& document, std::function<Job&()> newJob, QWidget* parent)
    : QWidget(parent), document_(document), title_(new QLabel),
      view_(newCardView("pickedLevels", cards_,
                        "The levels that you pick are kept here, and saved as you go.")),
      buttons_(new QGridLayout), news_(plainLabel()), newJob_(std::move(newJob))
{
    view_->setAccessibleName("Picked levels");
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addWidget(view_, 1);
    layout->addWidget(news_);
    layout->addLayout(buttons_);
    addChoiceButtons();
    addButton("pickFromView", "&Add from view", "Add the level in the main view, with its hand edits",
              [this] { pickFromView(); });
}

QPushButton* PickedLevels::addButton(const QString& name, const QString& text, const QString& tip,
                                     const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, run);
    buttons_->addWidget(button, buttons_->count() / 2, buttons_->count() % 2);
    return button;
}

void PickedLevels::addChoiceButtons()
{
    const auto add = [this](const QString& name, const QString& text, const QString& tip,
                            const QList<QKeySequence>& keys, const std::function<void()>& run) {
        QPushButton* button = addButton(name, text, tip, run);
        const auto enable = [this, button] { button->setEnabled(view_->selectionModel()->hasSelection()); };
        enable();
        connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, button, enable);
        connect(&cards_, &LevelCards::modelReset, button, enable);
        for (const QKeySequence& key : keys)
            new QShortcut(key, view_, button, &QPushButton::click, Qt::WidgetShortcut);
        return button;
    };
    const QPushButton* open =
        add("openPicked", "Op&en", "Open this level in the main view", {Qt::Key_Return, Qt::Key_Enter},
            [this] { emit openRequested(list_[chosenIn(*view_).front().row()]); });
    add("replacePicked", "&Update from view", "Put the level in the main view in this one's place", {},
        [this] { askToReplace(); });
    add("renamePicked", "Re&name…", "Its exported files take its name", {Qt::Key_F2},
        [this] { askToRename(); });
    add("removePicked", "&Remove", "Take this level off the list", {Qt::Key_Delete},
        [this] { askToRemove(); });
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(view_, &QListView::doubleClicked, open, &QPushButton::click);
}

void PickedLevels::enqueue(Task task)
{
    waiting_.push_back(std::move(task));
    startNext();
}

void PickedLevels::startNext()
{
    if (waiting_.empty() || (job_ && job_->isRunning()))
        return;
    job_ = &newJob_();
    connect(job_, &Job::runningChanged, this, &PickedLevels::startNext);
    job_->start(
        [task = waiting_.takeFirst(), old = Contents{path_, list_, cards_.cards()}](JobLink& link) {
            Contents contents = task(old, link);
            contents.cards = cardsOf(contents.list, contents.path.toStdString(), old.list, old.cards);
            return contents;
        },
        [this](Contents contents) { showContents(std::move(contents)); });
}

void PickedLevels::showContents(Contents contents)
{
    const int current = contents.list.size() > list_.size() ? static_cast<int>(contents.list.size()) - 1
                                                            : view_->currentIndex().row();
    list_ = std::move(contents.list);
    cards_.setCards(std::move(contents.cards));
    view_->setCurrentIndex(cards_.index(current));
    news_->setText(contents.news);
    title_->setText(
        QString("%1 in %2").arg(QString::number(list_.size()), QFileInfo(contents.path).fileName()));
    title_->setToolTip(plainTip(contents.path));
    path_ = contents.path;
    emit changed();
}

void PickedLevels::change(std::function<void(LevelList&)> change)
{
    enqueue([change = std::move(change)](const Contents& old, JobLink&) {
        return Contents{old.path, changeLevelList(old.path.toStdString(), change)};
    });
}

void PickedLevels::openList(const QString& path)
{
    enqueue([path](const Contents&, JobLink&) { return Contents{path, listAt(path)}; });
}

void PickedLevels::saveListAs(const QString& path)
{
    enqueue([path](const Contents& old, JobLink&) {
        return Contents{
            path, changeLevelList(path.toStdString(), [&](LevelList& list) { list = listAt(old.path); })};
    });
}

void PickedLevels::pick(const LevelSearch& levels)
{
    enqueue([levels](const Contents& old, JobLink& link) {
        const LevelList found =
            listedLevels(levels, [&](double done) { return link.report(done / std::ssize(levels.seeds)); });
        return link.cancelled() ? old : Contents{old.path, addLevels(old.path.toStdString(), found)};
    });
}

void PickedLevels::withLevelInView(std::function<void(LevelList&, ListedLevel)> use)
{
    document_.ask(
        this,
        [](History& history) {
            const std::string name =
                levelNameFor(*history.simulation().design(), history.simulation().world().seed);
            return std::pair(ListedLevel{name, !history.handMadeChanges().empty()}, history.recording());
        },
        [this, use = std::move(use)](std::pair<ListedLevel, Recording> seen) {
            change([use, seen = std::move(seen)](LevelList& list) {
                use(list, {seen.first.name, seen.first.handEdited,
                           snapshotBytes(seen.second, SnapshotScope::ThisMoment)});
            });
        },
        IfReplaced::Answer);
}

void PickedLevels::pickFromView()
{
    withLevelInView(addLevel);
}

void PickedLevels::exportAll(const QString& folder, const QString& extension)
{
    enqueue([folder, extension](const Contents& old, JobLink& link) {
        const LevelList list = listAt(old.path);
        makeFolder(folder.toStdString());
        std::string news;
        std::size_t exported = 0;
        for (double done = 0; const ListedLevel& level : list) {
            try {
                History history = historyOf(level, old.path.toStdString());
                for (const Warning& warning : saveEveryFloor(
                         pathIn(folder.toStdString(), level.name + '.' + extension.toStdString()),
                         history.simulation().floors(), *history.simulation().design(), tilesetPng))
                    news += '\n' + warning.text();
                ++exported;
            } catch (const std::runtime_error& error) {
                news += fmt::format("\n{}", error.what());
            }
            if (!link.report(++done / std::ssize(list)))
                break;
        }
        news.insert(0, fmt::format("Exported {} of {} to {}", exported, list.size(), folder.toStdString()));
        return Contents{old.path, list, {}, QString::fromStdString(news)};
    });
}

const std::string& PickedLevels::chosenName() const
{
    return list_[chosenIn(*view_).front().row()].name;
}

void PickedLevels::askToRename()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Rename Level");
    dialog->setLabelText("Its exported files take this name:");
    dialog->setTextValue(QString::fromStdString(chosenName()));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, name = chosenName()](const QString& text) {
        change([name, text](LevelList& list) { renameLevel(list, name, text.trimmed().toStdString()); });
    });
    dialog->open();
}

void PickedLevels::askToReplace()
{
    confirm("Replace '%1' with the level in the main view?", "&Replace", [this, name = chosenName()] {
        withLevelInView([name](LevelList& list, ListedLevel seen) {
            ListedLevel& level = levelNamed(list, name);
            level = {level.name, level.handEdited || seen.handEdited, std::move(seen.snapshot)};
        });
    });
}

void PickedLevels::askToRemove()
{
    confirm("Remove '%1' from the list, with any hand edits?", "&Remove", [this, name = chosenName()] {
        change([name](LevelList& list) {
            std::erase_if(list, [&](const ListedLevel& level) { return level.name == name; });
        });
    });
}

void PickedLevels::confirm(const QString& question, const QString& verb, const std::function<void()>& then)
{
    auto* box =
        new QMessageBox(QMessageBox::Question, "Picked Levels",
                        question.arg(QString::fromStdString(chosenName())), QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    connect(box->addButton(verb, QMessageBox::AcceptRole), &QPushButton::clicked, this, then);
    box->open();
}

} // namespace warren
