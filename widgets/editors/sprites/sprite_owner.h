// Whatever can have a sprite in a design, and where that is written.
#pragma once

#include "core/design/draft.h"

namespace warren {

/// A species, one of its states, or a kind of terrain.
struct SpriteOwner {
    std::string name;
    std::string state;
    SpeciesId species = kNoSpecies; // None for terrain.
    LookId lookId = kNoSpecies;
    Surface surface; // Only for terrain.
    Look look;       // A state without a sprite has its species'.

    bool isTerrain() const { return species == kNoSpecies; }
    bool hasNameOf(const SpriteOwner& other) const
    {
        return name == other.name && state == other.state && isTerrain() == other.isTerrain();
    }
};

/// Each species followed by its states, and then the kinds of terrain.
std::vector<SpriteOwner> spriteOwnersOf(const Design& design);

/// Of its `sprite`, whether or not that is written. Throws InputError.
Address spriteAddress(const Draft& draft, const SpriteOwner& owner);

/// Changes only the frames and colours that differ. Throws InputError.
void writeSprite(Draft& draft, const SpriteOwner& owner, const Sprite& sprite);

} // namespace warren
