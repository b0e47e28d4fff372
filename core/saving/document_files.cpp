#include "core/saving/document_files.h"

#include "core/design/design_files.h"
#include "core/design/file_shelf.h"
#include "core/design/scenario_edits.h"
#include "core/formats/kept_level.h"
#include "core/io/disk.h"
#include "core/saving/other_scenarios.h"
#include "core/saving/scenario_text.h"
#include "core/saving/snapshot.h"
#include "core/yaml/reading.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <list>

namespace warren {
namespace {

SourceId scenarioId()
{
    return idOf(Source{});
}

std::string digestOfPieces(const std::function<void(const std::function<void(std::string_view)>&)>& give)
{
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash(XXH3_createState(), XXH3_freeState);
    XXH3_64bits_reset(hash.get());
    give([&](std::string_view piece) { XXH3_64bits_update(hash.get(), piece.data(), piece.size()); });
    return std::to_string(XXH3_64bits_digest(hash.get()));
}

/// What the file of a source holds now. One that cannot be read has its error for a text.
OutsideChange readAgain(const Source& source, bool isSnapshot)
{
    OutsideChange now{.path = source.path, .id = idOf(source), .source = source};
    try {
        if (source.kind == Source::Kind::Level)
            now.source = levelSource(source.name, source.path, now.warnings);
        else
            now.source.text = isSnapshot ? digestOfFile(source.path) : readYamlFile(source.path);
    } catch (const InputError& error) {
        now.source.text = now.error = error.what();
    }
    return now;
}

Source onDisk(Source source)
{
    source.path = absolutePath(source.path);
    std::ranges::transform(source.tilesets, source.tilesets.begin(), absolutePath);
    return source;
}

std::string scenarioNameFor(const std::string& path)
{
    std::string name = validUtf8(stemOf(path).substr(0, 190));
    std::erase_if(name, [](unsigned char next) { return next < ' '; });
    return name.empty() ? "scenario" : name;
}

} // namespace

std::string digestOfFile(const std::string& path)
{
    try {
        return isFile(path) ? digestOfPieces([&](const auto& take) { readPieces(path, INT64_MAX, take); })
                            : "";
    } catch (const InputError&) {
        return {};
    }
}

OpenedDocument withoutFiles(History history)
{
    DocumentFiles none(*history.simulation().design());
    return {std::move(history), std::move(none)};
}

OpenedDocument openDocument(const std::string& source, HistoryOptions options)
{
    if (extensionOf(source) == "warren") {
        std::string digest = digestOfFile(source);
        History history = openSnapshot(source, options);
        DocumentFiles files =
            DocumentFiles::ofSnapshot(*history.simulation().design(), source, std::move(digest));
        return {std::move(history), std::move(files)};
    }
    const DesignPtr design = openDesign(source);
    return {History(design, options),
            isYamlPath(source) ? DocumentFiles::ofScenario(*design) : DocumentFiles(*design)};
}

DocumentFiles::DocumentFiles(const Design& design)
    : nameInDesign_(design.scenario.name), nameInFile_(nameInDesign_)
{
}

DocumentFiles DocumentFiles::ofScenario(const Design& design)
{
    DocumentFiles files(design);
    files.path_ = absolutePath(design.sources.files.front().path);
    for (const Source& source : design.sources.files)
        if (!source.shipped)
            files.files_[idOf(source)] = {onDisk(source), source.path, source.text};
    return files;
}

DocumentFiles DocumentFiles::ofSnapshot(const Design& design, const std::string& path, std::string digest)
{
    DocumentFiles files(design);
    files.path_ = absolutePath(path);
    files.files_[scenarioId()] = {{.path = files.path_, .text = std::move(digest)}};
    return files;
}

bool DocumentFiles::isSnapshot() const
{
    return extensionOf(path_) == "warren";
}

std::string DocumentFiles::folder() const
{
    return isYamlPath(path_) ? folderOf(path_) : "";
}

bool DocumentFiles::isOwn(const std::string& path) const
{
    return !path_.empty() && isSameFile(path, path_);
}

std::vector<std::string> DocumentFiles::paths() const
{
    std::vector<std::string> paths;
    for (const auto& [id, file] : files_) {
        paths.push_back(file.source.path);
        paths.insert(paths.end(), file.source.tilesets.begin(), file.source.tilesets.end());
    }
    return paths;
}

void DocumentFiles::follow(const Design& design)
{
    if (folder().empty())
        return;
    for (const Source& source : design.sources.files)
        if (const SourceId id = idOf(source); !source.shipped && !files_.contains(id) &&
                                              !inside_.contains(id) && isFile(source.path) &&
                                              readAgain(source, false).source.text == source.text)
            files_[id] = {onDisk(source), source.path, source.text};
}

bool DocumentFiles::isChangedHere(const Design& design, const Source& source, const File& file) const
{
    const auto isEdited = [&](const auto& held) {
        const Source* now = design.sources.find(held.first);
        return now && now->text != held.second;
    };
    return source.text != file.inDesign ||
           (source.kind == Source::Kind::Scenario &&
            (design.settings != settings_ || std::ranges::any_of(inside_, isEdited)));
}

std::vector<OutsideChange> DocumentFiles::changes(const Design& design) const
{
    std::vector<OutsideChange> changes;
    for (const auto& [id, file] : files_) {
        const Source* source = design.sources.find(id);
        if (!source || !isFile(file.source.path))
            continue;
        OutsideChange change = readAgain(file.source, isSnapshot());
        if (change.source.text == file.source.text)
            continue;
        change.conflicts =
            isSnapshot() || (isChangedHere(design, *source, file) &&
                             (source->text != change.source.text || source->kind == Source::Kind::Scenario));
        changes.push_back(std::move(change));
    }
    return changes;
}

DesignPtr DocumentFiles::reload(const Design& design, std::span<const OutsideChange> changes,
                                const Roster& roster)
{
    Sources sources = design.sources;
    const bool takesScenario = std::ranges::count(changes, scenarioId(), &OutsideChange::id) > 0;
    if (takesScenario) // Its text now has all that was saved inside it.
        std::erase_if(sources.files, [&](const Source& source) { return inside_.contains(idOf(source)); });
    Warnings warnings;
    for (const OutsideChange& change : changes) {
        if (!change.error.empty())
            throw InputError(change.error);
        std::ranges::replace_if(
            sources.files, [&](const Source& source) { return idOf(source) == change.id; }, change.source);
        warnings.insert(warnings.end(), change.warnings.begin(), change.warnings.end());
    }
    Design revised = *reviseDesign(sources, takesScenario ? Settings() : design.settings, roster, folder());
    revised.warnings.insert(revised.warnings.end(), warnings.begin(), warnings.end());

    for (const OutsideChange& change : changes)
        files_[change.id] = {change.source, change.source.path, change.source.text};
    if (takesScenario) {
        inside_.clear();
        settings_ = {};
        nameInDesign_ = nameInFile_ = revised.scenario.name;
    }
    follow(revised);
    return std::make_shared<const Design>(std::move(revised));
}

void DocumentFiles::keepMine(const OutsideChange& change)
{
    if (const auto file = files_.find(change.id); file != files_.end())
        file->second.source = change.source;
}

/// Without a design, only the document's own file is looked at.
void DocumentFiles::checkUnchanged(const Design* design) const
{
    for (const auto& [id, file] : files_)
        if ((!design || design->sources.find(id)) && isFile(file.source.path) &&
            readAgain(file.source, isSnapshot()).source.text != file.source.text)
            throw SaveError(file.source.path +
                            ": has just been changed by another program, so nothing was saved");
}

DesignPtr DocumentFiles::designToSave(const ScenarioToSave& scenario, const std::string& name) const
{
    Draft draft(*scenario.design);
    if (!keepChanges(draft, *scenario.design, scenario.handwork, scenario.edits, scenario.hastening))
        throw InputError("Nothing was saved: there is too much painting for a scenario file. Save a snapshot "
                         "(.warren) instead.");
    if (name != scenario.design->scenario.name && draft[Address{}].find("name"))
        draft.set(Address{} / "name", Node::scalar(name));
    return draft.design();
}

Warnings DocumentFiles::lostLinks(const Design& design, const DocumentFiles& saved) const
{
    const std::string name = fileNameOf(saved.path_);
    Warnings warnings;
    for (const Source& source : design.sources.files) {
        const std::string namesake = pathIn(saved.folder(), source.name + ".yaml");
        if (source.shipped && saved.inside_.contains(idOf(source)) && !inside_.contains(idOf(source)) &&
            isFile(namesake) && !saved.isOwn(namesake))
            warnings.push_back({{},
                                fmt::format("{0}.yaml is not the {0} that you have here, which is therefore "
                                            "saved inside {1}",
                                            source.name, name)});
    }
    for (const auto& [id, file] : files_)
        if (id.first == Source::Kind::Level && isOwn(saved.path_) && !saved.files_.contains(id))
            warnings.push_back({{},
                                fmt::format("{} no longer uses {}, which is missing or holds another level",
                                            name, fileNameOf(file.source.path))});
    return warnings;
}

Warnings DocumentFiles::saveScenario(const ScenarioToSave& scenario, const std::string& path)
{
    const Design& design = *scenario.design;
    const std::string target = isOwn(path) ? path_ : absolutePath(path);
    const FileLock lock(target, FileLock::IfHeld::Fail);
    OtherScenarios others(target);
    if (isOwn(path))
        checkUnchanged(&design);
    else
        others.checkReplaceable();

    std::vector<std::string> floors;
    for (const auto& [id, file] : files_)
        if (id.first == Source::Kind::Floor && design.sources.find(id))
            floors.push_back(file.source.path);
    std::map<SourceId, Warning> shared;
    const auto mayRewrite = [&](const Source& source, const std::string& there) {
        const auto known = files_.find(idOf(source));
        const Source* edited = design.sources.find(idOf(source));
        if (!isOwn(path) || known == files_.end() || !edited || edited->text != source.text ||
            edited->path != known->second.knownAs || !isSameFile(there, known->second.source.path))
            return false;
        const auto isThere = [&](const auto& other) { return isSameFile(there, other.second.source.path); };
        const std::string reason = std::ranges::count_if(files_, isThere) > 1
                                       ? "it has two names here"
                                       : others.whyShared(there, floors);
        if (!reason.empty())
            shared[idOf(source)] = {
                {},
                fmt::format("{} is left as it was, since {}. Your changes to it are saved inside {}",
                            fileNameOf(there), reason, fileNameOf(target))};
        return reason.empty();
    };
    const std::string& name = design.scenario.name != nameInDesign_ ? design.scenario.name
                              : isOwn(path)                         ? nameInFile_
                                                                    : scenarioNameFor(target);
    const ScenarioText text = scenarioTextFor(*designToSave(scenario, name), target, mayRewrite);

    // Every file is written out before any is replaced, so a full disk leaves them all as they were. The
    // scenario goes last, so that it never names a file that is missing.
    const Source whole{Source::Kind::Scenario, scenarioNameFor(target), target, text.scenario};
    std::vector<Source> changed = text.toWrite;
    if (!isFile(target) || readAgain(whole, false).source.text != whole.text)
        changed.push_back(whole);
    std::list<NewFile> written;
    for (const Source& source : changed) {
        written.emplace_back(source.path).write(source.text);
        written.back().flush();
    }
    for (NewFile& file : written)
        file.commit();

    DocumentFiles saved(design);
    saved.path_ = target;
    saved.settings_ = design.settings;
    saved.editsInFile_ = scenario.edits;
    saved.nameInFile_ = name;
    for (const Source& source : design.sources.files) {
        const SourceId id = idOf(source);
        const auto linked = std::ranges::find(text.linked, id, idOf);
        if (id == scenarioId() || linked != text.linked.end())
            saved.files_[id] = {id == scenarioId() ? whole : onDisk(*linked), source.path, source.text};
        else if (text.inside.contains(id) || source.kind == Source::Kind::Level)
            saved.inside_[id] = source.text;
    }
    Warnings warnings = lostLinks(design, saved);
    for (const auto& [id, warning] : shared)
        warnings.push_back(warning);
    *this = std::move(saved);
    return warnings;
}

void DocumentFiles::saveSnapshot(std::string_view bytes, const std::string& path)
{
    const FileLock lock(path, FileLock::IfHeld::Fail);
    if (isOwn(path))
        checkUnchanged(nullptr);
    saveFile(path, bytes);
    path_ = absolutePath(path);
    files_ = {
        {scenarioId(), {{.path = path_, .text = digestOfPieces([&](const auto& take) { take(bytes); })}}}};
    inside_.clear();
    editsInFile_.clear();
}

} // namespace warren
