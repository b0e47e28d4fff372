#include "core/design/level_edit.h"

#include "core/analysis/layout.h"
#include "core/design/scenario_edits.h"
#include "core/engine/layers.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace warren {
namespace {

bool isAnEnd(const Object& object)
{
    return object.type == kStartType || object.type == kExitType;
}

Object movedBy(Object object, Point step)
{
    object.cell = object.cell + step;
    return object;
}

Paint paintNamed(const std::string& name, std::vector<Rect> areas, const Design& design)
{
    const std::optional<Surface> surface = design.surfaceNamed(name);
    return surface ? Paint{brushOf(surface->terrain), std::move(areas), surface->kind}
                   : Paint{name == "lock" ? Brush::Lock : Brush::Unlock, std::move(areas)};
}

} // namespace

FloorContents contentsOf(const World& world, const Design& design)
{
    const std::vector<Object> objects = objectsOf(world, design);
    return {world.floor,
            objects,
            !world[kLocks].empty(),
            {objects.begin(), objects.end() - std::ssize(world[kObjects])},
            world[kFurnishings] > 0 || std::ranges::any_of(world[kKinds].cells(), isStairs)};
}

LevelEdit::LevelEdit(Draft draft, const Design& design, FloorContents contents)
    : draft_(std::move(draft)), design_(design), staying_(std::move(contents))
{
}

template <class Wanted>
void LevelEdit::takeAll(Wanted wanted)
{
    std::ranges::copy_if(staying_.objects, std::back_inserter(gone_), wanted);
    std::erase_if(staying_.objects, wanted);
}

template <class Wanted>
void LevelEdit::paint(std::string_view name, const Clip& clip, Point corner, Wanted wanted)
{
    std::vector<Rect> areas = areasWhere(clip.boxAt(corner).within(design_.scenario.size), [&](Point cell) {
        const Clip::Cell& copied = clip.cells[cell - corner];
        return !copied.isLeftAlone && wanted(copied, cell);
    });
    if (!areas.empty())
        coats_.push_back({std::string(name), std::move(areas)});
}

void LevelEdit::take(const Object& object)
{
    const auto found = std::ranges::find(staying_.objects, object);
    if (found == staying_.objects.end())
        throw InputError(fmt::format("the {} is no longer there", object.type));
    gone_.push_back(object);
    staying_.objects.erase(found);
}

void LevelEdit::put(const Object& object)
{
    if (isAnEnd(object))
        takeAll([&](const Object& other) { return other.type == object.type; });
    if (std::ranges::any_of(staying_.objects, [&](const Object& other) {
            return other.cell == object.cell && other.type == object.type;
        }))
        throw InputError(fmt::format("that cell has its {} already", object.type));
    come_.push_back(object);
}

void LevelEdit::lift(const Clip& clip, Point corner, Rect spared)
{
    takeAll([&](const Object& object) { return isWithin(object, clip.boxAt(corner)); });
    const Size size = design_.scenario.size;
    const Rect inside{1, 1, size.width - 2, size.height - 2};
    paint(design_.scenario.floor(staying_.floor).start == Start::Open ? "floor" : "rock", clip, corner,
          [&](const Clip::Cell& copied, Point cell) {
              return !spared.contains(cell) &&
                     (inside.contains(cell) || copied.surface.terrain != Terrain::Bedrock);
          });
    paint("unlock", clip, corner,
          [&](const Clip::Cell& copied, Point cell) { return copied.isLocked && !spared.contains(cell); });
}

void LevelEdit::paste(const Clip& clip, Point corner)
{
    for (const Surface surface : clip.design->surfaces()) {
        const std::size_t coats = coats_.size();
        const std::string name(clip.design->nameOf(surface));
        paint(name, clip, corner, [&](const Clip::Cell& copied, Point) { return copied.surface == surface; });
        if (coats_.size() > coats && !design_.surfaceNamed(name))
            addFileByName(draft_, Source::Kind::Terrain, name);
    }
    paint("lock", clip, corner, [](const Clip::Cell& copied, Point) { return copied.isLocked; });
    if (staying_.hasLocks)
        paint("unlock", clip, corner, [](const Clip::Cell& copied, Point) { return !copied.isLocked; });

    takeAll([&](const Object& object) {
        return !isAnEnd(object) && isWithin(object, clip.boxAt(corner)) &&
               !clip.cells[object.cell - corner].isLeftAlone;
    });
    const auto hasAlready = [&](const Object& end) {
        return std::ranges::count(staying_.objects, end.type, &Object::type) > 0;
    };
    for (const Object& copied : clip.objects)
        if (const Object object = movedBy(copied, corner);
            isWithin(object, wholeOf(design_.scenario.size)) && !(isAnEnd(object) && hasAlready(object)))
            come_.push_back(object);
}

bool LevelEdit::isMarker(const Object& object) const
{
    return std::ranges::count(staying_.markers, object) > 0;
}

/// Whether the scenario's own marker of that name would be on this floor.
bool LevelEdit::isHomeOf(std::string_view marker) const
{
    return staying_.floor == homeOfMarker(marker, design_.scenario);
}

/// Leaves only the world's own objects to come and go.
void LevelEdit::reviseMarkers()
{
    std::set<std::string> lifted;
    std::erase_if(
        gone_, [&](const Object& object) { return isMarker(object) && lifted.insert(object.type).second; });
    std::set<std::string> set;
    std::erase_if(come_, [&](const Object& object) {
        if (staying_.endsAreInUse && isAnEnd(object)) {
            lifted.erase(object.type); // The object wins over it.
            return false;
        }
        if (!object.properties.empty() || !isHomeOf(object.type) ||
            !(isAnEnd(object) || lifted.contains(object.type)) || !set.insert(object.type).second)
            return false;
        setMarker(draft_, design_, {object.type, object.cell});
        return true;
    });
    for (const std::string& name : lifted) {
        if (set.contains(name))
            continue;
        if (isHomeOf(name))
            removeMarker(draft_, name);
        removeFloorMarker(draft_, staying_.floor, name);
    }
}

void LevelEdit::addObjectChanges(std::vector<Change>& changes) const
{
    std::map<std::string, std::set<std::pair<int, int>>> cleared; // By type.
    for (const Object& object : gone_)
        cleared[object.type].emplace(object.cell.x, object.cell.y);
    for (const auto& [type, cells] : cleared) {
        ObjectRemoval removal{type};
        removal.areas.reserve(cells.size());
        for (const auto& [x, y] : cells)
            removal.areas.push_back({x, y, 1, 1});
        changes.emplace_back(std::move(removal));
    }
    // A removal takes all of a type from its cell, so the others are put back.
    for (const Object& object : staying_.objects)
        if (const auto cells = cleared.find(object.type);
            cells != cleared.end() && cells->second.contains({object.cell.x, object.cell.y}) &&
            !isMarker(object))
            changes.emplace_back(ObjectPlacement{.object = object, .at = object.cell});
    std::ranges::transform(come_, std::back_inserter(changes), [](const Object& object) {
        return ObjectPlacement{.object = object, .at = object.cell};
    });
}

std::vector<Edit> LevelEdit::finish()
{
    reviseMarkers();
    std::vector<Edit> edits;
    const DesignPtr revised = draft_.sources == design_.sources ? nullptr : draft_.design();
    if (revised)
        edits.emplace_back(revised);
    std::vector<Change> changes;
    changes.reserve(coats_.size());
    for (Coat& coat : coats_)
        changes.emplace_back(paintNamed(coat.name, std::move(coat.areas), revised ? *revised : design_));
    addObjectChanges(changes);
    for (Change& change : changes) {
        floorOf(change) = design_.scenario.floorCount() > 1 ? staying_.floor + 1 : 0;
        edits.emplace_back(std::move(change));
    }
    return edits;
}

} // namespace warren
