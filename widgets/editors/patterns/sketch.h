// A rule as a drawing around the creature: its pattern, the cells that it changes and the areas it counts.
#pragma once

#include "core/language/mapping.h"
#include "core/language/word.h"

#include <map>
#include <vector>

namespace warren {

constexpr char kAnySign = '?';
constexpr char kSelfSign = '@';

struct Sketch {
    struct Sign {
        Offset cell;
        char sign = kAnySign;

        bool operator==(const Sign&) const = default;
    };
    /// An action that lays terrain or moves, at the cell that it reaches after the moves and turns before it.
    struct Act {
        Offset cell;
        const Word* word = nullptr;
        int index = 0;           // Among the rule's actions.
        std::uint32_t color = 0; // Opaque, for an action that names its terrain.
    };
    /// A cell of a picture that it draws.
    struct Patch {
        Offset cell;
        std::uint32_t color = 0;
    };
    struct Count {
        Offset centre;
        int within = 1;
        bool sides = false;
        std::string limits; // Such as "floor ≥ 6".
    };

    std::vector<Sign> signs; // Without the creature's own cell and those that may hold anything.
    std::vector<Act> acts;
    std::vector<Patch> patches;
    std::vector<Count> counts;
    std::map<char, std::uint32_t> colors; // Of the signs that stand for one kind of terrain.
    bool rotate = false;
    bool mirror = false;

    char signAt(Offset cell) const;
    /// Whether the pattern could take in this cell and stay within its greatest size.
    bool hasRoomFor(Offset cell) const;
    /// Does nothing to the creature's own cell, or where there is no room.
    void paint(Offset cell, char sign);
    /// How far the signs and acts lie from the creature; with them the pictures; and the counted areas too.
    int reach() const;
    int reachOfPatches() const;
    int reachOfCounts() const;
};

inline bool isMove(const Word* word)
{
    return word->motion == Motion::ToCell;
}

/// One of the ways round in which a rule is tried.
struct Variant {
    Facing facing = 0;
    bool mirrored = false;
};

/// Leaves out mirror images that look like one of the others.
std::vector<Variant> variantsOf(const Sketch& sketch);

/// `holder` is a rule or a pattern test that has been read without error.
Sketch sketchOf(const Node& holder, const Scope& scope);

/// The holder with the sketch's signs as its pattern.
Node withPattern(Node holder, const Sketch& sketch);

/// A flag that is off is left out.
Node withFlag(Node holder, const std::string& key, bool on);

/// Adds a dig, fill, door or move on a cell, or takes it away if it is there. A cell is changed in one way
/// only, and a new move takes the place of the first.
Node withActToggled(Node rule, const Word* word, Offset cell, const Scope& scope);

/// By its name, if it has one.
Node offsetNode(Offset offset);

} // namespace warren
