#include "core/files/file_shelf.h"

#include "core/files/disk.h"
#include "core/files/level_files.h"
#include "core/files/level_text.h"
#include "core/files/library.h"
#include "core/files/yaml_tree.h"
#include "core/files/zone_names.h"
#include "core/rules/visit.h"

#include <QDir>
#include <QFileInfo>
#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

constexpr qint64 kMaxNeighbourBytes = 4 * kMaxYamlBytes;

bool isRegularFile(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).isFile();
}

std::string pathIn(const std::string& folder, const std::string& name)
{
    return QDir::cleanPath(QDir(QString::fromStdString(folder)).filePath(QString::fromStdString(name)))
        .toStdString();
}

/// Whether a species or rule group has this name or tag, or lays this mark.
bool introduces(const Source& source, const std::string& name)
{
    if (source.text.find(name) == std::string::npos)
        return false;
    try {
        const Node root = parseYaml(source.text, source.path);
        bool found = false;
        forEachValue(root, speciesForm(), [&](const Key& key, const Node& value) {
            if (&value == root.find("name") || key.name == "tags" || key.type == Type::Mark)
                found |= std::ranges::count(value.each(), name, &Node::text) > 0;
        });
        return found && kindOf(root) != Source::Kind::Scenario;
    } catch (const InputError&) {
        return false; // A broken file that the design does not use is not its concern.
    }
}

bool anyIntroduces(const std::vector<Source>& sources, const std::string& name)
{
    return std::ranges::any_of(sources, [&](const Source& source) { return introduces(source, name); });
}

} // namespace

bool libraryKnows(const std::string& name)
{
    return shippedSource(Source::Kind::Species, name) ||
           anyIntroduces(shippedSources(Source::Kind::Species), name) ||
           anyIntroduces(shippedSources(Source::Kind::Group), name);
}

bool isYamlPath(std::string_view reference)
{
    const std::string extension = extensionOf(std::string(reference));
    return extension == "yaml" || extension == "yml";
}

std::string_view kindName(Source::Kind kind)
{
    constexpr std::array<std::string_view, 5> kNames{"scenario", "part", "species", "rule group", "level"};
    return kNames.at(static_cast<std::size_t>(kind));
}

FileShelf::FileShelf(const Sources& given, Search search)
    : given_(given), searches_(search == Search::Everywhere)
{
    if (given.files.empty() || given.files.front().kind != Source::Kind::Scenario)
        throw InputError("the design has no scenario");
    use(given.files.front());
}

Sources FileShelf::used() const
{
    Sources sources{.outsideNames = {outsideNames_.begin(), outsideNames_.end()}};
    for (const Parsed& file : used_)
        sources.files.push_back(file.source);
    return sources;
}

const Source& FileShelf::sourceOf(const Node& node) const
{
    return std::ranges::find(used_, node.file, [](const Parsed& file) { return file.root.file; })->source;
}

const Node& FileShelf::use(Source source)
{
    Node root = parseYaml(source.text, source.path);
    if (root.isEmpty())
        throw InputError({source.path, 1, 1}, "the file is empty");
    if (const auto kind = kindOf(root); kind && kind != source.kind)
        root.fail(fmt::format("this is a {}, where a {} is needed", kindName(*kind), kindName(source.kind)));
    composeZoneNames(root);
    return used_.emplace_back(Parsed{std::move(source), std::move(root)}).root;
}

const Source* FileShelf::given(Source::Kind kind, const std::string& name) const
{
    const auto found = std::ranges::find_if(
        given_.files, [&](const Source& source) { return source.kind == kind && source.name == name; });
    return found == given_.files.end() ? nullptr : &*found;
}

std::vector<std::string> FileShelf::foldersFor(const Node& reference) const
{
    std::vector<std::string> folders;
    for (const Source* source : {&sourceOf(reference), &used_.front().source})
        if (searches_ && !source->shipped && isRegularFile(source->path))
            folders.push_back(QFileInfo(QString::fromStdString(source->path)).path().toStdString());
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
            if (!isRegularFile(path))
                continue;
            Source source{kind, name, path, readYamlFile(path)};
            // A scenario may well have the name of one of its species.
            if (isPath || kindOf(parseYaml(source.text, path)).value_or(kind) == kind)
                return source;
        }
    }
    return std::nullopt;
}

const Node& FileShelf::fetch(Source::Kind kind, const Node& reference, const std::vector<std::string>& inPlay)
{
    const std::string& name = reference.text;
    for (const Parsed& file : used_)
        if (file.source.kind == kind && file.source.name == name)
            return file.root;
    if (const Source* source = given(kind, name))
        return use(*source);
    if (std::optional<Source> source = beside(kind, reference))
        return use(std::move(*source));
    if (const Source* source = searches_ ? shippedSource(kind, name) : nullptr)
        return use(*source);
    if (isYamlPath(name))
        reference.fail(fmt::format("there is no file '{}'; paths start from this file's folder", name));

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

Level FileShelf::level(const Node& reference)
{
    const std::string& name = reference.text;
    if (name.find('\n') != std::string::npos) {
        try {
            return parseLevelText(name, *reference.file);
        } catch (const InputError& error) {
            throw InputError(
                {*reference.file, reference.spot.line + error.place().line, error.place().column},
                error.cause());
        }
    }
    if (const Source* source = given(Source::Kind::Level, name)) {
        used_.push_back({*source});
        return parseLevelText(source->text, source->path);
    }
    const Source& asker = sourceOf(reference);
    const std::string folder = QFileInfo(QString::fromStdString(asker.path)).path().toStdString();
    const bool shipped = asker.shipped && !name.starts_with('/');
    const std::string path = pathIn(folder, name);
    const std::string location = shipped ? ":/" + path : path;
    if (!searches_ || !isRegularFile(location))
        reference.fail(fmt::format(
            "'level' takes rock, open, a drawn level or a file, and there is no file '{:.200}'", name));
    Level level = openLevel(location);
    used_.push_back({{Source::Kind::Level, name, path, levelText(level, Bedrock::Distinct), shipped}});
    return level;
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
    qint64 bytes = 0;
    for (const std::string& folder : folders) {
        const QDir dir(QString::fromStdString(folder));
        for (const QFileInfo& file : dir.entryInfoList({"*.yaml", "*.yml"}, QDir::Files | QDir::Readable,
                                                       QDir::Size | QDir::Reversed)) {
            bytes += file.size();
            if (file.size() > kMaxYamlBytes || bytes > kMaxNeighbourBytes)
                break;
            const std::string path = file.filePath().toStdString();
            found.push_back(
                {Source::Kind::Species, file.completeBaseName().toStdString(), path, readYamlFile(path)});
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
