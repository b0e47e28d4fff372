#include "core/files/yaml_edits.h"

#include "core/files/yaml_tree.h"
#include "core/files/yaml_writing.h"
#include "core/rules/visit.h"

#include <QStringList>

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace warren {
namespace {

Path parentOf(const Path& path)
{
    return {path.begin(), path.end() - 1};
}

int indexIn(const Node& parent, const Node& item)
{
    return static_cast<int>(&item - parent.items.data());
}

bool isBlock(const Node& node)
{
    return !node.items.empty() && !node.flow;
}

/// Without a byte order mark, the lines that frame a document, and blank lines at the ends.
QStringList contentLines(const std::string& yaml)
{
    QString text = QString::fromStdString(yaml).remove(QChar::ByteOrderMark);
    QStringList lines = text.replace("\r\n", "\n").replace('\r', '\n').split('\n');
    lines.removeIf([](const QString& line) {
        return line.startsWith("---") || line.startsWith("...") || line.startsWith('%');
    });
    while (!lines.empty() && lines.back().trimmed().isEmpty())
        lines.removeLast();
    while (!lines.empty() && lines.front().trimmed().isEmpty())
        lines.removeFirst();
    return lines;
}

std::string asItemLines(const std::string& yaml, int indent)
{
    std::string lines;
    qsizetype own = -1; // The indentation of its first key, once that has come.
    for (const QString& line : contentLines(yaml)) {
        const QString words = line.trimmed();
        const qsizetype spaces = line.indexOf(words);
        if (words.isEmpty()) {
            lines += own < 0 ? std::string(indent, ' ') + "#" : "";
        } else if (own < 0 && words.startsWith('#')) {
            lines += std::string(indent, ' ') + words.toStdString();
        } else {
            lines += std::string(indent, ' ') + (own < 0 ? "- " : "  ");
            own = own < 0 ? spaces : own;
            lines += line.mid(std::min(own, spaces)).toStdString();
        }
        lines += '\n';
    }
    return lines;
}

} // namespace

YamlText::YamlText(std::string text, std::string path) : path_(std::move(path)), body_(std::move(text))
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
    root_ = parseYaml(body_, path_);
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

/// Takes the new text if it has this value at this path and is otherwise the same.
void YamlText::commit(std::string body, const Path& path, const Node& value)
{
    Node expected = root_;
    Node* place = &expected;
    for (const PathStep& step : path)
        place = &place->items[indexIn(*place, *findAt(*place, {step}))];
    *place = value.keyed(place->key);

    const auto take = [&](std::string& candidate) {
        try {
            Node root = parseYaml(candidate, path_);
            if (root != expected)
                return false;
            root_ = std::move(root);
            body_ = std::move(candidate);
            return true;
        } catch (const InputError&) {
            if (std::ssize(candidate) > kMaxYamlBytes)
                throw;
            return false;
        }
    };
    if (take(body))
        return;
    // Where the layout is unusual the value is written afresh, unless that would lose a comment.
    const Node& old = at(path);
    const bool mayHaveComment =
        layout().slice({static_cast<std::size_t>(old.spot.offset), layout().end(old)}).find(" #") !=
        std::string_view::npos;
    if (body = replaced(path, value); mayHaveComment || !take(body))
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
    const bool wasRows = old.isScalar() && (body_[span.from] == '|' || body_[span.from] == '>');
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
    const Path target = plain(path);
    const Node wanted = value.keyed({}); // A copy: it may be a part of the tree that is about to change.
    if (findAt(root_, target))
        return merge(target, wanted);
    const Path parentPath = parentOf(target);
    if (const int* index = std::get_if<int>(&target.back()))
        return insert(parentPath, *index, wanted);
    const Node entry = wanted.keyed(std::get<std::string>(target.back()));
    const Node* parent = findAt(root_, parentPath);
    if (parent && parent->isMap() && !parent->items.empty())
        return addKey(parentPath, entry);
    set(parentPath, Node::map({entry}));
}

void YamlText::merge(const Path& path, const Node& value)
{
    const Node old = at(path);
    if (old == value)
        return;
    const auto isShared = [&](const Node& item) { return old.find(item.key) != nullptr; };
    if (value.isMap() && std::ranges::any_of(value.items, isShared)) {
        for (const Node& item : value.items)
            set(path / item.key, item);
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
        for (int index = had; index < wanted; ++index)
            insert(path, index, value.items[index]);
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

std::string YamlText::withLines(const Node& list, int index, std::string lines) const
{
    const YamlLayout text = layout();
    const TextSpan gap =
        list.items.size() > 1 ? TextSpan{text.lines(list, 0).to, text.lines(list, 1).from} : TextSpan{};
    if (gap.to > gap.from && text.isBlank(gap))
        lines = index == 0 ? lines + "\n" : "\n" + lines;
    const std::size_t place = index == 0 ? text.lines(list, 0).from : text.lines(list, index - 1).to;
    return spliced({place, place}, lines);
}

void YamlText::insert(const Path& list, int index, const Node& item)
{
    const Path path = plain(list);
    const Node* old = findAt(root_, path);
    Node value = Node::list();
    for (const Node& other : old ? old->each() : std::span<const Node>())
        value.items.push_back(other.keyed(""));
    index = std::clamp(index, 0, static_cast<int>(value.items.size()));
    value.items.insert(value.items.begin() + index, item.keyed(""));
    if (!old || !old->isList() || old->items.empty())
        return set(path, value);
    if (old->flow)
        return commit(withFlowItem(*old, index, flowYaml(item)), path, value);
    const int column = layout().column(old->spot.offset);
    commit(withLines(*old, index,
                     std::string(column, ' ') + "-" + yamlAfterDash(value.items[index], column) + "\n"),
           path, value);
}

void YamlText::insertText(const Path& list, int index, const std::string& yaml)
{
    YamlText edited = *this;
    edited.insert(list, index, Node::scalar("new")); // Holds its place.
    const int last = static_cast<int>(edited.at(edited.plain(list)).items.size()) - 1;
    edited.expandNames(list, {{std::clamp(index, 0, last), yaml}});
    *this = std::move(edited);
}

void YamlText::expandNames(const Path& list, const std::map<int, std::string>& texts)
{
    const Path path = plain(list);
    YamlText edited = *this;
    if (!at(path).isList())
        edited.set(path, Node::list({at(path).keyed("")}));
    Node value = edited.at(path);
    const bool inLines = !edited.at(parentOf(path)).flow;
    if (inLines && value.flow) {
        value.flow = false;
        edited.commit(edited.replaced(path, value), path, value);
    }
    for (const auto& [index, yaml] : texts)
        value.items.at(index) = parseYaml(yaml, path_);
    if (!inLines)
        return set(path, value);

    const YamlLayout text = edited.layout();
    std::string body = edited.body_;
    for (const auto& [index, yaml] : std::views::reverse(texts)) {
        const std::size_t dash = text.start(edited.at(path), index);
        const std::size_t line = text.lineStart(dash);
        body.replace(line, text.nextLine(dash) - line, withEndings(asItemLines(yaml, text.column(dash))));
    }
    edited.commit(std::move(body), path, value);
    *this = std::move(edited);
}

std::string YamlText::itemText(const Path& list, int index) const
{
    const Node& parent = at(list);
    const Node& item = at(list / index);
    if (!parent.isList() || parent.flow || !isBlock(item))
        return (item.flow ? flowYaml(item) : documentYaml(item)) + "\n";
    const YamlLayout text = layout();
    const TextSpan span = text.lines(parent, index);
    std::string lines(text.slice(span));
    lines[text.start(parent, index) - span.from] = ' ';
    std::string yaml;
    for (const QString& line : contentLines(lines))
        yaml += line.mid(std::min<qsizetype>(text.column(item.spot.offset), line.indexOf(line.trimmed())))
                    .toStdString() +
                "\n";
    return yaml;
}

void YamlText::move(const Path& list, int from, int to)
{
    const Path path = plain(list);
    const Node& old = at(path);
    const int count = static_cast<int>(old.each().size());
    if (std::min(from, to) < 0 || std::max(from, to) >= count)
        throw InputError({path_}, "the item to move is no longer there");
    if (from == to)
        return;
    const YamlLayout text = layout();
    const auto spanOf = [&](int index) {
        return old.flow ? TextSpan{text.start(old, index), text.end(old.items[index])}
                        : text.lines(old, index);
    };
    Node value = old;
    std::string body;
    std::size_t done = 0;
    for (int slot = std::min(from, to); slot <= std::max(from, to); ++slot) {
        const int source = slot == to ? from : slot + (from < to ? 1 : -1);
        value.items[slot] = old.items[source];
        body.append(text.slice({done, spanOf(slot).from})).append(text.slice(spanOf(source)));
        done = spanOf(slot).to;
    }
    commit(body + body_.substr(done), path, value);
}

} // namespace warren
