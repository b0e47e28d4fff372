#include "core/io/journal.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>
#include <filesystem>
#include <utility>

namespace warren {
namespace {

constexpr std::size_t kSealLength = 10; // A space, eight digits and the end of the line.

std::string sealOf(std::string_view line)
{
    return fmt::format(" {:08x}\n", XXH32(line.data(), line.size(), 0));
}

} // namespace

Journal::Journal(const std::string& path) : path_(path), file_(lockedFile(path, path, FileLock::IfHeld::Fail))
{
}

std::string Journal::sealedLineAt(Position position) const
{
    std::string line;
    for (std::array<char, 512> piece{}; !line.ends_with('\n');) {
        const std::string_view read(
            piece.data(), writing(path_, [&] { return file_.readAt(position + std::ssize(line), piece); }));
        if (read.empty())
            break;
        line += read.substr(0, std::min(read.find('\n'), read.size()) + 1);
    }
    return line;
}

void Journal::read(const std::function<void(Position, std::string_view)>& visit)
{
    Position position = 0;
    for (std::string sealed; !(sealed = sealedLineAt(position)).empty(); position += std::ssize(sealed)) {
        endsLine_ = sealed.ends_with('\n');
        const std::string_view line(sealed.data(), sealed.size() - std::min(sealed.size(), kSealLength));
        if (sealed.ends_with(sealOf(line)))
            visit(position, line);
    }
}

bool Journal::mayBeginWith(std::string_view text)
{
    return text.starts_with(sealedLineAt(0).substr(0, text.size()));
}

std::string Journal::lineAt(Position position)
{
    const std::string sealed = sealedLineAt(position);
    if (sealed.size() < kSealLength)
        throw SaveError(path_, "it has been cut short");
    return sealed.substr(0, sealed.size() - kSealLength);
}

Journal::Position Journal::append(std::string_view line)
{
    return writing(path_, [&] {
        // A write that fails may leave part of its line.
        const std::string_view opening = std::exchange(endsLine_, false) ? "" : "\n";
        const Position position = file_.size() + std::ssize(opening);
        file_.write(fmt::format("{}{}{}", opening, line, sealOf(line)));
        endsLine_ = true;
        return position;
    });
}

void Journal::clear()
{
    writing(path_, [&] { file_.clear(); });
    endsLine_ = true;
}

void Journal::remove()
{
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

} // namespace warren
