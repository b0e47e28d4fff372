#include "core/design/design_files.h"

#include "core/design/file_shelf.h"
#include "core/design/library.h"
#include "core/formats/level_files.h"
#include "core/io/disk.h"
#include "core/io/text.h"
#include "core/yaml/reading.h"

#include <fmt/format.h>

namespace warren {
namespace {

Source scenarioSource(const std::string& nameOrPath)
{
    if (const Source* shipped = shippedSource(Source::Kind::Scenario, nameOrPath))
        return *shipped;
    if (!isTaken(nameOrPath) && nameOrPath.find_first_of("./") == std::string::npos) {
        if (shippedSource(Source::Kind::Species, nameOrPath))
            throw InputError(fmt::format("'{}' is a species, where a scenario is needed", nameOrPath));
        std::vector<std::string> names;
        for (const Source& source : shippedSources(Source::Kind::Scenario))
            names.push_back(source.name);
        throw InputError(unknownName("scenario", nameOrPath, names));
    }
    return {Source::Kind::Scenario, validUtf8(stemOf(nameOrPath)), nameOrPath, readYamlFile(nameOrPath)};
}

/// Reads a file that is not a scenario inside a made-up one, which stands in the same folder.
DesignPtr readWithin(const std::string& scenario, Source file)
{
    file.name = "the file";
    const Sources sources{{{Source::Kind::Scenario, "check", file.path, scenario}, file}};
    return FileShelf(sources, FileShelf::Search::Everywhere).read({}, {}, file.kind == Source::Kind::Group);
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
        throw InputError({nameOrPath}, isImportPath(nameOrPath)
                                           ? "a level is not a scenario; run one on it with --level"
                                           : "is neither a .yaml scenario nor a .warren snapshot");
    }
}

DesignPtr restoreDesign(const Sources& sources, const Settings& settings, const Roster& roster)
{
    return FileShelf(sources, FileShelf::Search::GivenOnly).read(settings, roster);
}

DesignPtr reviseDesign(const Sources& sources, const Settings& settings, const Roster& roster,
                       const std::string& folder)
{
    return FileShelf(sources, FileShelf::Search::Everywhere, folder).read(settings, roster);
}

DesignPtr openAnyFile(const std::string& path)
{
    Source file = scenarioSource(path);
    file.kind = kindOf(parseYaml(file.text, path)).value_or(Source::Kind::Scenario);
    switch (file.kind) {
    case Source::Kind::Species: return readWithin("species: [the file]", file);
    case Source::Kind::Part:
        return readWithin(fmt::format("size: {0}x{0}\ninclude: [the file]", kMaxSide), file);
    case Source::Kind::Terrain: return readWithin("terrains: [the file]", file);
    case Source::Kind::Vault: return readWithin("vaults: [the file]", file);
    case Source::Kind::Group: return readLoneGroup(file);
    default: return reviseDesign({{file}}, {});
    }
}

} // namespace warren
