// A YAML file as a plain tree that remembers where everything was written.
#pragma once

#include "core/io/input_error.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace warren {

struct Node {
    enum class Shape : std::uint8_t { Empty, Scalar, List, Map };

    /// The offset is in bytes from 0; lines and columns count from 1.
    struct Spot {
        int offset = 0;
        int line = 0;
        int column = 0;
    };

    Shape shape = Shape::Empty;
    bool flow = false; // Written in brackets or braces.
    bool quoted = false;
    int indent = 0; // Of the lines of a scalar under |, which start below its spot. 0 for any other.
    std::string text;
    std::vector<Node> items;
    std::string key; // For an item of a map.
    Spot spot;
    Spot keySpot;
    std::shared_ptr<const std::string> file;

    static Node scalar(std::string text);
    static Node list(std::vector<Node> items = {});
    static Node map(std::vector<Node> items = {});
    /// A copy to put in a map.
    Node keyed(std::string name) const;

    bool isEmpty() const { return shape == Shape::Empty; }
    bool isScalar() const { return shape == Shape::Scalar; }
    bool isList() const { return shape == Shape::List; }
    bool isMap() const { return shape == Shape::Map; }

    /// Null unless this is a map with that key.
    const Node* find(std::string_view name) const;
    /// An empty node in place of null.
    const Node& operator[](std::string_view name) const;
    /// A list's items. Any other value counts as a list of one, and an empty one as a list of none.
    std::span<const Node> each() const;

    Place place() const;
    [[noreturn]] void fail(std::string cause) const;
    [[noreturn]] void failAtKey(std::string cause) const;

    /// Compares what the values say, whatever their place, layout, order of keys and own key.
    bool operator==(const Node& other) const;
};

/// A key of a map, or an index into each().
using PathStep = std::variant<std::string, int>;
using Path = std::vector<PathStep>;

Path operator/(Path path, PathStep step);

/// Null if nothing is written there.
const Node* findAt(const Node& root, const Path& path);

/// The first, outermost node that is wanted.
std::optional<Path> pathTo(const Node& root, const std::function<bool(const Node&)>& wanted);

} // namespace warren
