#include "tests/support/folder.h"

#include "core/io/disk.h"
#include "core/yaml/reading.h"

#include <QDir>

namespace warren::test {

std::string Folder::path(const std::string& name) const
{
    return dir_.filePath(QString::fromStdString(name)).toStdString();
}

std::string Folder::write(const std::string& name, const std::string& bytes) const
{
    QDir().mkpath(QFileInfo(QString::fromStdString(path(name))).path());
    saveFile(path(name), bytes);
    return path(name);
}

QString Folder::read(const std::string& name) const
{
    return QString::fromStdString(readFile(path(name), kMaxYamlBytes));
}

QStringList Folder::names() const
{
    return QDir(dir_.path()).entryList(QDir::Files, QDir::Name);
}

QString refusalOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace warren::test
