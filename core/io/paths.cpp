#include "core/io/paths.h"

#include "core/io/text.h"

#include <filesystem>

namespace warren {

namespace fs = std::filesystem;

std::string absolutePath(const std::string& path)
{
    std::error_code ignored;
    return fs::absolute(path, ignored).lexically_normal().string();
}

std::string pathIn(const std::string& folder, const std::string& name)
{
    return (fs::path(folder) / name).lexically_normal().string();
}

std::string folderOf(const std::string& path)
{
    const fs::path folder = fs::path(path).parent_path();
    return folder.empty() ? "." : folder.string();
}

std::string fileNameOf(const std::string& path)
{
    return fs::path(path).filename().string();
}

std::string stemOf(const std::string& path)
{
    const std::string name = fileNameOf(path);
    return name.substr(0, name.rfind('.'));
}

std::string extensionOf(const std::string& path)
{
    const std::string name = fileNameOf(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos ? "" : lowerCase(name.substr(dot + 1));
}

bool isFile(const std::string& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isTaken(const std::string& path)
{
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool isSameFile(const std::string& one, const std::string& other)
{
    std::error_code ignored;
    const fs::path resolved = fs::weakly_canonical(absolutePath(one), ignored);
    return fs::equivalent(one, other, ignored) ||
           (!resolved.empty() && resolved == fs::weakly_canonical(absolutePath(other), ignored));
}

} // namespace warren
