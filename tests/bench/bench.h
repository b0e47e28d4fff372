// The benchmarks' shared pieces. Each NAME_bench.cpp adds rows to one Markdown table.
#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <string>

namespace warren::bench {

bool registerBench(const char* name, void (*bench)()) noexcept;

enum class Bound { AtMost, AtLeast };

/// Prints a row. A missed target makes the program exit 1 at the end.
void report(const std::string& what, double measured, const std::string& unit, Bound bound, double target);
/// For a figure that has no target.
void report(const std::string& what, double measured, const std::string& unit);

double secondsOf(const std::function<void()>& work);

/// The median of `times` measurements.
double medianOf(int times, const std::function<double()>& measure);

struct ProgramRun {
    double seconds = 0;
    double megabytes = 0; // The most that was resident.
    QJsonObject json;     // What it printed, if that was JSON.
};

/// Throws if the program fails.
ProgramRun runProgram(const QString& program, const QStringList& arguments);
/// `arguments` are separated by spaces.
ProgramRun runWarren(const QString& arguments);

} // namespace warren::bench

#define WARREN_BENCH(function)                                                                               \
    [[maybe_unused]] const bool registered_##function = ::warren::bench::registerBench(#function, function);
