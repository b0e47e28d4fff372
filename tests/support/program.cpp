#include "tests/support/program.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QProcess>

namespace warren::test {

QJsonObject Finished::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

namespace {

Finished runIn(const Folder& folder, const QString& program, const QStringList& arguments,
               const std::function<void()>& inChild)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("PATH", QFileInfo(WARREN_PROGRAM).path() + ':' + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder.path(".")));
    process.setChildProcessModifier(inChild);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

Finished warrenIn(const Folder& folder, const QString& arguments, const std::function<void()>& inChild)
{
    return runIn(folder, WARREN_PROGRAM, QProcess::splitCommand(arguments), inChild);
}

Finished shellIn(const Folder& folder, const QString& script)
{
    return runIn(folder, "bash", {"-c", script}, {});
}

} // namespace warren::test
