#include "core/yaml/edits.h"

#include "core/language/visit.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"

#include <algorithm>

namespace warren {
namespace {

int indexIn(const Node& parent, const Node& item)
{
    return static_cast<int>(&item - parent.items.data());
}

/// Scalars that are to change where they stand, and the tree that the text should then read as.
struct ScalarChanges {
    YamlLayout layout;
    Node root;
    std::map<std::size_t, std::pair<std::size_t, std::string>> byOffset; // The old end and the new text.

    void gather(Node& old, const Node& value, bool inFlow)
    {
        if (old.isMap() && value.isMap()) {
            for (Node& item : old.items)
                gather(item, value[item.key], old.flow);
        } else if (old.isList() && value.isList() && old.items.size() == value.items.size()) {
            for (std::size_t index = 0; index < old.items.size(); ++index)
                gather(old.items[index], value.items[index], old.flow);
        } else if (old.isScalar() && value.isScalar() && old != value && !layout.isRows(old) &&
                   value.text.find('\n') == std::string::npos && !byOffset.contains(old.spot.offset)) {
            byOffset[old.spot.offset] = {layout.end(old),
                                         inFlow ? flowYaml(value) : yamlAfterKey(value, 0).substr(1)};
            old.text = value.text;
        }
    }
};

/// For a path that is there.
Node& nodeIn(Node& root, const Path& path)
{
    Node* node = &root;
    for (const PathStep& step : path)
        node = &node->items[indexIn(*node, *findAt(*node, {step}))];
    return *node;
}

} // namespace

Path parentOf(const Path& path)
{
    return {path.begin(), path.end() - 1};
}

YamlText::YamlText(std::string text, std::string path, std::shared_ptr<YamlCache> cache)
    : path_(std::move(path)), cache_(cache ? std::move(cache) : std::make_shared<YamlCache>()),
      body_(std::move(text))
{
    if (body_.starts_with(kByteOrderMark))
        mark_ = kByteOrderMark;
    body_.erase(0, mark_.size());
    returnsOnly_ = body_.find('\n') == std::string::npos && body_.find('\r') != std::string::npos;
    if (returnsOnly_)
        std::ranges::replace(body_, '\r', '\n');
    if (body_.find("\r\n") < body_.find('\n'))
        ending_ = "\r\n";
    lacksEnding_ = !body_.ends_with('\n');
    if (lacksEnding_)
        body_ += ending_;
    root_ = cache_->parse(body_, path_);
}

std::string YamlText::text() const
{
    std::string text = mark_ + body_;
    if (lacksEnding_ && text.ends_with(ending_))
        text.resize(text.size() - ending_.size());
    if (returnsOnly_)
        std::ranges::replace(text, '\n', '\r');
    return text;
}

/// Without the index 0 of any single value that stands for a list.
Path YamlText::plain(const Path& path) const
{
    Path steps;
    for (const PathStep& step : path) {
        const Node* node = findAt(root_, steps);
        if (step != PathStep(0) || !node || node->isList() || node->isEmpty())
            steps.push_back(step);
    }
    return steps;
}

const Node& YamlText::at(const Path& path) const
{
    if (const Node* node = findAt(root_, path))
        return *node;
    throw InputError({path_}, "the value to change is no longer there");
}

std::string YamlText::withEndings(std::string_view lines) const
{
    std::string text;
    for (const char c : lines)
        text += c == '\n' ? ending_ : std::string{c};
    return text;
}

std::string YamlText::spliced(TextSpan span, std::string_view lines) const
{
    return body_.substr(0, span.from) + withEndings(lines) + body_.substr(span.to);
}

/// Takes the new text if it reads as this tree.
bool YamlText::take(std::string body, const Node& expected)
{
    try {
        Node root = cache_->parse(body, path_);
        if (root != expected)
            return false;
        root_ = std::move(root);
        body_ = std::move(body);
        return true;
    } catch (const InputError&) {
        if (std::ssize(body) > kMaxYamlBytes)
            throw;
        return false;
    }
}

/// Takes the new text if it has this value at this path and is otherwise the same.
void YamlText::commit(std::string body, const Path& path, const Node& value)
{
    Node expected = root_;
    Node& place = nodeIn(expected, path);
    place = value.keyed(place.key);
    if (take(std::move(body), expected))
        return;

    // Where the layout is unusual the value is written afresh, unless that would lose a comment.
    const Node& old = at(path);
    const bool mayHaveComment =
        layout().slice({static_cast<std::size_t>(old.spot.offset), layout().end(old)}).find(" #") !=
        std::string_view::npos;
    if (mayHaveComment || !take(replaced(path, value), expected))
        old.fail("this cannot be changed without disturbing the text around it; edit it as YAML");
}

std::string YamlText::replaced(const Path& path, const Node& value) const
{
    const YamlLayout text = layout();
    const Node& old = at(path);
    if (path.empty() && old.isEmpty())
        return spliced({body_.size(), body_.size()}, documentYaml(value) + "\n");
    const TextSpan span{static_cast<std::size_t>(old.spot.offset), text.end(old)};
    if (path.empty())
        return spliced(span, documentYaml(value));
    const Node& parent = at(parentOf(path));
    if (parent.flow)
        return old.isEmpty() && parent.isMap()
                   ? spliced({text.endOfKey(old), span.to}, ": " + flowYaml(value))
                   : spliced(span, flowYaml(value));

    const std::size_t start = text.start(parent, indexIn(parent, old));
    const std::size_t head = parent.isMap() ? text.afterColon(old) : start + 1;
    std::string lines = parent.isMap() ? yamlAfterKey(value.keyed(old.key), text.column(start))
                                       : yamlAfterDash(value, text.column(start));
    const bool wasRows = text.isRows(old);
    if (lines.starts_with(" |\n")) {
        // Rows keep their indentation, and stand further in than a comment below, which would be one of them.
        const auto indentBelow = [&](std::size_t at) {
            return text.column(std::min(body_.find_first_not_of(" \r\n", text.nextLine(at)), body_.size()));
        };
        const int kept = wasRows && !old.text.empty() ? indentBelow(span.from) : text.column(start) + 2;
        lines = yamlAfterKey(value, std::max(kept, indentBelow(span.to) + 1) - 2);
    }
    const bool wasInline = !old.isEmpty() && !wasRows && !isBlock(old);
    if (wasInline && !lines.empty() && lines.find('\n') == std::string::npos)
        return spliced(span, lines.substr(1));

    // The comment on the first line stays there.
    std::size_t comment = span.to;
    if (wasRows)
        comment = body_.find_first_of(" \r\n", span.from);
    else if (isBlock(old) && span.from > text.lineEnd(head))
        comment = head;
    lines.insert(std::min(lines.find('\n'), lines.size()), text.slice({comment, text.lineEnd(comment)}));
    return spliced({head, text.lineEnd(span.to)}, lines);
}

void YamlText::set(const Path& path, const Node& value)
{
    setEach({{path, value}});
}

void YamlText::setEach(const std::vector<std::pair<Path, Node>>& values)
{
    // Each change reads the whole text again, so scalars, of which there may be thousands, go in as one.
    ScalarChanges changes{layout(), root_};
    for (const auto& [path, value] : values)
        if (const Path target = plain(path); findAt(root_, target))
            changes.gather(nodeIn(changes.root, target), value, !target.empty() && at(parentOf(target)).flow);
    if (!changes.byOffset.empty()) {
        std::string body;
        std::size_t done = 0;
        for (const auto& [offset, change] : changes.byOffset) {
            body.append(body_, done, offset - done).append(change.second);
            done = change.first;
        }
        take(body + body_.substr(done), changes.root);
    }
    for (const auto& [path, value] : values)
        write(path, value.keyed({}));
}

void YamlText::write(const Path& path, const Node& wanted)
{
    const Path target = plain(path);
    if (findAt(root_, target))
        return merge(target, wanted);
    const Path parentPath = parentOf(target);
    if (const int* index = std::get_if<int>(&target.back()))
        return insert(parentPath, *index, wanted);
    const Node entry = wanted.keyed(std::get<std::string>(target.back()));
    const Node* parent = findAt(root_, parentPath);
    if (parent && parent->isMap() && !parent->items.empty())
        return addKey(parentPath, entry);
    write(parentPath, Node::map({entry}));
}

void YamlText::merge(const Path& path, const Node& value)
{
    const Node old = at(path);
    if (old == value)
        return;
    const auto isShared = [&](const Node& item) { return old.find(item.key) != nullptr; };
    if (value.isMap() && std::ranges::any_of(value.items, isShared)) {
        for (const Node& item : value.items)
            write(path / item.key, item.keyed({}));
        for (const Node& item : old.items)
            if (!value.find(item.key))
                remove(path / item.key);
    } else if (value.isList() && old.isList() && !old.items.empty() && !value.items.empty()) {
        int had = static_cast<int>(old.items.size());
        int wanted = static_cast<int>(value.items.size());
        for (; had > 0 && wanted > 0 && old.items[had - 1] == value.items[wanted - 1]; --had)
            --wanted;
        for (int index = 0; index < std::min(had, wanted); ++index)
            if (old.items[index] != value.items[index])
                merge(path / index, value.items[index]);
        if (wanted > had)
            insertEach(path, had, std::span(value.items).subspan(had, wanted - had));
        for (int index = had - 1; index >= wanted; --index)
            remove(path / index);
    } else {
        commit(replaced(path, value), path, value);
    }
}

std::string YamlText::withFlowItem(const Node& parent, int index, const std::string& item) const
{
    const bool last = index == std::ssize(parent.items);
    const std::size_t place = last ? layout().end(parent.items.back()) : layout().start(parent, index);
    return spliced({place, place}, last ? ", " + item : item + ", ");
}

void YamlText::addKey(const Path& path, const Node& entry)
{
    const Node& map = at(path);
    int index = static_cast<int>(map.items.size());
    if (const Form* form = formAt(root_, path); form && form->find(entry.key))
        while (index > 0 && form->find(map.items[index - 1].key) > form->find(entry.key))
            --index;
    Node value = map;
    value.items.insert(value.items.begin() + index, entry);

    const std::string key = flowYaml(Node::scalar(entry.key)) + ":";
    if (map.flow)
        return commit(withFlowItem(map, index, key + " " + flowYaml(entry)), path, value);
    const int column = layout().column(map.items.front().keySpot.offset);
    const std::string indent(column, ' ');
    const std::string lines = key + yamlAfterKey(entry, column) + "\n";
    const std::size_t place =
        index == 0 ? layout().start(map, 0) : layout().nextLine(layout().end(map.items[index - 1]));
    commit(spliced({place, place}, index == 0 ? lines + indent : indent + lines), path, value);
}

std::string YamlText::withoutItem(const Node& parent, int index) const
{
    const YamlLayout text = layout();
    const bool last = index + 1 == std::ssize(parent.items);
    const std::size_t start = text.start(parent, index);
    const std::size_t end = text.end(parent.items[index]);
    if (parent.flow)
        return spliced(last ? TextSpan{text.end(parent.items[index - 1]), end}
                            : TextSpan{start, text.start(parent, index + 1)},
                       "");
    if (parent.isMap() && !text.isBlank({text.lineStart(start), start}))
        return spliced({start, body_.find_first_not_of(" \r\n", text.lineEnd(end))}, "");
    if (parent.isMap())
        return spliced({text.lineStart(start), text.nextLine(end)}, "");

    // The blank lines that set it apart go with it.
    TextSpan lines = text.lines(parent, index);
    const TextSpan gap = index > 0 ? TextSpan{text.lines(parent, index - 1).to, lines.from}
                                   : TextSpan{lines.to, text.lines(parent, 1).from};
    if (text.isBlank(gap))
        lines = {std::min(lines.from, gap.from), std::max(lines.to, gap.to)};
    return spliced(lines, "");
}

void YamlText::remove(const Path& path)
{
    const Path target = plain(path);
    const Node* item = findAt(root_, target);
    if (!item)
        return;
    const Path parentPath = parentOf(target);
    const Node& parent = at(parentPath);
    const int index = indexIn(parent, *item);
    Node value = parent;
    value.items.erase(value.items.begin() + index);
    commit(value.items.empty() ? replaced(parentPath, value) : withoutItem(parent, index), parentPath, value);
}

void YamlText::renameKey(const Path& path, const std::string& key)
{
    const Path target = plain(path);
    const Node& entry = at(target);
    const Node& map = at(parentOf(target));
    if (const Node* other = map.find(key); other && other != &entry)
        other->failAtKey("there is already a '" + key + "'");
    Node value = map;
    value.items[indexIn(map, entry)].key = key;
    const TextSpan span{static_cast<std::size_t>(entry.keySpot.offset), layout().endOfKey(entry)};
    commit(spliced(span, flowYaml(Node::scalar(key))), parentOf(target), value);
}

} // namespace warren
