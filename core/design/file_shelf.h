// Finds the files that a design names: among its own texts, then beside the file that asks or the scenario,
// then in the library.
#pragma once

#include "core/language/reading/cast.h"

#include <deque>
#include <optional>

namespace warren {

class FileShelf : public Shelf {
public:
    enum class Search { GivenOnly, Everywhere };

    /// The first of the given files is the scenario. It lies in `folder`, or else where its path says.
    FileShelf(const Sources& given, Search search, std::string folder = {});

    /// The design of these files, and of those that they name. Call it once.
    DesignPtr read(const Settings& settings, const Roster& roster = {}, bool openTraits = false);

    const Node& fetch(Source::Kind kind, const Node& reference,
                      const std::vector<std::string>& inPlay) override;
    bool has(Source::Kind kind, const Node& reference) override;
    void checkIsNoNamesake(Source::Kind kind, const Node& reference) const override;
    DrawnLevel level(const Node& reference, const Design& design) override;
    bool knows(const std::string& name) override;

protected:
    /// A file that was not given.
    virtual std::optional<Source> search(Source::Kind kind, const Node& reference);

private:
    struct Parsed {
        Source source;
        Node root;
    };

    /// The file that a node is written in.
    const Source& sourceOf(const Node& node) const;
    const Node& use(Source source);
    std::vector<std::string> foldersFor(const Node& reference) const;
    std::optional<Source> beside(Source::Kind kind, const Node& reference) const;
    const std::vector<Source>& neighbours();

    const Sources& given_;
    bool searches_;
    std::string folder_;
    std::shared_ptr<YamlCache> cache_;
    Warnings warnings_;
    std::deque<Parsed> used_;
    std::set<std::string> outsideNames_;
    std::optional<std::vector<Source>> neighbours_;
};

constexpr std::array<std::string_view, 4> kYamlExtensions{".yaml", ".yml", ".YAML", ".YML"};

/// Whether a species or rule group has this name or tag, or lays this mark.
bool introduces(const Source& source, const std::string& name);

/// Whether a reference is a path to a YAML file, and not a name.
bool isYamlPath(std::string_view reference);

/// "species", "rule group" and so on.
std::string_view kindName(Source::Kind kind);

} // namespace warren
