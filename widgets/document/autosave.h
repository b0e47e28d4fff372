// Keeps a recovery file of a document, in the background, for as long as it has unsaved changes.
#pragma once

#include "widgets/document/document.h"
#include "widgets/document/job.h"
#include "widgets/document/recovery_file.h"

#include <QElapsedTimer>
#include <QTimer>

namespace warren {

class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, QObject* parent);

    /// Opens what was read from a dead window's file, as unsaved work, and goes on keeping it there.
    void recover(History history, std::shared_ptr<RecoveryFile> file);
    /// The user has saved the changes or given them up.
    void discard();

signals:
    void kept();
    /// Only the first of a series of failures. Plain text.
    void failed(const QString& message);

private:
    /// What is kept of the document, or of one that a borrowed run stands in for.
    struct Kept {
        std::shared_ptr<RecoveryFile> file;
        int version = -1;
        Typings typing;
        Tick tick = -1;
    };
    using Key = std::weak_ptr<SavedState>;

    void notice();
    void keep();
    void fail(const QString& message);
    void writeNext();

    Document& document_;
    std::map<Key, Kept, std::owner_less<>> kept_;
    std::vector<std::function<void()>> waiting_; // Writes, of which one runs at a time.
    QTimer timer_;
    Job job_;
    QElapsedTimer sinceBegun_;
    std::chrono::milliseconds lastTook_{};
    int asked_ = 0; // Recordings that the worker has yet to give.
    bool failing_ = false;
};

} // namespace warren
