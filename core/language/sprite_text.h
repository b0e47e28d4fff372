// A sprite as it is written in YAML: one frame's rows, or a map with frames and a palette.
#pragma once

#include "core/language/look.h"
#include "core/language/node.h"

namespace warren {

/// Throws InputError, at the very row or sign that is wrong if the rows stand under a |.
Sprite spriteOf(const Node& node);

/// Only rows where those say all, unless it is to replace a map, which may have comments to keep.
Node spriteNode(const Sprite& sprite, const Node& replaced = {});

} // namespace warren
