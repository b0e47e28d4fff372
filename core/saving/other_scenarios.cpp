#include "core/saving/other_scenarios.h"

#include "core/design/design_files.h"
#include "core/design/file_shelf.h"
#include "core/io/disk.h"
#include "core/io/paths.h"
#include "core/yaml/reading.h"

#include <filesystem>
#include <utility>

namespace warren {

namespace fs = std::filesystem;

OtherScenarios::OtherScenarios(std::string scenario) : scenario_(std::move(scenario)) {}

void OtherScenarios::add(const std::string& path)
{
    Other other{path};
    try {
        other.brokenText = readYamlFile(path);
        if (kindOf(parseYaml(other.brokenText, path)).value_or(Source::Kind::Scenario) !=
            Source::Kind::Scenario)
            return;
        const DesignPtr design = openDesign(path);
        other = {path, {}, design->sources.outsideNames};
        for (const Source& source : design->sources.files)
            if (!source.shipped)
                other.files.push_back(source.path);
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // It may be half typed, so it counts as using whatever it mentions.
    }
    others_.push_back(std::move(other));
}

void OtherScenarios::look()
{
    constexpr int kMostScenarios = 2000;
    const fs::path own = folderOf(scenario_);
    std::vector<std::pair<fs::path, int>> folders{{own, 2}};
    if (own.has_relative_path())
        folders.emplace_back(own.parent_path(), 1);
    for (int read = 0; !folders.empty() && !tooMany_;) {
        const auto [folder, depth] = folders.back();
        folders.pop_back();
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator() && !tooMany_;
             entry.increment(error)) {
            const std::string path = entry->path().string();
            if (depth > 0 && entry->is_directory(error) && entry->path() != own &&
                !fileNameOf(path).starts_with('.')) {
                folders.emplace_back(entry->path(), depth - 1);
            } else if (isYamlPath(path) && isFile(path) && !isSameFile(path, scenario_)) {
                add(path);
                tooMany_ = ++read > kMostScenarios;
            }
        }
    }
}

void OtherScenarios::checkReplaceable()
{
    if (const std::string user = isFile(scenario_) ? userOf(scenario_) : ""; !user.empty())
        throw SaveError(scenario_,
                        user + " uses it, and would change or no longer open; choose another name");
}

std::string OtherScenarios::userOf(const std::string& path, std::span<const std::string> except)
{
    Source file{.path = path};
    bool isScenario = false; // Then only a dungeon can use it, as a floor.
    try {
        file.text = readYamlFile(path);
        isScenario = kindOf(parseYaml(file.text, path)) == Source::Kind::Scenario;
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // Others may use it again once it is mended.
    }
    if (!std::exchange(looked_, true))
        look();
    for (const Other& other : others_) {
        const auto isIt = [&](const std::string& used) { return isSameFile(used, path); };
        const auto isFromIt = [&](const std::string& name) { return introduces(file, name); };
        const auto isOther = [&](const std::string& floor) { return isSameFile(floor, other.path); };
        if (!isIt(other.path) && std::ranges::none_of(except, isOther) &&
            (std::ranges::any_of(other.files, isIt) || std::ranges::any_of(other.outsideNames, isFromIt) ||
             (other.brokenText.find(stemOf(path)) != std::string::npos &&
              (!isScenario || other.brokenText.find("floors") != std::string::npos))))
            return fileNameOf(other.path);
    }
    return {};
}

std::string OtherScenarios::whyShared(const std::string& path, std::span<const std::string> floors)
{
    if (const std::string user = userOf(path, floors); !user.empty())
        return user + " uses it too";
    std::error_code error;
    const fs::path way = fs::relative(path, folderOf(scenario_), error);
    if (way.empty() || *way.begin() == "..")
        return "it lies in another folder, where other scenarios may use it";
    return tooMany_ ? "there are too many files nearby to tell which use it" : "";
}

} // namespace warren
