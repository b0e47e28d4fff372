#include "core/saving/scenario_text.h"

#include "core/design/design_files.h"
#include "core/design/file_shelf.h"
#include "core/design/imported_level.h"
#include "core/design/library.h"
#include "core/design/references.h"
#include "core/design/scenario_edits.h"
#include "core/design/species_set.h"
#include "core/design/tileset_edit.h"
#include "core/formats/kept_level.h"
#include "core/formats/level_text.h"
#include "core/formats/tiled/map.h"
#include "core/io/disk.h"
#include "core/io/shipped_files.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace warren {
namespace {

constexpr int kMostCellsInline = 1 << 20;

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

/// Writes the settings into the scenario, but for a single level, which the caller places.
void writeSettings(Draft& draft, const Design& design)
{
    const Address scenario;
    const Size size = design.scenario.size;
    if (design.scenario.drawingIsMoved)
        resizeScenario(draft, size);
    const Settings settings = std::exchange(draft.settings, {});
    const DesignPtr own = draft.design();
    if (design.scenario.seed != own->scenario.seed)
        draft.set(scenario / "seed", Node::scalar(std::to_string(design.scenario.seed)));
    if (size != own->scenario.size) {
        if (draft[scenario / "written_for"].isEmpty())
            draft.set(scenario / "written_for", sizeNode(own->scenario.size));
        draft.set(scenario / "size", sizeNode(size));
    }
    for (const TraitValue& value : settings.traits)
        draft.set(scenario / "set" / value.key(), numberNode(value.value));
    appendMissing(draft, scenario / "without", settings.without);
    if (settings.level && !design.scenario.floors.empty())
        return drawImportInside(draft, design);
    removeOverruledMarkers(draft, design);
    draft.settings.level = settings.level;
    draft.settings.drawn = settings.drawn;
}

bool hasLevelFile(const Design& design)
{
    return design.scenario.level &&
           std::ranges::count(design.sources.files, Source::Kind::Level, &Source::kind) > 0;
}

bool hasLevelToPlace(const Design& design)
{
    return design.scenario.floors.empty() && (design.settings.level || hasLevelFile(design));
}

void drawLevelInside(Draft& draft, const Design& design)
{
    draft.set(Address{} / "level", Node::scalar(startingTextOf(design)));
}

/// Adds a file to a list if it was found by its name alone.
void ensureListed(Draft& draft, std::size_t file)
{
    const Source source = draft.sources.files[file];
    if (source.kind == Source::Kind::Group)
        redirectUses(draft, source.name, std::string(draft[{file}]["group"].text));
    if (source.kind == Source::Kind::Vault)
        replaceWord(draft, draft.values([](const Key& key) { return key.type == Type::Vaults; }), source.name,
                    std::string(draft[{file}]["vault"].text));
    if (!listingsOf(draft, file).empty())
        return;
    if (source.kind == Source::Kind::Species)
        listEverySpecies(draft);
    else
        draft.append(Address{} / listKeyOf(source.kind), Node::scalar(source.name));
    if (listingsOf(draft, file).empty())
        throw InputError({source.path}, "cannot be written inside the scenario");
}

/// A list takes all of its files in one edit, since each edit reads the whole growing text again.
void moveInside(Draft& draft, const std::vector<std::size_t>& files, std::set<std::size_t>& inside)
{
    std::map<std::size_t, std::vector<std::pair<Address, std::size_t>>> byHolder;
    for (const std::size_t file : files) {
        ensureListed(draft, file);
        std::vector<Address> items = listingsOf(draft, file);
        // Each floor needs its own copy of these, while the others are known by name.
        const Source::Kind kind = draft.sources.files[file].kind;
        items.resize(kind == Source::Kind::Part || kind == Source::Kind::Floor ? items.size() : 1);
        for (const Address& item : items)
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

/// Groups go first and floors last, since each can change the text of the next.
void moveAllInside(Draft& draft, std::set<std::size_t>& inside)
{
    for (const Source::Kind kind : {Source::Kind::Group, Source::Kind::Species, Source::Kind::Terrain,
                                    Source::Kind::Vault, Source::Kind::Part, Source::Kind::Floor}) {
        std::vector<std::size_t> files;
        std::ranges::copy_if(inside, std::back_inserter(files),
                             [&](std::size_t file) { return draft.sources.files[file].kind == kind; });
        moveInside(draft, files, inside);
    }
}

/// Nothing unless it is there and can be read.
std::optional<Source> levelFileIn(const std::string& folder, const std::string& name)
{
    try {
        Warnings toldOnOpening;
        const std::string path = levelPathIn(folder, name);
        return isFile(path) ? std::optional(levelSource(name, path, toldOnOpening)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<Source> sameLevelIn(const std::string& folder, const Source& level)
{
    std::optional<Source> file = levelFileIn(folder, level.name);
    return file && file->text == level.text ? file : std::nullopt;
}

/// Draws the levels of the floors that are inside the scenario, unless their files lie in this folder.
void drawFloorsInside(Draft& draft, const Design& design, const std::optional<std::string>& folder)
{
    for (const Address& floor : draft.all(Source::Kind::Floor))
        if (const Source* level =
                draft.sources.find({Source::Kind::Level, levelNameOf(draft[floor / "level"])});
            level && !floor.path.empty() && (!folder || !sameLevelIn(*folder, *level)))
            draft.set(floor / "level", Node::scalar(drawnTextOf(*level, design)));
}

/// Returns the level's file, if it is to have one. That is the one that it has, if it still holds the level.
std::optional<Source> placeLevel(Draft& draft, const Design& design, const std::string& path)
{
    const Level& level = *design.scenario.level;
    const std::string text = startingTextOf(design);
    const auto holding = [&](const std::string& name) -> std::optional<Source> {
        std::optional<Source> file = levelFileIn(folderOf(path), name);
        try {
            if (const Source* own = design.sources.find({Source::Kind::Level, name});
                file && design.scenario.contents)
                return file->text == (own && !design.settings.level ? own->text : text) ? file : std::nullopt;
            std::string drawn = file ? drawnTextOf(*file, design) : "";
            for (const KindId stairs : {kStairsDown, kStairsUp})
                std::ranges::replace(drawn, design.terrains[stairs].sign(), design.signOf({Terrain::Floor}));
            return drawn == text ? file : std::nullopt;
        } catch (const InputError&) {
            return std::nullopt; // It has another design's signs.
        }
    };
    if (std::optional<Source> linked =
            hasLevelFile(design) ? holding(levelNameOf(draft[Address{} / "level"])) : std::nullopt)
        return linked;
    if (std::ssize(text) <= kMostCellsInline + level.height()) {
        drawLevelInside(draft, design);
        return std::nullopt;
    }
    const std::string stem = validUtf8(stemOf(path));
    const char* extension = design.scenario.contents ? "json" : "txt";
    std::string name = fmt::format("{}-level.{}", stem, extension);
    for (int number = 2; isTaken(pathIn(folderOf(path), name)) && !holding(name); ++number)
        name = fmt::format("{}-level-{}.{}", stem, number, extension);
    draft.set(Address{} / "level", Node::scalar(name));
    return Source{Source::Kind::Level, name, pathIn(folderOf(path), name), text};
}

/// Opens a scenario as it will be opened from its path, and notes each name that would not lead to the
/// draft's file. It goes on with the draft's, to find the others.
class TrialOpening : public FileShelf {
public:
    /// `given` is the scenario, and any level.
    TrialOpening(const Sources& given, const Draft& draft, const MayRewrite& mayRewrite)
        : FileShelf(given, Search::Everywhere, folderOf(given.files.front().path)),
          path_(given.files.front().path), draft_(draft), mayRewrite_(mayRewrite)
    {
    }

    std::vector<Source> linked;
    std::vector<Source> rewritten;
    std::set<std::size_t> misplaced; // Among the draft's files.
    std::vector<std::string> unknownNames;

    bool knows(const std::string& name) override
    {
        const bool isNeeded = std::ranges::count(draft_.sources.outsideNames, name) > 0;
        if (isNeeded && !FileShelf::knows(name))
            unknownNames.push_back(name);
        return isNeeded;
    }

    DrawnLevel level(const Node& reference, const Design& design) override
    {
        const Source* mine = draft_.sources.find({Source::Kind::Level, levelNameOf(reference)});
        const std::string folder = folderOf(*reference.file);
        if (!mine || draft_[Address{} / "floors"].each().empty() || shippedFile(pathIn(folder, mine->name)))
            return FileShelf::level(reference, design);
        if (std::optional<Source> file = sameLevelIn(folder, *mine))
            linked.push_back(std::move(*file));
        else
            for (const Address& floor : draft_.all(Source::Kind::Floor))
                if (floor.path.empty() && levelNameOf(draft_[floor / "level"]) == mine->name)
                    misplaced.insert(floor.file);
        Warnings toldOnOpening;
        return levelIn(*mine, design, toldOnOpening);
    }

protected:
    std::optional<Source> search(Source::Kind kind, const Node& reference) override
    {
        const Source* mine = draft_.sources.find({kind, reference.text});
        if (!mine)
            return FileShelf::search(kind, reference);
        std::optional<Source> found = searchQuietly(kind, reference);
        if (found && !found->shipped && isSameFile(found->path, path_))
            found.reset();
        if (found && !found->shipped && found->text != mine->text && mayRewrite_(*mine, found->path)) {
            found->text = mine->text;
            rewritten.push_back(*found);
        }
        if (!found || found->text != mine->text) {
            misplaced.insert(mine - draft_.sources.files.data());
            return Source{kind, mine->name, unsavedPath(mine->name), mine->text};
        }
        if (!found->shipped)
            linked.push_back(*found);
        return found;
    }

private:
    std::optional<Source> searchQuietly(Source::Kind kind, const Node& reference)
    {
        try {
            return FileShelf::search(kind, reference);
        } catch (const InputError&) {
            return std::nullopt; // A broken file has the name.
        }
    }

    std::string path_;
    const Draft& draft_;
    const MayRewrite& mayRewrite_;
};

} // namespace

std::string bundledDesign(const Design& design)
{
    Draft draft(design);
    writeSettings(draft, design);
    if (const TilesetChoice* choice = tilesetChoiceOf(design))
        setTileset(draft, *choice);
    appendMissing(draft, Address{} / "elsewhere", design.sources.outsideNames);
    std::set<std::size_t> inside;
    for (std::size_t file = 1; file < draft.sources.files.size(); ++file)
        inside.insert(file);
    moveAllInside(draft, inside);
    drawFloorsInside(draft, design, std::nullopt);
    if (hasLevelToPlace(design))
        drawLevelInside(draft, design);
    restoreDesign({{draft.sources.files.front()}}, {});
    return draft.sources.files.front().text;
}

ScenarioText scenarioTextFor(const Design& design, const std::string& path, const MayRewrite& mayRewrite)
{
    Draft draft(design);
    writeSettings(draft, design);
    if (const TilesetChoice* choice = tilesetChoiceOf(design))
        setTileset(draft, {pathFrom(folderOf(path), choice->path), choice->colours});
    const std::optional<Source> level =
        hasLevelToPlace(design) ? placeLevel(draft, design, path) : std::nullopt;
    // A file that only this saving has changed is not the user's edit of it.
    const MayRewrite isEdited = [&](const Source& source, const std::string& there) {
        return source.text == design.sources.find(idOf(source))->text && mayRewrite(source, there);
    };

    // Moving one file inside can change another, and changes where its own names are looked for.
    for (std::set<std::size_t> inside;;) {
        drawFloorsInside(draft, design, folderOf(path));
        Sources given{{{Source::Kind::Scenario, "", path, draft.sources.files.front().text}}};
        given.parsed = draft.sources.parsed;
        if (level)
            given.files.push_back(*level);
        TrialOpening trial(given, draft, isEdited);
        trial.read({});
        if (!trial.misplaced.empty()) {
            if (std::ranges::includes(inside, trial.misplaced))
                throw InputError({draft.sources.files[*trial.misplaced.begin()].path},
                                 "cannot be written inside the scenario");
            moveAllInside(draft, trial.misplaced);
            inside.merge(trial.misplaced);
            continue;
        }
        appendMissing(draft, Address{} / "elsewhere", trial.unknownNames);
        ScenarioText text{draft.sources.files.front().text, trial.linked, trial.rewritten};
        for (const std::size_t file : inside)
            text.inside.insert(idOf(draft.sources.files[file]));
        if (level)
            text.linked.push_back(*level);
        if (level && !isTaken(level->path))
            text.toWrite.push_back(*level);
        return text;
    }
}

} // namespace warren
