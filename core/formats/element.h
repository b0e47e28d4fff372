// XML and JSON, read into one kind of tree.
#pragma once

#include "core/io/input_error.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// In JSON, an object or an array is an element that is named by its key, and so is each item of an array. An
/// object's plain values are its attributes. An array's strings are children with text, and its numbers are
/// its own text, each followed by a comma.
struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string types; // In JSON, a letter for each attribute: t for text, n for a number, f for a flag.
    std::string text;
    std::vector<Element> children;
    int line = 0;
    int column = 0;
    /// Of all the elements that a Consumer has taken, in their order, the span that lay inside this one.
    std::size_t firstTaken = 0;
    std::size_t endTaken = 0;

    /// Null if there is no such attribute.
    const std::string* find(std::string_view attribute) const;
    /// Empty in place of null.
    const std::string& operator[](std::string_view attribute) const;
    /// The first with this name, or an empty element.
    const Element& child(std::string_view childName) const;
};

enum class ElementUse { Keep, Take, Drop };

/// Sees each element as it ends. What it takes or drops is not kept, so millions of them need little memory.
using Consumer = std::function<ElementUse(Element& parent, const Element& element)>;

/// The text is UTF-8. These throw an InputError with its place in `path`.
Element parseXml(std::string_view text, const std::string& path, const Consumer& consumer = {});
/// The same with all white space, and with each comment as an element named kComment.
Element parseXmlVerbatim(std::string_view text, const std::string& path, const Consumer& consumer);
constexpr std::string_view kComment = "!--";
Element parseJson(std::string_view text, const std::string& path, const Consumer& consumer = {});

/// With its quotes.
std::string jsonString(std::string_view text);
std::string xmlString(std::string_view text);

/// A JSON array on one line.
std::string jsonStrings(const std::vector<std::string>& texts);

/// A JSON array with an item on each line.
std::string jsonLines(const std::vector<std::string>& items, int indent);

/// A number, or its digits in quotes from 2^63 up, where many readers would overflow.
std::string jsonSeed(std::uint64_t seed);

} // namespace warren
