// Changes values in a YAML text and leaves the rest of it as it was: comments, layout and line endings.
// Each change is read again to confirm it. One that cannot be made throws InputError, and changes nothing.
#pragma once

#include "core/yaml/layout.h"
#include "core/yaml/reading.h"

#include <map>
#include <string>

namespace warren {

Path parentOf(const Path& path);

class YamlText {
public:
    /// `path` is for messages.
    YamlText(std::string text, std::string path, std::shared_ptr<YamlCache> cache = {});

    std::string text() const;
    const Node& root() const { return root_; }

    /// Touches only the parts that differ, and makes any maps that lead to it. A new key goes where the key
    /// table has it.
    void set(const Path& path, const Node& value);
    /// Many cost little more than one, here and in insertEach().
    void setEach(const std::vector<std::pair<Path, Node>>& values);
    /// Does nothing if there is nothing there. An item of a list takes its comments with it.
    void remove(const Path& path);
    /// Takes these keys out of the whole file, and returns them with their comments as a file of their own.
    std::string cut(const std::vector<std::string>& keys);
    void renameKey(const Path& path, const std::string& key);

    /// A value that is missing or single becomes a list.
    void insertEach(const Path& list, int index, std::span<const Node> items);
    void insert(const Path& list, int index, const Node& item) { insertEach(list, index, {&item, 1}); }
    /// The same, for an item that is written as a file of its own would be, with comments.
    void insertText(const Path& list, int index, const std::string& yaml);
    /// Puts such texts, by index, in the place of items that are only names. Many cost little more than one.
    void expandNames(const Path& list, const std::map<int, std::string>& texts);
    /// An item of a list, written as a file of its own would be.
    std::string itemText(const Path& list, int index) const;
    /// `to` is the item's index afterwards.
    void move(const Path& list, int from, int to);

private:
    YamlLayout layout() const { return YamlLayout(body_); }
    Path plain(const Path& path) const;
    const Node& at(const Path& path) const;
    std::string withEndings(std::string_view lines) const;
    std::string spliced(TextSpan span, std::string_view lines) const;
    std::string replaced(const Path& path, const Node& value) const;
    std::string withoutItem(const Node& parent, int index) const;
    std::string withLines(const Node& list, int index, std::span<const Node> items) const;
    std::string withFlowItem(const Node& parent, int index, const std::string& item) const;
    void write(const Path& path, const Node& wanted);
    void merge(const Path& path, const Node& value);
    void addKey(const Path& map, const Node& entry);
    bool take(std::string body, const Node& expected);
    void commit(std::string body, const Path& path, const Node& value);

    std::string path_;
    std::shared_ptr<YamlCache> cache_;
    std::string mark_; // The byte order mark, if any.
    std::string body_;
    std::string ending_ = "\n";
    bool returnsOnly_ = false; // Lines end in \r alone.
    bool lacksEnding_ = false; // The last line has no ending.
    Node root_;
};

} // namespace warren
