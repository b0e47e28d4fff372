// Reads YAML into a Node tree, and refuses whatever YAML allows that would lose or multiply what was written.
#pragma once

#include "core/io/text.h"
#include "core/language/node.h"

#include <map>
#include <mutex>
#include <string>

namespace warren {

constexpr int kMaxYamlBytes = 2 << 20;

/// The text of a YAML file, in UTF-8 whatever form of Unicode it was saved in.
std::string readYamlFile(const std::string& path);

/// `path` is for messages. Throws InputError.
Node parseYaml(const std::string& text, const std::string& path);

/// Keeps the last tree of each path. Every edit reads a whole design again, and copying a tree takes a
/// fraction of the time of parsing it. Threads may share one.
class YamlCache {
public:
    Node parse(const std::string& text, const std::string& path);

private:
    struct Parsed {
        std::string text;
        Node root;
    };

    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const Parsed>> lastByPath_;
};

/// The offset just past the quote that closes the one at `open`, or npos.
std::size_t endOfQuoted(std::string_view text, std::size_t open);

} // namespace warren
