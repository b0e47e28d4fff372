// The list of levels that the user has picked. Every change is saved to its file at once.
#pragma once

#include "core/experiments/level_search.h"
#include "core/saving/level_list.h"
#include "widgets/document/job.h"
#include "widgets/levels/level_cards.h"

#include <QPointer>
#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace warren {

class Document;

class PickedLevels : public QWidget {
    Q_OBJECT

public:
    /// Each piece of work takes a job from `newJob`, whose owner shows its progress and waits for it.
    PickedLevels(Document& document, std::function<Job&()> newJob, QWidget* parent = nullptr);

    const QString& path() const { return path_; }
    bool isEmpty() const { return list_.empty(); }
    /// The file need not exist yet.
    void openList(const QString& path);
    /// Goes on with a copy of the list.
    void saveListAs(const QString& path);

    void pick(const LevelSearch& levels);
    /// The level in the main view, with whatever has been done to it by hand.
    void pickFromView();
    void exportAll(const QString& folder, const QString& extension);

    /// For the commands that need a file dialog.
    QPushButton* addButton(const QString& name, const QString& text, const QString& tip,
                           const std::function<void()>& run);

signals:
    /// Also for a list that has just been opened.
    void changed();
    void openRequested(const warren::ListedLevel& level);

private:
    /// The list as its file holds it, with a card for each level.
    struct Contents {
        QString path;
        LevelList list;
        std::vector<LevelCard> cards;
        QString news;
    };
    /// Runs in the background and gives the new contents, whose cards are then made.
    using Task = std::function<Contents(Contents, JobLink&)>;

    void enqueue(Task task);
    void change(std::function<void(LevelList&)> change);
    void startNext();
    void showContents(Contents contents);
    void withLevelInView(std::function<void(LevelList&, ListedLevel)> use);
    const std::string& chosenName() const;
    void addChoiceButtons();
    void askToRename();
    void askToReplace();
    void askToRemove();
    /// The chosen level's name goes in place of the question's %1.
    void confirm(const QString& question, const QString& verb, const std::function<void()>& then);

    Document& document_;
    QString path_;
    LevelList list_;
    LevelCards cards_;
    QLabel* title_;
    QListView* view_;
    QGridLayout* buttons_;
    QLabel* news_;
    std::function<Job&()> newJob_;
    QPointer<Job> job_;
    QList<Task> waiting_;
};

} // namespace warren
