#include "widgets/editors/sprites/sprite_owner.h"

#include "core/language/sprite_text.h"

namespace warren {
namespace {

/// Within braces a frame is one long string. Those that fit on a line have no comments in them to lose, so
/// they are written again with a line for each key.
void openBracesAround(Draft& draft, const Address& sprite)
{
    Address outer = sprite;
    while (!outer.path.empty() && draft[outer.parent()].flow)
        outer = outer.parent();
    const Node whole = draft[outer];
    if (!whole.flow || outer.path.empty() ||
        pathTo(whole, [&](const Node& part) { return part.spot.line != whole.spot.line; }))
        return;
    draft.set(outer, whole.isMap() ? Node::map() : Node::list());
    draft.set(outer, whole);
}

} // namespace

std::vector<SpriteOwner> spriteOwnersOf(const Design& design)
{
    std::vector<SpriteOwner> owners;
    for (const SpeciesId id : design.listed) {
        const Species& species = design.species[id];
        owners.push_back({species.name, {}, id, id, {}, species.look});
        for (const SpeciesState& state : species.states)
            owners.push_back({species.name, state.name, id, state.lookId, {}, state.look});
    }
    for (const Surface surface : design.surfaces())
        if (surface.kind != kPlain && surface.kind != kAnyKind)
            owners.push_back({.name = design.terrains[surface.kind].name,
                              .surface = surface,
                              .look = design.terrains[surface.kind].look});
    return owners;
}

Address spriteAddress(const Draft& draft, const SpriteOwner& owner)
{
    const std::optional<Address> file =
        draft.find(owner.isTerrain() ? Source::Kind::Terrain : Source::Kind::Species, owner.name);
    if (!file)
        throw InputError("'" + owner.name + "' is written in none of the design's files");
    return (owner.state.empty() ? *file : *file / "states" / owner.state) / "sprite";
}

void writeSprite(Draft& draft, const SpriteOwner& owner, const Sprite& sprite)
{
    const Address address = spriteAddress(draft, owner);
    draft.set(address, spriteNode(sprite, draft[address]));
    openBracesAround(draft, address);
}

} // namespace warren
