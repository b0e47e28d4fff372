#include "app/commands/common/interruption.h"

#include <atomic>
#include <chrono>
#include <csignal>

namespace warren {
namespace {

std::atomic<std::chrono::steady_clock::time_point> interruptedAt;

/// `timeout` and job schedulers send one signal twice, to the process and to its group.
void noteInterruption(int signal)
{
    const auto now = std::chrono::steady_clock::now();
    if (!isInterrupted()) {
        interruptedAt = now;
    } else if (now - interruptedAt.load() >= std::chrono::seconds(1)) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

} // namespace

void catchInterruptions()
{
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
    if (std::signal(SIGHUP, noteInterruption) == SIG_IGN) // As under nohup.
        std::signal(SIGHUP, SIG_IGN);
}

bool isInterrupted()
{
    return interruptedAt.load(std::memory_order_relaxed).time_since_epoch().count() != 0;
}

} // namespace warren
