#include "core/files/design_saving.h"

#include "core/files/design_files.h"
#include "core/files/disk.h"
#include "core/files/file_shelf.h"
#include "core/files/level_files.h"
#include "core/files/level_text.h"
#include "core/files/library.h"
#include "core/files/scenario_edits.h"
#include "core/files/species_set.h"
#include "core/files/yaml_tree.h"
#include "core/files/yaml_writing.h"

#include <QDir>
#include <QFileInfo>
#include <fmt/format.h>

#include <set>

namespace warren {
namespace {

constexpr int kMostCellsInline = 1 << 20;

std::string absolutePath(const std::string& path)
{
    return QDir::cleanPath(QFileInfo(QString::fromStdString(path)).absoluteFilePath()).toStdString();
}

std::string pathBeside(const std::string& scenario, const std::string& name)
{
    return absolutePath(QFileInfo(QString::fromStdString(scenario))
                            .dir()
                            .filePath(QString::fromStdString(name))
                            .toStdString());
}

bool isTaken(const std::string& path)
{
    const QFileInfo file(QString::fromStdString(path));
    return file.exists() || file.isSymLink();
}

std::optional<std::string> textOnDisk(const std::string& path)
{
    try {
        return QFileInfo(QString::fromStdString(path)).isFile() ? std::optional(readYamlFile(path))
                                                                : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void appendMissing(Draft& draft, const Address& list, const std::vector<std::string>& names)
{
    std::set<std::string> known;
    for (const Node& item : draft[list].each())
        known.insert(item.text);
    std::vector<Node> missing;
    for (const std::string& name : names)
        if (known.insert(name).second)
            missing.push_back(Node::scalar(name));
    draft.appendEach(list, missing);
}

/// Writes the settings into the scenario, but for a level, which the caller places.
void writeSettings(Draft& draft, const Design& design)
{
    const Address scenario;
    const Settings settings = std::exchange(draft.settings, {});
    const DesignPtr own = draft.design();
    if (design.scenario.seed != own->scenario.seed)
        draft.set(scenario / "seed", Node::scalar(std::to_string(design.scenario.seed)));
    if (design.scenario.size != own->scenario.size) {
        if (draft[scenario / "written_for"].isEmpty())
            draft.set(scenario / "written_for", sizeNode(own->scenario.size));
        draft.set(scenario / "size", sizeNode(design.scenario.size));
    }
    for (const TraitValue& value : settings.traits)
        draft.set(scenario / "set" / (value.species + "." + value.trait), numberNode(value.value));
    appendMissing(draft, scenario / "without", settings.without);
    draft.settings.level = settings.level;
}

bool hasLevelFile(const Design& design)
{
    return std::ranges::count(design.sources.files, Source::Kind::Level, &Source::kind) > 0;
}

void drawLevelInside(Draft& draft, const Level& level)
{
    draft.set(Address{} / "level", Node::scalar(levelText(level, Bedrock::Distinct)));
}

/// Where the file is named in a list. It is added to one if it was found by its name alone.
Address listed(Draft& draft, std::size_t file)
{
    const Source source = draft.sources.files[file];
    if (source.kind == Source::Kind::Group)
        redirectUses(draft, source.name, std::string(draft[{file}]["group"].text));
    if (const std::optional<Address> item = listingOf(draft, source.kind, {file}))
        return *item;
    if (source.kind == Source::Kind::Group)
        draft.append(Address{} / "groups", Node::scalar(source.name));
    else
        listEverySpecies(draft);
    if (const std::optional<Address> item = listingOf(draft, source.kind, {file}))
        return *item;
    throw InputError({source.path}, "cannot be written inside the scenario");
}

/// A list takes all of its files in one edit, since each edit reads the whole growing text again.
void moveInside(Draft& draft, const std::vector<std::size_t>& files, std::set<std::size_t>& inside)
{
    std::map<std::size_t, std::vector<std::pair<Address, std::size_t>>> byHolder;
    for (const std::size_t file : files) {
        const Address item = listed(draft, file);
        byHolder[item.file].emplace_back(item, file);
    }
    for (auto& [holder, items] : byHolder) {
        while (!items.empty()) {
            const Address list = items.front().first.parent();
            std::map<int, std::string> texts;
            for (const auto& [item, file] : items)
                if (item.parent() == list)
                    texts[std::get<int>(item.path.back())] = draft.sources.files[file].text;
            std::erase_if(items, [&](const auto& one) { return one.first.parent() == list; });
            draft.expandNames(list, texts);
        }
        // A part that now holds a species is no longer the one that others include.
        if (holder != 0)
            inside.insert(holder);
    }
}

/// Groups go first and parts last, since each can change the text of the next.
void moveAllInside(Draft& draft, std::set<std::size_t>& inside)
{
    for (const Source::Kind kind : {Source::Kind::Group, Source::Kind::Species, Source::Kind::Part}) {
        std::vector<std::size_t> files;
        std::ranges::copy_if(inside, std::back_inserter(files),
                             [&](std::size_t file) { return draft.sources.files[file].kind == kind; });
        moveInside(draft, files, inside);
    }
}

/// Leaves a level file where it is, if it still holds the level. A large level gets a file of its own.
void placeLevel(Draft& draft, const Design& design, const std::string& scenario)
{
    const Level& level = *design.scenario.level;
    const auto holdsIt = [&](const std::string& name) {
        try {
            return QFileInfo(QString::fromStdString(pathBeside(scenario, name))).isFile() &&
                   openLevel(pathBeside(scenario, name)) == level;
        } catch (const InputError&) {
            return false;
        }
    };
    if (hasLevelFile(design) && holdsIt(draft[Address{} / "level"].text))
        return;
    if (level.size().area() <= kMostCellsInline)
        return drawLevelInside(draft, level);
    const std::string stem = QFileInfo(QString::fromStdString(scenario)).completeBaseName().toStdString();
    std::string name = stem + "-level.txt";
    for (int number = 2; isTaken(pathBeside(scenario, name)) && !holdsIt(name); ++number)
        name = fmt::format("{}-level-{}.txt", stem, number);
    if (!isTaken(pathBeside(scenario, name)))
        saveFile(pathBeside(scenario, name), levelText(level, Bedrock::Distinct));
    draft.set(Address{} / "level", Node::scalar(name));
}

} // namespace

std::string bundledDesign(const Design& design)
{
    Draft draft(design);
    writeSettings(draft, design);
    appendMissing(draft, Address{} / "elsewhere", design.sources.outsideNames);
    std::set<std::size_t> inside;
    for (std::size_t file = 1; file < draft.sources.files.size(); ++file)
        inside.insert(file);
    moveAllInside(draft, inside);
    if (design.settings.level || hasLevelFile(design))
        drawLevelInside(draft, *design.scenario.level);
    restoreDesign({{draft.sources.files.front()}}, {});
    return draft.sources.files.front().text;
}

DesignOnDisk::DesignOnDisk(const Design& design) : scenario_(absolutePath(design.sources.files.front().path))
{
    for (const Source& source : design.sources.files)
        if (!source.shipped && source.kind != Source::Kind::Level)
            files_[idOf(source)] = {absolutePath(source.path), source.path, source.text, source.text};
}

DesignOnDisk::Id DesignOnDisk::idOf(const Source& source)
{
    return {source.kind, source.kind == Source::Kind::Scenario ? "" : source.name};
}

const DesignOnDisk::File* DesignOnDisk::fileOf(const Source& source) const
{
    const auto known = files_.find(idOf(source));
    if (known == files_.end())
        return nullptr;
    const File& file = known->second;
    const bool isNew = source.path == unsavedPath(source.name) && absolutePath(file.knownAs) == file.path;
    return isNew && source.kind != Source::Kind::Scenario ? nullptr : &file;
}

std::vector<std::string> DesignOnDisk::paths() const
{
    std::vector<std::string> paths;
    paths.reserve(files_.size());
    for (const auto& [id, file] : files_)
        paths.push_back(file.path);
    return paths;
}

void DesignOnDisk::follow(const Design& design)
{
    for (const Source& source : design.sources.files) {
        if (source.shipped || source.kind == Source::Kind::Level || files_.contains(idOf(source)))
            continue;
        // After a save to another folder, the design still has the paths of the old folder's files.
        const std::string path = absolutePath(source.path);
        const auto leadsThere = [&](const auto& known) {
            return path.starts_with(pathBeside(known.second.path, source.name));
        };
        if (textOnDisk(path) == source.text && std::ranges::any_of(files_, leadsThere))
            files_[idOf(source)] = {path, source.path, source.text, source.text};
    }
}

std::vector<DesignOnDisk::Change> DesignOnDisk::changes(const Design& design) const
{
    std::vector<Change> changes;
    for (std::size_t index = 0; index < design.sources.files.size(); ++index) {
        const Source& source = design.sources.files[index];
        const File* known = fileOf(source);
        if (!known)
            continue;
        const File& file = *known;
        if (const std::optional<std::string> text = textOnDisk(file.path); text && *text != file.onDisk)
            changes.push_back(
                {index, file.path, *text, source.text != file.inDesign && source.text != *text});
    }
    return changes;
}

void DesignOnDisk::load(Draft& draft, const Change& change)
{
    Source& source = draft.sources.files.at(change.file);
    source = {source.kind, source.name, change.path, change.text};
}

void DesignOnDisk::settle(const Design& design, const Change& change, bool taken)
{
    File& file = files_.at(idOf(design.sources.files.at(change.file)));
    file.onDisk = change.text;
    if (taken)
        file.inDesign = change.text;
}

std::optional<std::string> DesignOnDisk::homeOf(const Source& source, const std::string& scenario) const
{
    if (const File* known = fileOf(source); known && scenario == scenario_)
        return known->path;
    if (!isFileName(source.name))
        return std::nullopt;
    std::string beside = pathBeside(scenario, source.name + ".yaml");
    if (beside != scenario && textOnDisk(beside) == source.text)
        return beside;
    for (const std::string_view extension : kYamlExtensions) {
        const std::string path = pathBeside(scenario, source.name + std::string(extension));
        if (path != scenario && isTaken(path))
            return std::nullopt;
    }
    const Source* shipped = shippedSource(source.kind, source.name);
    if (shipped && shipped->text == source.text)
        return "";
    return beside == scenario ? std::nullopt : std::optional(beside);
}

void DesignOnDisk::save(const Design& design, const std::string& path)
{
    const std::string scenario = absolutePath(path);
    for (const Change& change : changes(design))
        if (scenario == scenario_ && change.text != design.sources.files[change.file].text)
            throw SaveError(change.path + ": has been changed by another program, and would be overwritten");
    Draft draft(design);
    writeSettings(draft, design);
    const std::vector<Source>& sources = draft.sources.files;

    // Moving one file inside can change another, which may then need a home of its own.
    std::set<std::size_t> inside;
    std::map<std::size_t, std::string> homes;
    for (bool settled = false; !settled;) {
        std::set<std::size_t> homeless;
        std::set<std::string> claimed{scenario};
        homes.clear();
        for (std::size_t file = 1; file < sources.size(); ++file) {
            if (sources[file].kind == Source::Kind::Level || inside.contains(file))
                continue;
            const std::optional<std::string> home = homeOf(sources[file], scenario);
            if (!home || (!home->empty() && !claimed.insert(*home).second))
                homeless.insert(file);
            else if (!home->empty())
                homes[file] = *home;
        }
        settled = homeless.empty();
        moveAllInside(draft, homeless);
        inside.insert(homeless.begin(), homeless.end());
    }
    std::vector<std::string> unshipped = design.sources.outsideNames;
    std::erase_if(unshipped, libraryKnows);
    appendMissing(draft, Address{} / "elsewhere", unshipped);
    if (design.settings.level || hasLevelFile(design))
        placeLevel(draft, design, scenario);

    // The scenario goes last, so that it never names a file that is missing.
    std::map<Id, File> files;
    const auto write = [&](std::size_t file, const std::string& home) {
        if (textOnDisk(home) != sources[file].text)
            saveFile(home, sources[file].text);
        const Id id = idOf(sources[file]);
        files[id] = {home, design.sources.files[file].path, sources[file].text,
                     design.sources.files[file].text};
        if (scenario == scenario_)
            files_[id] = files[id];
    };
    for (const auto& [file, home] : homes)
        write(file, home);
    write(0, scenario);
    files_ = std::move(files);
    scenario_ = scenario;
}

} // namespace warren
