#include "widgets/map/look_tool.h"

#include "widgets/document/document.h"
#include "widgets/map/map_view.h"

namespace warren {
namespace {

/// Creatures are small and keep moving, so a click that is this many pixels off still takes one.
constexpr double kClickReach = 7;

int squaredLength(Point step)
{
    return step.x * step.x + step.y * step.y;
}

/// A spot has a look, which may be that of a state.
SpeciesId speciesOfLook(const Design& design, LookId look)
{
    for (const SpeciesId id : design.listed)
        if (std::ranges::count(design.species[id].states, look, &SpeciesState::lookId) > 0)
            return id;
    return look;
}

/// The nearest cell in which the scene shows a creature.
std::optional<Point> creatureNear(const Scene& scene, Point cell, int reach)
{
    std::optional<Point> nearest;
    forEachCell({cell.x - reach, cell.y - reach, 2 * reach + 1, 2 * reach + 1}, [&](Point other) {
        const Spot* spot = scene.spotAt(other);
        if (spot && spot->creature != kNoSpecies &&
            (!nearest || squaredLength(other - cell) < squaredLength(*nearest - cell)))
            nearest = other;
    });
    return nearest;
}

CreatureId nearestOf(const World& world, SpeciesId species, Point cell)
{
    CreatureId nearest = 0;
    int least = std::numeric_limits<int>::max();
    forEachCreature(world, [&](SpeciesId its, const Creature& creature) {
        if (its == species && squaredLength(cell - creature.cell) < least) {
            least = squaredLength(cell - creature.cell);
            nearest = creature.id;
        }
    });
    return nearest;
}

/// The rule that is being edited stays selected for as long as its species does.
void choose(Document& document, Selection selection)
{
    if (selection.species == document.selection().species)
        selection.rule = document.selection().rule;
    document.select(selection);
}

} // namespace

bool LookTool::press(MapView& /*map*/, const Pointer& pointer)
{
    corner_ = pointer.cell;
    return pointer.button == Qt::LeftButton && pointer.modifiers & Qt::ShiftModifier;
}

void LookTool::drag(MapView& map, const Pointer& pointer)
{
    const auto [left, right] = std::minmax(corner_.x, pointer.cell.x);
    const auto [top, bottom] = std::minmax(corner_.y, pointer.cell.y);
    const Rect area =
        Rect{left, top, right - left + 1, bottom - top + 1}.within(map.document().frame()->size);
    Selection selection = map.document().selection();
    selection.area = area.width > 0 && area.height > 0 ? std::optional(area) : std::nullopt;
    map.document().select(selection);
}

void LookTool::click(MapView& map, const Pointer& pointer)
{
    Document& document = map.document();
    const ScenePtr& scene = map.scene();
    const Spot* spot = scene ? scene->spotAt(pointer.cell) : nullptr;
    const SpeciesId chosen = document.selection().species;
    if (!spot) {
        choose(document, {.species = chosen});
        return;
    }
    const auto cell = creatureNear(*scene, pointer.cell, static_cast<int>(kClickReach / map.camera().zoom));
    // The right button looks under a creature, at the cell and its plant.
    if (!cell || pointer.button == Qt::RightButton) {
        choose(document,
               {.species = spot->plant != kNoSpecies ? speciesOfLook(*scene->design, spot->plant) : chosen,
                .cell = pointer.cell});
        return;
    }
    const SpeciesId species = speciesOfLook(*scene->design, scene->spotAt(*cell)->creature);
    if (const auto seen = std::ranges::find(scene->creatures, *cell, &Sighting::cell);
        seen != scene->creatures.end())
        choose(document, {species, seen->id, cell});
    else
        document.ask(
            this, [=](History& history) { return nearestOf(history.simulation().world(), species, *cell); },
            [&document, species, cell](CreatureId id) { choose(document, {species, id, cell}); });
}

} // namespace warren
