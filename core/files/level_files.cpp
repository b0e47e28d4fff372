#include "core/files/level_files.h"

#include "core/files/disk.h"
#include "core/files/level_text.h"

namespace warren {

Level openLevel(const std::string& path)
{
    constexpr std::int64_t kMaxTextBytes = 40 << 20;
    return parseLevelText(readFile(path, kMaxTextBytes), path);
}

} // namespace warren
