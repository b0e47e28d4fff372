#include "app/commands/common/terminal.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLoggingCategory>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <system_error>

namespace warren {
namespace {

constexpr const char* kClearLine = "\r\x1b[K";

/// Names come from files, and a control character in one would be an order to the terminal.
std::string printable(std::string_view text)
{
    std::string shown(text);
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' ' && letter != '\n'; }, '?');
    return shown;
}

} // namespace

Option jsonOption(bool& target)
{
    return flagOption("--json", "Print one JSON object and nothing else", target);
}

void print(std::string_view text)
{
    // A reader such as `head` leaves when it has had enough.
    if ((std::fputs(printable(text).c_str(), stdout) == EOF || std::fflush(stdout) == EOF) && errno != EPIPE)
        throw std::system_error(errno, std::generic_category(), "standard output cannot be written");
}

void printJson(const QJsonObject& object)
{
    print(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

QJsonValue seedJson(std::uint64_t seed)
{
    return seed <= INT64_MAX ? QJsonValue(static_cast<qint64>(seed)) : QJsonValue(QString::number(seed));
}

void warn(std::string_view message)
{
    std::fputs(("warren: " + printable(message) + '\n').c_str(), stderr);
}

void warn(const Warning& warning)
{
    if (warning.place.file.empty())
        warn(warning.cause);
    else
        std::fputs((printable(Warning{warning.place, "warning: " + warning.cause}.text()) + '\n').c_str(),
                   stderr);
}

void warn(const Warnings& warnings)
{
    for (const Warning& warning : warnings)
        warn(warning);
}

void report(const std::exception& error)
{
    // Editors jump to a message that starts with its place.
    const auto* input = dynamic_cast<const InputError*>(&error);
    if (input && !input->place().file.empty())
        std::fputs((printable(error.what()) + '\n').c_str(), stderr);
    else
        warn(error.what());
}

bool Failures::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        report(error);
    } catch (const std::bad_alloc&) {
        warn("out of memory");
    }
    ++count_;
    return false;
}

void Failures::throwIfAny() const
{
    if (count_ > 0)
        throw std::runtime_error(fmt::format("{} of the files could not be written", count_));
}

ProgressBar::ProgressBar(std::string unit, std::int64_t total)
    : unit_(std::move(unit)), total_(std::max<std::int64_t>(total, 1)), onTerminal_(isatty(STDERR_FILENO)),
      startedAt_(std::chrono::steady_clock::now()), drawnAt_(startedAt_)
{
}

ProgressBar::~ProgressBar()
{
    if (drawn_)
        std::fputs(kClearLine, stderr);
}

void ProgressBar::show(std::int64_t done)
{
    if (!onTerminal_)
        return;
    const auto now = std::chrono::steady_clock::now();
    if (now - drawnAt_ < std::chrono::milliseconds(200))
        return;
    drawnAt_ = now;
    drawn_ = true;

    constexpr std::int64_t kWidth = 24;
    done = std::clamp<std::int64_t>(done, 1, total_);
    const double seconds = std::chrono::duration<double>(now - startedAt_).count();
    const auto left = static_cast<std::int64_t>(seconds * (total_ - done) / done);
    std::fputs(fmt::format("{}[{:.<{}}] {} of {} {}, {}:{:02} left", kClearLine,
                           std::string(kWidth * done / total_, '#'), kWidth, done, total_, unit_, left / 60,
                           left % 60)
                   .c_str(),
               stderr);
}

std::shared_ptr<QCoreApplication> drawingApplication()
{
    static int argc = 1;
    static std::string name = "warren";
    static char* argv = name.data();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme may need its display, and would change how a file looks from one machine to the next.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QApplication::setDesktopSettingsAware(false);
    // Qt looks for a Wayland socket all the same, and warns where there is no XDG_RUNTIME_DIR, as under cron.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_shared<QApplication>(argc, &argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

} // namespace warren
