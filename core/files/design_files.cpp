#include "core/files/design_files.h"

#include "core/files/disk.h"
#include "core/files/file_shelf.h"
#include "core/files/level_files.h"
#include "core/files/library.h"
#include "core/files/yaml_tree.h"
#include "core/rules/design_reading.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace warren {
namespace {

DesignPtr designFrom(const Sources& sources, FileShelf::Search search, const Settings& settings,
                     const Roster& roster, bool openTraits = false)
{
    FileShelf shelf(sources, search);
    Design design = readDesign(shelf.scenario(), shelf, settings, roster, openTraits);
    design.sources = shelf.used();
    if (design.scenario.name.empty())
        design.scenario.name = sources.files.front().name;
    return std::make_shared<const Design>(std::move(design));
}

Source scenarioSource(const std::string& nameOrPath)
{
    if (const Source* shipped = shippedSource(Source::Kind::Scenario, nameOrPath))
        return *shipped;
    const QFileInfo file(QString::fromStdString(nameOrPath));
    if (!file.exists() && nameOrPath.find_first_of("./") == std::string::npos) {
        if (shippedSource(Source::Kind::Species, nameOrPath))
            throw InputError(fmt::format("'{}' is a species, where a scenario is needed", nameOrPath));
        std::vector<std::string> names;
        for (const Source& source : shippedSources(Source::Kind::Scenario))
            names.push_back(source.name);
        throw InputError(unknownName("scenario", nameOrPath, names));
    }
    return {Source::Kind::Scenario, file.completeBaseName().toStdString(), nameOrPath,
            readYamlFile(nameOrPath)};
}

/// Reads a file that is not a scenario inside a made-up one, which stands in the same folder.
DesignPtr readWithin(const std::string& scenario, Source file)
{
    file.name = "the file";
    const Sources sources{{{Source::Kind::Scenario, "check", file.path, scenario}, file}};
    return designFrom(sources, FileShelf::Search::Everywhere, {}, {}, file.kind == Source::Kind::Group);
}

/// A group may be meant for creatures or for plants.
DesignPtr readLoneGroup(const Source& file)
{
    const auto user = [](std::string_view kind) {
        return fmt::format("species: [{{name: its user, kind: {}, rules: [{{use: the file}}]}}]", kind);
    };
    try {
        return readWithin(user("creature"), file);
    } catch (const InputError& asCreature) {
        try {
            return readWithin(user("plant"), file);
        } catch (const InputError&) {
            throw InputError(asCreature);
        }
    }
}

} // namespace

DesignPtr openDesign(const std::string& nameOrPath, const Settings& settings)
{
    const Source scenario = scenarioSource(nameOrPath);
    try {
        return reviseDesign({{scenario}}, settings);
    } catch (const InputError& error) {
        if (isYamlPath(nameOrPath) || extensionOf(nameOrPath).empty() || error.place().file != nameOrPath)
            throw;
        throw InputError({nameOrPath}, isLevelPath(nameOrPath)
                                           ? "a level is not a scenario; run one on it with --level"
                                           : "is neither a .yaml scenario nor a .warren snapshot");
    }
}

DesignPtr restoreDesign(const Sources& sources, const Settings& settings, const Roster& roster)
{
    return designFrom(sources, FileShelf::Search::GivenOnly, settings, roster);
}

DesignPtr reviseDesign(const Sources& sources, const Settings& settings, const Roster& roster)
{
    return designFrom(sources, FileShelf::Search::Everywhere, settings, roster);
}

DesignPtr openAnyFile(const std::string& path)
{
    Source file = scenarioSource(path);
    file.kind = kindOf(parseYaml(file.text, path)).value_or(Source::Kind::Scenario);
    switch (file.kind) {
    case Source::Kind::Species: return readWithin("species: [the file]", file);
    case Source::Kind::Part:
        return readWithin(fmt::format("size: {0}x{0}\ninclude: [the file]", kMaxSide), file);
    case Source::Kind::Group: return readLoneGroup(file);
    default: return reviseDesign({{file}}, {});
    }
}

void checkFile(const std::string& path)
{
    openAnyFile(path);
}

} // namespace warren
