// Usage: PROGRAM NAME_test [Qt Test's options]
#include "tests/support/test.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace {

std::map<QString, warren::test::TestFactory>& registeredTests()
{
    static std::map<QString, warren::test::TestFactory> tests;
    return tests;
}

} // namespace

bool warren::test::registerTest(const char* file, TestFactory factory) noexcept
{
    return registeredTests().emplace(QFileInfo(file).baseName(), factory).second;
}

int main(int argc, char** argv)
{
    // Tests need no display, repeat exactly, and keep out of the user's own settings and files.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const auto test = registeredTests().find(arguments.value(1));
    if (test == registeredTests().end()) {
        for (const auto& [name, factory] : registeredTests())
            qInfo().noquote() << "usage:" << arguments.front() << name;
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(test->second().get(), arguments);
}
