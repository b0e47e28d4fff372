// Walks a file's tree by the key table, to find what it refers to. It passes over anything malformed.
#pragma once

#include "core/language/keys.h"

#include <functional>

namespace warren {

using ValueVisitor = std::function<void(const Key& key, const Node& value)>;

/// Visits every written value of a form, however deep, but not those of files written inside a scenario.
void forEachValue(const Node& node, const Form& form, const ValueVisitor& visit);

/// The form of the map at a path in a file of any kind, or null.
const Form* formAt(const Node& root, const Path& path);

/// The form of one item of a key's value, or null.
const Form* formOfItem(const Key& key, const Node& item);

/// The form of an item under `rules`.
const Form& formOfRule(const Node& item);

} // namespace warren
