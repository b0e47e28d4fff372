// Paths, as the system's own bytes, and what lies at them. Nothing here throws.
#pragma once

#include <string>
#include <string_view>

namespace warren {

/// From the root, without `.` and `..`.
std::string absolutePath(const std::string& path);
/// `name` may be a path itself.
std::string pathIn(const std::string& folder, const std::string& name);
std::string folderOf(const std::string& path);
std::string fileNameOf(const std::string& path);
/// The file's name without its extension.
std::string stemOf(const std::string& path);
/// In lower case, without the dot.
std::string extensionOf(const std::string& path);

/// An ordinary file, or a link to one. A pipe or a device could block its reader for ever.
bool isFile(const std::string& path);
/// Anything at all, even a link that leads nowhere.
bool isTaken(const std::string& path);
/// Through links too. The file need not exist yet.
bool isSameFile(const std::string& one, const std::string& other);

} // namespace warren
