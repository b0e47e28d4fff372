// Which tests, targets, actions or changes make sense in a place, and in which groups. It all follows from
// the words' descriptors.
#pragma once

#include "widgets/editors/forms/design_editor.h"

namespace warren {

struct WordOffer {
    const Word* word = nullptr;
    QString group; // Empty for targets and changes, which are few.
    QString help;  // The first sentence of its first key's.
    QString lack;  // What has to be done before it can be added, if anything.
};

/// For the list at an address, group by group.
std::vector<WordOffer> wordOffersFor(const DesignEditor& editor, Type type, const Address& list);

} // namespace warren
