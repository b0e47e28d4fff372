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
    void notice();
    void keep();
    void fail(const QString& message);
    void finish();

    Document& document_;
    std::shared_ptr<RecoveryFile> file_;
    QTimer timer_;
    Job job_;
    QElapsedTimer sinceBegun_;
    std::chrono::milliseconds lastTook_{};
    int keptVersion_ = -1;
    Tick keptTick_ = -1;
    bool busy_ = false;
    bool failing_ = false;
};

} // namespace warren
