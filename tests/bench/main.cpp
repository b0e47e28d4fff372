// Usage: bench [PART OF A NAME]
#include "tests/bench/bench.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace warren::bench {
namespace {

bool missedATarget = false;

std::map<std::string, void (*)()>& registeredBenches()
{
    static std::map<std::string, void (*)()> benches;
    return benches;
}

std::string withUnit(double value, const std::string& unit)
{
    const std::string number = value < 100 ? fmt::format("{:.3g}", value) : fmt::format("{:.0f}", value);
    return number + (unit == "x" || unit == "%" ? "" : " ") + unit;
}

void printRow(const std::string& what, const std::string& measured, const std::string& target)
{
    fmt::print("| {} | {} | {} |\n", what, measured, target);
    std::fflush(stdout);
}

} // namespace

bool registerBench(const char* name, void (*bench)()) noexcept
{
    return registeredBenches().emplace(name, bench).second;
}

void report(const std::string& what, double measured, const std::string& unit, Bound bound, double target)
{
    const bool met = bound == Bound::AtMost ? measured <= target : measured >= target;
    missedATarget |= !met;
    printRow(what, withUnit(measured, unit),
             fmt::format("at {} {}{}", bound == Bound::AtMost ? "most" : "least", withUnit(target, unit),
                         met ? "" : ": **missed**"));
}

void report(const std::string& what, double measured, const std::string& unit)
{
    printRow(what, withUnit(measured, unit), "");
}

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double medianOf(int times, const std::function<double()>& measure)
{
    std::vector<double> values(times);
    std::ranges::generate(values, measure);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

ProgramRun runProgram(const QString& program, const QStringList& arguments)
{
    QProcess process;
    ProgramRun run;
    run.seconds = secondsOf([&] {
        process.start("time", QStringList{"--format=%M", program} + arguments);
        process.waitForFinished(-1);
    });
    const QByteArray messages = process.readAllStandardError().trimmed();
    if (process.error() != QProcess::UnknownError || process.exitCode() != 0)
        throw std::runtime_error(
            fmt::format("{} failed: {}", arguments.join(' ').toStdString(), messages.toStdString()));
    run.megabytes = messages.split('\n').back().toDouble() * 1024 / 1e6;
    run.json = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    return run;
}

ProgramRun runWarren(const QString& arguments)
{
    return runProgram(WARREN_PROGRAM, arguments.split(' '));
}

} // namespace warren::bench

int main(int argc, char** argv)
try {
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QString filter = QApplication::arguments().value(1);

    fmt::print("| What | Measured | Target |\n|---|---|---|\n");
    for (const auto& [name, bench] : warren::bench::registeredBenches())
        if (QString::fromStdString(name).contains(filter, Qt::CaseInsensitive))
            bench();
    return warren::bench::missedATarget ? 1 : 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
