#include "widgets/document/recovery_file.h"

#include "core/files/disk.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace warren {
namespace {

constexpr qint64 kLongestTitle = 1000;

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warren/recovery";
}

} // namespace

std::vector<LostWork> lostWork()
{
    std::vector<LostWork> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.warren"}, QDir::Files, QDir::Time)) {
        const QString id = file.completeBaseName();
        if (!RecoveryFile::claim(id))
            continue;
        QFile title(recoveryFolder().filePath(id + ".title"));
        found.push_back({id,
                         title.open(QIODevice::ReadOnly) ? QString::fromUtf8(title.read(kLongestTitle)) : id,
                         file.lastModified()});
    }
    return found;
}

std::shared_ptr<RecoveryFile> RecoveryFile::create()
{
    recoveryFolder().mkpath(".");
    // Unsaved work is nobody else's to read.
    QFile::setPermissions(recoveryFolder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (auto file = claim(QUuid::createUuid().toString(QUuid::WithoutBraces)))
        return file;
    throw SaveError(recoveryFolder().path().toStdString() + ": cannot be written");
}

std::shared_ptr<RecoveryFile> RecoveryFile::claim(const QString& id)
{
    auto file = std::make_shared<RecoveryFile>(id);
    return file->lock_.tryLock() ? file : nullptr;
}

RecoveryFile::RecoveryFile(const QString& id) : stem_(recoveryFolder().filePath(id)), lock_(stem_ + ".lock")
{
    lock_.setStaleLockTime(0); // A lock is stale when its process has died, however old it is.
}

QString RecoveryFile::snapshotPath() const
{
    return stem_ + ".warren";
}

void RecoveryFile::write(std::string_view snapshot, const QString& title)
{
    saveFile((stem_ + ".title").toStdString(), title.toStdString());
    saveFile(snapshotPath().toStdString(), snapshot);
    if (discarded_)
        discard();
}

void RecoveryFile::discard()
{
    discarded_ = true;
    QFile::remove(snapshotPath());
    QFile::remove(stem_ + ".title");
}

} // namespace warren
