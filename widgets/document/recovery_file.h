// The file in which one window keeps its unsaved work, and those that dead windows have left behind.
#pragma once

#include "widgets/document/saved_state.h"

#include <QDateTime>
#include <QLockFile>
#include <QString>

#include <atomic>
#include <memory>
#include <string_view>
#include <vector>

namespace warren {

struct LostWork {
    QString id;
    QString title;
    QDateTime keptAt;
};

/// What no living window holds, newest first.
std::vector<LostWork> lostWork();

/// Locked for as long as it lives, so that no other window offers it or writes to it. The file outlives it.
class RecoveryFile {
public:
    /// Throws SaveError.
    static std::shared_ptr<RecoveryFile> create();
    /// Null if another window holds it.
    static std::shared_ptr<RecoveryFile> claim(const QString& id);

    explicit RecoveryFile(const QString& id);

    QString snapshotPath() const;

    /// For one thread at a time, which may be another than discard()'s. Throws SaveError.
    void write(std::string_view snapshot, const QString& title, const Typings& typing);
    /// What was written with the snapshot.
    Typings typing() const;
    /// Removes the file for good, and whatever a write that is under way leaves.
    void discard();

private:
    QString stem_;
    QLockFile lock_;
    std::atomic<bool> discarded_ = false;
};

} // namespace warren
