// A temporary folder of files, and what is wrong with them, for tests of reading and saving.
#pragma once

#include <QString>
#include <QTemporaryDir>

#include <functional>
#include <string>

namespace warren::test {

class Folder {
public:
    std::string path(const std::string& name) const;
    /// Makes any subfolder, and returns the path.
    std::string write(const std::string& name, const std::string& bytes) const;
    QString read(const std::string& name) const;
    QStringList names() const;

private:
    QTemporaryDir dir_;
};

/// The message of the InputError that it throws, or nothing.
QString refusalOf(const std::function<void()>& attempt);

} // namespace warren::test
