// A design that is being edited. Change its texts by address, then read it again as a new revision:
//
//     Draft draft(*design);
//     draft.set(draft.rule(design->species[id].rules[2]) / "chance", Node::scalar("0.5"));
//     DesignPtr revised = draft.design();
//
// Everything here throws InputError.
#pragma once

#include "core/language/design.h"
#include "core/language/keys.h"
#include "core/yaml/edits.h"

#include <functional>
#include <map>

namespace warren {

/// A value in one of a design's files. The default is the whole scenario.
struct Address {
    std::size_t file = 0;
    Path path;

    bool operator==(const Address&) const = default;
    Address operator/(PathStep step) const { return {file, path / std::move(step)}; }
    Address parent() const { return {file, parentOf(path)}; }
};

inline constexpr std::array<Source::Kind, 7> kYamlKinds{
    Source::Kind::Scenario, Source::Kind::Floor,   Source::Kind::Part, Source::Kind::Species,
    Source::Kind::Group,    Source::Kind::Terrain, Source::Kind::Vault};

class Draft {
public:
    explicit Draft(const Design& design);

    Sources sources;
    Settings settings;
    Roster roster;
    std::string folder; // Where the scenario has been saved, if its own path may say otherwise.

    DesignPtr design() const;

    /// As it is written, or an empty node. It lives until its file is changed.
    const Node& operator[](const Address& address) const;
    /// Every file of a kind, whether it stands alone or is written inside another.
    std::vector<Address> all(Source::Kind kind) const;
    /// By the name that it gives itself.
    std::optional<Address> find(Source::Kind kind, std::string_view name) const;
    Address species(std::string_view name) const;
    /// A species, or with no name the scenario.
    Address ownerOf(std::string_view name) const { return name.empty() ? Address{} : species(name); }
    /// The rule group that a `use` refers to.
    std::optional<Address> group(std::string_view reference) const;
    /// In its species or its group. Ask before changing that file: a rule is known by its place.
    Address rule(const Rule& rule) const;
    /// Every value in the design whose key is wanted.
    std::vector<Address> values(const std::function<bool(const Key&)>& wanted) const;

    /// These do what YamlText's do. A shipped file becomes the user's own copy.
    void set(const Address& address, const Node& value);
    void setEach(const std::vector<std::pair<Address, Node>>& values);
    void remove(const Address& address);
    void renameKey(const Address& address, const std::string& key);
    void insert(const Address& list, int index, const Node& item);
    void append(const Address& list, const Node& item);
    void appendEach(const Address& list, std::span<const Node> items);
    void insertText(const Address& list, int index, const std::string& yaml);
    void expandNames(const Address& list, const std::map<int, std::string>& texts);
    void move(const Address& list, int from, int to);
    void setText(std::size_t file, std::string text);
    /// A whole file or an item of a list, with its comments.
    std::string textAt(const Address& address) const;

    /// Writes it wherever its present value comes from: the scenario's `set`, or else its owner.
    void setTrait(const std::string& species, const Trait& trait, double value);

private:
    struct Parsed {
        std::string text;
        YamlText yaml;
    };

    const YamlText& yaml(std::size_t file) const;
    void edit(std::size_t file, const std::function<void(YamlText&)>& change);

    mutable std::map<std::size_t, Parsed> parsed_;
};

/// A revision with these values written into its texts.
DesignPtr withTraitValues(const Design& design, std::span<const TraitValue> values);

/// What messages call a file that is on no disk yet.
std::string unsavedPath(const std::string& name);

} // namespace warren
