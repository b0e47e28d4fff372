// Adds, renames, removes and imports the species of a design. Everything here throws InputError.
#pragma once

#include "core/design/draft.h"

#include <map>
#include <string>
#include <vector>

namespace warren {

/// `wanted`, or that with a number, so that nothing in the design has the name.
std::string freeName(const Draft& draft, const std::string& wanted);

/// Adds a species file under this name. Its references to itself follow.
void addSpecies(Draft& draft, const std::string& text, const std::string& name);

/// References follow, and it keeps its id.
void renameSpecies(Draft& draft, const std::string& from, const std::string& to);

/// Its releases go with it, and rules that look for it find nothing. Refused while a rule makes it.
void removeSpecies(Draft& draft, const std::string& name);

/// A species or rule group that two designs both have, and write differently.
struct Clash {
    Source::Kind kind = Source::Kind::Species;
    std::string name;

    auto operator<=>(const Clash&) const = default;
};

enum class Resolution { KeepBoth, KeepMine, TakeTheirs };

std::vector<Clash> clashesBetween(const Design& mine, const Design& theirs);

/// Brings in every species of another design with its rule groups, and returns the names of those that are
/// new. A clash that is not resolved keeps both.
std::vector<std::string> importSpecies(Draft& draft, const Design& theirs,
                                       const std::map<Clash, Resolution>& resolutions = {});

/// Names the species that only rules or releases bring in at the end of the last list, in their order.
void listEverySpecies(Draft& draft);

/// The items of lists that name a file.
std::vector<Address> listingsOf(const Draft& draft, std::size_t file);

/// Makes every `use` of one name a use of another.
void redirectUses(Draft& draft, const std::string& from, const std::string& to);

/// Whether a name can be a file's, on any system, in the folder that it is asked for in.
bool isFileName(std::string_view name);

} // namespace warren
