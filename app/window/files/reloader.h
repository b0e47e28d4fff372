// Watches a document's files, and takes up the changes that other programs make to them.
#pragma once

#include "widgets/document/document.h"

#include <QFileSystemWatcher>
#include <QMessageBox>
#include <QPointer>
#include <QTimer>

namespace warren {

class MainWindow;

class Reloader : public QObject {
public:
    explicit Reloader(MainWindow& window);

    /// Calls `then` once every change on disk has been loaded, or the user has chosen their own version over
    /// it.
    void beforeSaving(const std::function<void()>& then);
    /// While Warren itself writes the files.
    void setSuspended(bool suspended);

private:
    using Changes = std::vector<OutsideChange>;

    /// Returns whether a file has appeared that was not being watched.
    bool watch();
    void takeUpChanges();
    /// Returns why they cannot be loaded, or nothing.
    QString reload(const Changes& changes);
    void load(const Changes& changes);
    void reopenSnapshot();
    void keepMine(const Changes& changes);
    void tellOnce(const Changes& changes, const QString& text, const QString& button = {},
                  std::function<void()> pressed = {});

    MainWindow& window_;
    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    QPointer<QMessageBox> question_;
    std::weak_ptr<SavedState> watched_;
    std::vector<std::string> told_; // The texts on disk that the last notice was about.
    bool suspended_ = false;
};

} // namespace warren
