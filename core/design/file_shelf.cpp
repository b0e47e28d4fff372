#include "core/design/file_shelf.h"

#include "core/design/library.h"
#include "core/design/tileset_edit.h"
#include "core/formats/kept_level.h"
#include "core/formats/level_text.h"
#include "core/io/disk.h"
#include "core/io/shipped_files.h"
#include "core/language/reading/design_reading.h"
#include "core/language/visit.h"
#include "core/yaml/reading.h"
#include "core/yaml/rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace warren {
namespace {

constexpr std::int64_t kMaxNeighbourBytes = 4 * kMaxYamlBytes;

bool anyIntroduces(const std::vector<Source>& sources, const std::string& name)
{
    return std::ranges::any_of(sources, [&](const Source& source) { return introduces(source, name); });
}

bool libraryKnows(const std::string& name)
{
    return shippedSource(Source::Kind::Species, name) ||
           anyIntroduces(shippedSources(Source::Kind::Species), name) ||
           anyIntroduces(shippedSources(Source::Kind::Group), name) ||
           anyIntroduces(shippedSources(Source::Kind::Terrain), name);
}

} // namespace

bool introduces(const Source& source, const std::string& name)
{
    if (source.text.find(name) == std::string::npos)
        return false;
    try {
        const Node root = parseYaml(source.text, source.path);
        bool found = root["terrain"].text == name;
        forEachValue(root, speciesForm(), [&](const Key& key, const Node& value) {
            if (&value == root.find("name") || key.name == "tags" || key.type == Type::Mark)
                found |= std::ranges::count(value.each(), name, &Node::text) > 0;
        });
        return found && kindOf(root) != Source::Kind::Scenario;
    } catch (const InputError&) {
        return false; // A broken file that the design does not use is not its concern.
    }
}

bool isYamlPath(std::string_view reference)
{
    const std::string extension = extensionOf(std::string(reference));
    return extension == "yaml" || extension == "yml";
}

std::string_view kindName(Source::Kind kind)
{
    constexpr std::array<std::string_view, 8> kNames{"scenario", "part",  "species", "rule group",
                                                     "level",    "floor", "terrain", "vault"};
    return kNames.at(static_cast<std::size_t>(kind));
}

FileShelf::FileShelf(const Sources& given, Search search, std::string folder)
    : given_(given), searches_(search == Search::Everywhere), folder_(std::move(folder)),
      cache_(given.parsed ? given.parsed : std::make_shared<YamlCache>())
{
    if (given.files.empty() || given.files.front().kind != Source::Kind::Scenario)
        throw InputError("the design has no scenario");
    use(given.files.front());
}

DesignPtr FileShelf::read(const Settings& settings, const Roster& roster, bool openTraits)
{
    Design design = readDesign(used_.front().root, *this, settings, roster, openTraits);
    readTilesetChoice(design, used_.front().root,
                      folder_.empty() ? folderOf(used_.front().source.path) : folder_);
    design.sources.parsed = cache_;
    design.sources.outsideNames = {outsideNames_.begin(), outsideNames_.end()};
    for (const Parsed& file : used_)
        design.sources.files.push_back(file.source);
    design.warnings.insert(design.warnings.end(), warnings_.begin(), warnings_.end());
    if (design.scenario.name.empty())
        design.scenario.name = given_.files.front().name;
    return std::make_shared<const Design>(std::move(design));
}

const Source& FileShelf::sourceOf(const Node& node) const
{
    return std::ranges::find(used_, node.file, [](const Parsed& file) { return file.root.file; })->source;
}

const Node& FileShelf::use(Source source)
{
    // A snapshot has to open as it ran.
    if (searches_ && !source.shipped)
        checkRowsHaveBars(source.text, source.path);
    Node root = cache_->parse(source.text, source.path);
    if (root.isEmpty())
        throw InputError({source.path, 1, 1}, "the file is empty");
    if (const auto kind = kindOf(root); kind && kind != writtenAs(source.kind))
        root.fail(fmt::format("this is a {}, where a {} is needed", kindName(*kind), kindName(source.kind)));
    return used_.emplace_back(Parsed{std::move(source), std::move(root)}).root;
}

std::vector<std::string> FileShelf::foldersFor(const Node& reference) const
{
    std::vector<std::string> folders;
    for (const Source* source : {&sourceOf(reference), &used_.front().source}) {
        if (searches_ && source == &used_.front().source && !folder_.empty())
            folders.push_back(folder_);
        else if (searches_ && !source->shipped && isFile(source->path))
            folders.push_back(folderOf(source->path));
    }
    return folders;
}

std::optional<Source> FileShelf::beside(Source::Kind kind, const Node& reference) const
{
    const std::string& name = reference.text;
    std::vector<std::string> folders = foldersFor(reference);
    if (searches_ && name.starts_with('/'))
        folders = {"/"};
    const bool isPath = isYamlPath(name);
    for (const std::string& folder : folders) {
        for (const std::string_view extension : kYamlExtensions) {
            const std::string path = pathIn(folder, isPath ? name : name + std::string(extension));
            if (!isFile(path))
                continue;
            Source source{kind, name, path, readYamlFile(path)};
            // A scenario may well have the name of one of its species.
            if (isPath ||
                kindOf(cache_->parse(source.text, path)).value_or(writtenAs(kind)) == writtenAs(kind))
                return source;
        }
    }
    return std::nullopt;
}

std::optional<Source> FileShelf::search(Source::Kind kind, const Node& reference)
{
    if (std::optional<Source> source = beside(kind, reference))
        return source;
    const Source* shipped = searches_ ? shippedSource(kind, reference.text) : nullptr;
    return shipped ? std::optional(*shipped) : std::nullopt;
}

void FileShelf::checkIsNoNamesake(Source::Kind kind, const Node& reference) const
{
    const SourceId id{kind, reference.text};
    const auto used = std::ranges::find(used_, id, [](const Parsed& file) { return idOf(file.source); });
    if (used == used_.end() || given_.find(id) || !used_.front().root.find("floors"))
        return;
    if (const std::optional<Source> own = beside(kind, reference);
        own && own->text != used->source.text && folderOf(own->path) == folderOf(sourceOf(reference).path))
        reference.fail(fmt::format("'{}' means {} here, and {} elsewhere in the dungeon; rename one",
                                   id.second, own->path, used->source.path));
}

const Node& FileShelf::fetch(Source::Kind kind, const Node& reference, const std::vector<std::string>& inPlay)
{
    const std::string& name = reference.text;
    for (const Parsed& file : used_) {
        if (file.source.kind == kind && file.source.name == name) {
            checkIsNoNamesake(kind, reference);
            return file.root;
        }
    }
    if (const Source* source = given_.find({kind, name}))
        return use(*source);
    if (std::optional<Source> source = search(kind, reference))
        return use(std::move(*source));

    if (isYamlPath(name))
        reference.fail(fmt::format("there is no file '{}'; paths start from this file's folder", name));

    if (const std::size_t cut = name.rfind('_'); cut != std::string::npos && kind == Source::Kind::Species)
        if (const Source* owner = shippedSource(kind, name.substr(0, cut));
            owner && parseYaml(owner->text, owner->path)["states"].find(name.substr(cut + 1)))
            reference.fail(stateHint(owner->name, name.substr(cut + 1)));

    std::vector<std::string> names = inPlay;
    if (searches_) {
        for (const Source& source : shippedSources(kind))
            names.push_back(source.name);
        for (const Source& source : neighbours())
            if (source.name != name)
                names.push_back(source.name);
    }
    reference.fail(unknownName(kindName(kind), name, names));
}

bool FileShelf::has(Source::Kind kind, const Node& reference)
{
    return given_.find({kind, reference.text}) || search(kind, reference);
}

DrawnLevel FileShelf::level(const Node& reference, const Design& design)
{
    const std::string name = levelNameOf(reference);
    if (reference.text.find('\n') != std::string::npos) {
        try {
            if (isKeptJson(name))
                return levelIn({Source::Kind::Level, "", *reference.file, name}, design, warnings_);
            return parseLevelText(name, *reference.file, withUsualSigns(signsOf(design)));
        } catch (const InputError& error) {
            throw InputError(
                {*reference.file, reference.spot.line + error.place().line, error.place().column},
                error.cause());
        }
    }
    const Source& scenario = sourceOf(reference);
    const bool isSaved = &scenario == &used_.front().source && !folder_.empty();
    const std::string path = levelPathIn(isSaved ? folder_ : folderOf(scenario.path), name);
    for (const Parsed& file : used_) {
        if (idOf(file.source) != SourceId{Source::Kind::Level, name})
            continue;
        if (isFile(path) && isFile(file.source.path) && !isSameFile(path, file.source.path))
            reference.fail(fmt::format("another floor has another file named '{:.200}'; rename one", name));
        return levelIn(file.source, design, warnings_);
    }
    if (const Source* source = given_.find({Source::Kind::Level, name}))
        used_.push_back({*source});
    else if (const ShippedFile* file = scenario.shipped && searches_ ? shippedFile(path) : nullptr)
        used_.push_back({{Source::Kind::Level, name, path, std::string(file->bytes), true}});
    else if (searches_ && isFile(path))
        used_.push_back({levelSource(name, path, warnings_)});
    else
        reference.fail(
            fmt::format("'level' takes rock, open, a drawn level or a file, and there is no file '{:.200}'",
                        levelPathIn({}, name)));
    return levelIn(used_.back().source, design, warnings_);
}

const std::vector<Source>& FileShelf::neighbours()
{
    if (neighbours_)
        return *neighbours_;
    std::set<std::string> folders;
    for (const Parsed& file : used_)
        if (file.root.file)
            for (const std::string& folder : foldersFor(file.root))
                folders.insert(folder);
    std::vector<Source>& found = neighbours_.emplace();
    std::int64_t bytes = 0;
    for (const std::string& folder : folders) {
        std::multimap<std::uintmax_t, std::string> bySize;
        std::error_code error;
        for (const auto& entry : std::filesystem::directory_iterator(folder, error))
            if (const std::string path = entry.path().string(); isYamlPath(path) && isFile(path))
                bySize.emplace(entry.file_size(error), path);
        for (const auto& [size, path] : bySize) {
            bytes += size > kMaxYamlBytes ? 0 : static_cast<std::int64_t>(size);
            if (size > kMaxYamlBytes || bytes > kMaxNeighbourBytes)
                break;
            try {
                found.push_back({Source::Kind::Species, stemOf(path), path, readYamlFile(path)});
            } catch (const InputError&) {
                continue; // One that cannot be read is not this design's concern.
            }
        }
    }
    return found;
}

bool FileShelf::knows(const std::string& name)
{
    const bool known = outsideNames_.contains(name) || std::ranges::count(given_.outsideNames, name) > 0 ||
                       (searches_ && (libraryKnows(name) || anyIntroduces(neighbours(), name)));
    if (known)
        outsideNames_.insert(name);
    return known;
}

} // namespace warren
