// What commands show: results on standard output, and errors and progress on standard error.
#pragma once

#include "app/commands/common/command.h"
#include "core/io/input_error.h"
#include "core/io/text.h"

#include <chrono>
#include <cstdint>
#include <exception>
#include <memory>
#include <string>
#include <string_view>

class QCoreApplication;
class QJsonObject;
class QJsonValue;

namespace warren {

Option jsonOption(bool& target);

/// These throw if standard output cannot be written.
void print(std::string_view text);
void printJson(const QJsonObject& object);

/// A number, or its digits as a string if it is 2^63 or more, which Qt cannot write as one.
QJsonValue seedJson(std::uint64_t seed);

void warn(std::string_view message);
void warn(const Warning& warning);
void warn(const Warnings& warnings);
void report(const std::exception& error);
/// Reports each file that cannot be written, so that the command can go on to the others.
class Failures {
public:
    /// Returns whether the work succeeded.
    bool attempt(const std::function<void()>& work);
    /// Ends the command with an error if there was one.
    void throwIfAny() const;

private:
    int count_ = 0;
};

/// Shows only on a terminal, and only once the work has taken a moment. One thread at a time may use it.
class ProgressBar {
public:
    ProgressBar(std::string unit, std::int64_t total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::int64_t done);

private:
    std::string unit_;
    std::int64_t total_;
    bool onTerminal_;
    bool drawn_ = false;
    std::chrono::steady_clock::time_point startedAt_;
    std::chrono::steady_clock::time_point drawnAt_;
};

/// Hold this while drawing pictures or charts. It needs no display, and takes a while to make.
std::shared_ptr<QCoreApplication> drawingApplication();

} // namespace warren
