// Makes and changes the kinds of terrain and the vaults of a design. Everything here throws InputError.
#pragma once

#include "core/design/draft.h"

namespace warren {

/// One that no terrain has and that a legend may use, apart from `taken`. It tries those of `wanted` first.
char freeSign(const Design& design, std::string_view wanted, std::string_view taken = {});

/// Writes a new terrain, vault or floor into a list. Returns its name.
std::string addBlank(Draft& draft, const Design& design, Source::Kind kind, const Address& list);

/// References follow, and the cells of a terrain keep it.
void renameScenery(Draft& draft, Source::Kind kind, const Address& file, const std::string& to);

/// Pictures and a drawn level keep their meaning. With no sign it gets the first letter of its name.
void changeSign(Draft& draft, const Address& terrain, const Node& sign);

/// What an item of a list of files stands for: itself, or the file that it names.
std::optional<Address> listedFile(const Draft& draft, Source::Kind kind, const Address& item);

} // namespace warren
