#include "core/files/journal.h"

#include "core/files/disk.h"

#include <fmt/format.h>
#include <sys/file.h>
#include <xxhash.h>

#include <cerrno>
#include <utility>

namespace warren {
namespace {

constexpr std::size_t kSealLength = 10; // A space, eight digits and the end of the line.

std::string sealOf(std::string_view line)
{
    return fmt::format(" {:08x}\n", XXH32(line.data(), line.size(), 0));
}

} // namespace

Journal::Journal(const std::string& path) : file_(QString::fromStdString(path))
{
    if (!file_.open(QIODevice::ReadWrite))
        fail(file_.errorString());
    // The system lets go of this lock when a process is killed, which a lock file cannot promise.
    if (flock(file_.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        fail("another Warren is working on it");
}

void Journal::read(const std::function<void(Position, std::string_view)>& visit)
{
    file_.seek(0);
    while (!file_.atEnd()) {
        const Position position = file_.pos();
        const std::string sealed = file_.readLine().toStdString();
        if (sealed.empty())
            fail(file_.errorString());
        endsLine_ = sealed.ends_with('\n');
        const std::string_view line(sealed.data(), sealed.size() - std::min(sealed.size(), kSealLength));
        if (sealed.ends_with(sealOf(line)))
            visit(position, line);
    }
}

bool Journal::mayBeginWith(std::string_view text)
{
    return file_.seek(0) && text.starts_with(file_.read(std::ssize(text)).toStdString());
}

std::string Journal::lineAt(Position position)
{
    if (!file_.seek(position))
        fail(file_.errorString());
    const QByteArray sealed = file_.readLine();
    if (std::cmp_less(sealed.size(), kSealLength))
        fail("it has been cut short");
    return sealed.chopped(kSealLength).toStdString();
}

Journal::Position Journal::append(std::string_view line)
{
    const std::string_view opening = std::exchange(endsLine_, true) ? "" : "\n";
    const std::string sealed = fmt::format("{}{}{}", opening, line, sealOf(line));
    const Position end = file_.size();
    if (!file_.seek(end) || file_.write(sealed.data(), std::ssize(sealed)) != std::ssize(sealed) ||
        !file_.flush())
        fail(file_.errorString());
    return end + std::ssize(opening);
}

void Journal::clear()
{
    if (!file_.resize(0))
        fail(file_.errorString());
    endsLine_ = true;
}

void Journal::remove()
{
    file_.remove();
}

void Journal::fail(const QString& cause) const
{
    throw SaveError(
        fmt::format("{}: cannot be written: {}", file_.fileName().toStdString(), cause.toStdString()));
}

} // namespace warren
