#include "widgets/document/recovery_file.h"

#include "core/io/disk.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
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

void RecoveryFile::write(std::string_view snapshot, const QString& title, const Typings& typing)
{
    QJsonArray files;
    for (const auto& [id, typed] : typing)
        files.append(QJsonObject{{"kind", static_cast<int>(id.first)},
                                 {"name", QString::fromStdString(id.second)},
                                 {"over", QString::fromStdString(typed.over)},
                                 {"text", QString::fromStdString(typed.text)}});
    saveFile((stem_ + ".typing").toStdString(), QJsonDocument(files).toJson().toStdString());
    saveFile((stem_ + ".title").toStdString(), title.toStdString());
    saveFile(snapshotPath().toStdString(), snapshot);
    if (discarded_)
        discard();
}

Typings RecoveryFile::typing() const
{
    QFile file(stem_ + ".typing");
    Typings typing;
    for (const auto& value :
         QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").array()) {
        const QJsonObject typed = value.toObject();
        const auto text = [&](QStringView key) { return typed[key].toString().toStdString(); };
        const int kind = std::clamp(typed[u"kind"].toInt(), 0, static_cast<int>(Source::Kind::Vault));
        typing[{static_cast<Source::Kind>(kind), text(u"name")}] = {text(u"over"), text(u"text")};
    }
    return typing;
}

void RecoveryFile::discard()
{
    discarded_ = true;
    QFile::remove(snapshotPath());
    QFile::remove(stem_ + ".title");
    QFile::remove(stem_ + ".typing");
}

} // namespace warren
