// Gathers the species, rule groups and parts that a scenario needs, before any of their rules is read.
#pragma once

#include "core/language/design.h"
#include "core/language/keys.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace warren {

struct DrawnLevel;

/// Where the files of a design come from. The nodes that it gives live as long as it does.
class Shelf {
public:
    virtual ~Shelf() = default;

    /// The file that a name or path refers to. Throws at the reference if there is none; `inPlay` are further
    /// names to suggest.
    virtual const Node& fetch(Source::Kind kind, const Node& reference,
                              const std::vector<std::string>& inPlay) = 0;
    /// Whether there is such a file.
    virtual bool has(Source::Kind kind, const Node& reference) = 0;
    /// Floors from different folders may mean different files by one name. Throws if this is not the one in
    /// use.
    virtual void checkIsNoNamesake(Source::Kind kind, const Node& reference) const = 0;
    /// The level that a path refers to, or that is drawn in the value, in the signs of the design so far.
    virtual DrawnLevel level(const Node& reference, const Design& design) = 0;
    /// Whether some file outside the design has this species, tag or mark.
    virtual bool knows(const std::string& name) = 0;
};

/// A rule in the order in which a species tries it.
struct SplicedRule {
    const Node* node = nullptr;
    std::string group;
    bool disabled = false;               // By a `use` that leads to it.
    int item = 0;                        // The item of the species' own `rules` that it is or comes from.
    std::vector<const Node*> conditions; // The `if` of each `use` that leads to it.
};

struct Member {
    std::string name;
    const Node* node = nullptr;
    std::vector<SplicedRule> rules;
    std::vector<const Node*> groups; // All that it uses, in order.
};

/// One floor of a dungeon.
struct CastFloor {
    std::string title;
    const Node* scenario = nullptr;
    std::vector<const Node*> parts;
    std::set<std::string> species; // Those that it or the dungeon lists or releases.
};

struct Cast {
    const Node* scenario = nullptr;
    std::vector<const Node*> parts;
    std::vector<Member> members; // In the order of turns.
    std::map<std::string, const Node*> groups;
    std::vector<const Node*> marks; // Where each is first laid.
    std::vector<CastFloor> floors;
    std::vector<const Node*> terrains;
    std::vector<const Node*> vaults;
    std::map<std::string, const Node*> vaultsByReference;

    /// The scenario and its parts, and then each floor and its parts.
    std::vector<const Node*> holders() const;
};

Cast gatherCast(const Node& scenario, Shelf& shelf);

const Form& formOfFile(Source::Kind kind);

/// The key under which a scenario lists such files.
const char* listKeyOf(Source::Kind kind);

/// A floor's file is a scenario's.
constexpr Source::Kind writtenAs(Source::Kind kind)
{
    return kind == Source::Kind::Floor ? Source::Kind::Scenario : kind;
}

/// The kind of file that a tree is, if its keys tell.
std::optional<Source::Kind> kindOf(const Node& root);

} // namespace warren
