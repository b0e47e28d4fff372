// A word of the rule language, described once: how it is written, what it touches, and what it does. Loading,
// the reach check, the schema, the engine, the editor and the inspector all read this. The words are in
// core/words.
#pragma once

#include "core/language/design.h"
#include "core/language/keys.h"

namespace warren {

class Compiler;
struct Step;
struct Subject;
struct Turn;

/// What a word reads or writes, as bits.
struct Access {
    enum Bit : unsigned {
        Cells = 1,     // Single cells: for its things, or in the layer that is its `state`.
        Area = 2,      // A whole square of cells.
        Sight = 4,     // What can be seen there, or whether it can be seen itself.
        Occupants = 8, // Which of its things stands on a cell.
        Self = 16,     // The state of the one that it is about.
        Luck = 32,
        Shared = 64, // A client's state, which is not local.
        Terrain = 128,
        Prey = 256, // It eats.
        Life = 512, // It ends its own.
    };
};

/// The cell that an action works on, if it is given neither a cell nor a target.
enum class Home {
    Own,
    Ahead,
    Birthplace, // Its own, or a free side for a solid child.
};

enum class Motion {
    None,
    ToCell, // To the cell that it works on.
    Step,   // To a side that it chooses.
    Turn,   // By `amount` quarter turns if that is below 4, and otherwise as chance or the target has it.
};

enum class Makes {
    Nothing,
    Named,     // One of the clause's species.
    Carried,   // One of any species.
    Successor, // It becomes the clause's species.
};

/// A bit for each way that a rule or pattern may be tried: quarter turns, plus kMirrored.
using Variants = std::uint8_t;

/// Tries a test on the one whose turn it is, picks the turn's target, or does an action if it can. Then it
/// runs the step that is to follow: see `runStep`.
using StepFunction = void (*)(Turn&, const Step&);

struct TestFunctions {
    StepFunction run = nullptr;
    bool (*holds)(const Turn&, const Step&, const Subject&) = nullptr;
    /// Those of the variants in which it holds.
    Variants (*holdsIn)(const Turn&, const Step&, const Subject&, Variants) = nullptr;
};

struct TargetFunctions {
    StepFunction run = nullptr;
    bool (*pick)(Turn&, const Step&) = nullptr;
};

struct ActionFunctions {
    StepFunction run = nullptr;
    bool (*can)(const Turn&, const Step&) = nullptr;
    bool (*perform)(Turn&, const Step&) = nullptr; // `run` without what follows. Numbers that vary need it.
    StepFunction runInPlace = run;                 // These two are `run` for its own cell and for the target.
    StepFunction runAtTarget = run;
};

struct Meaning {
    unsigned reads = 0; // These two are of Access.
    unsigned writes = 0;
    Home home = Home::Own;
    Motion motion = Motion::None;
    Makes makes = Makes::Nothing;
    std::optional<Terrain> lays;
    bool stows = false;     // What it makes its creature carry keeps its inherited traits.
    bool picksSide = false; // A target that, unless its flag is set, leaves in the turn which side it is on.
    bool negates = false;   // It holds where the tests inside it do not.
    /// How far past its cell it looks or reaches. Without this, its `within`.
    int (*radius)(const Clause&, const Design&) = nullptr;

    /// The state that a design needs for it.
    Column (*column)(const Clause&) = nullptr;
    const Declaration* state = nullptr;
    const Declaration* plantState = state; // If a plant needs another.

    /// The defaults and checks that depend on more than one key. Species have only their identity by then.
    void (*finish)(Clause&, const Node&, const Design&) = nullptr;
    /// Adds to what every word is compiled to.
    void (*prepare)(Step&, Compiler&) = nullptr;

    TestFunctions test;
    TargetFunctions target;
    ActionFunctions action;
    ActionFunctions plantAction; // If a plant does it in another way.
};

struct Word : Form, Meaning {};

/// The words that a value of this type is made of: Tests, Target, Actions or Changes. None for other types.
/// It is defined in core/registry, which alone knows them all.
std::span<const Word> wordsOf(Type type);

/// These give null if there is none.
const Word* wordNamed(std::string_view name, Type type);
const Word* wordOf(const Node& node, Type type);

/// The words for changes, which a scenario makes and no rule.
std::vector<Word> changeWords();

/// Where an action works.
struct Aim {
    enum class Kind : std::uint8_t { InPlace, Offset, Target, FreeSide };

    Kind kind = Kind::Offset;
    Offset offset;
};

Offset offsetOf(Home home);
Aim aimOf(const Clause& action, const Rule& rule, const Design& design);

int radiusOf(const Clause& clause, const Design& design);

/// Whether a number that its word takes in the world's units has to be worked out for each use.
bool varies(const Clause& clause);

/// What a test and those inside it read.
unsigned readsOf(const Clause& test);

/// What the actions of a rule write.
unsigned writesOf(const Rule& rule);

/// What the rules of a species that are turned on write.
unsigned writesOf(const Species& species);

/// How far the habitat of this plant reaches, or with kNoSpecies the widest of all. For `radius`.
int habitatReachOf(const Design& design, SpeciesId plant);

} // namespace warren
