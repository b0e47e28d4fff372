// Writes a Node as YAML in the style of the shipped files. Lines end in \n, and the last has no ending.
#pragma once

#include "core/language/node.h"

#include <string>

namespace warren {

/// On one line, safe inside brackets and braces.
std::string flowYaml(const Node& value);

/// What follows a key's colon, or a list's dash, that stands `indent` spaces in.
std::string yamlAfterKey(const Node& value, int indent);
std::string yamlAfterDash(const Node& value, int indent);

/// A whole file.
std::string documentYaml(const Node& value);

/// The shortest text that reads back as this number.
Node numberNode(double number);

} // namespace warren
