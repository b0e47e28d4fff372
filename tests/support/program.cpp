#include "tests/support/program.h"

#include <QJsonDocument>
#include <QProcess>

namespace warren::test {

QJsonObject Finished::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished warrenIn(const Folder& folder, const QString& arguments, const std::function<void()>& inChild)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder.path(".")));
    process.setChildProcessModifier(inChild);
    process.start(WARREN_PROGRAM, QProcess::splitCommand(arguments));
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace warren::test
