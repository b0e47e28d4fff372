// Finds the files that a design names: among its own texts, then beside the file that asks or the scenario,
// then in the library.
#pragma once

#include "core/rules/cast.h"

#include <deque>
#include <optional>

namespace warren {

class FileShelf : public Shelf {
public:
    enum class Search { GivenOnly, Everywhere };

    /// The first of the given files is the scenario.
    FileShelf(const Sources& given, Search search);

    const Node& scenario() const { return used_.front().root; }
    /// The files and outside names that were asked for.
    Sources used() const;
    /// The file that a node is written in.
    const Source& sourceOf(const Node& node) const;

    const Node& fetch(Source::Kind kind, const Node& reference,
                      const std::vector<std::string>& inPlay) override;
    Level level(const Node& reference) override;
    bool knows(const std::string& name) override;

private:
    struct Parsed {
        Source source;
        Node root;
    };

    const Node& use(Source source);
    const Source* given(Source::Kind kind, const std::string& name) const;
    std::vector<std::string> foldersFor(const Node& reference) const;
    std::optional<Source> beside(Source::Kind kind, const Node& reference) const;
    const std::vector<Source>& neighbours();

    const Sources& given_;
    bool searches_;
    std::deque<Parsed> used_;
    std::set<std::string> outsideNames_;
    std::optional<std::vector<Source>> neighbours_;
};

constexpr std::array<std::string_view, 4> kYamlExtensions{".yaml", ".yml", ".YAML", ".YML"};

/// Whether a shipped file has this species, tag or mark.
bool libraryKnows(const std::string& name);

/// Whether a reference is a path to a YAML file, and not a name.
bool isYamlPath(std::string_view reference);

/// "species", "rule group" and so on.
std::string_view kindName(Source::Kind kind);

} // namespace warren
