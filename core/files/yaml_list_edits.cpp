// YamlText's changes to lists, whose items keep their comments.
#include "core/files/yaml_edits.h"
#include "core/files/yaml_tree.h"
#include "core/files/yaml_writing.h"

#include <QStringList>

#include <algorithm>
#include <ranges>

namespace warren {
namespace {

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

std::string YamlText::withLines(const Node& list, int index, std::span<const Node> items) const
{
    const YamlLayout text = layout();
    const TextSpan gap =
        list.items.size() > 1 ? TextSpan{text.lines(list, 0).to, text.lines(list, 1).from} : TextSpan{};
    const std::string spacing = gap.to > gap.from && text.isBlank(gap) ? "\n" : "";
    const int column = text.column(list.spot.offset);
    std::string lines;
    for (const Node& item : items) {
        const std::string own = std::string(column, ' ') + "-" + yamlAfterDash(item, column) + "\n";
        lines += index == 0 ? own + spacing : spacing + own;
    }
    const std::size_t place = index == 0 ? text.lines(list, 0).from : text.lines(list, index - 1).to;
    return spliced({place, place}, lines);
}

void YamlText::insertEach(const Path& list, int index, std::span<const Node> items)
{
    if (items.empty())
        return;
    const Path path = plain(list);
    const Node* old = findAt(root_, path);
    const std::span<const Node> others = old ? old->each() : std::span<const Node>();
    index = std::clamp(index, 0, static_cast<int>(others.size()));
    Node value = Node::list({others.begin(), others.end()});
    value.items.insert(value.items.begin() + index, items.begin(), items.end());
    for (Node& item : value.items)
        item.key.clear();
    if (!old || !old->isList() || old->items.empty())
        return set(path, value);

    const std::span<const Node> added = std::span(value.items).subspan(index, items.size());
    if (!old->flow)
        return commit(withLines(*old, index, added), path, value);
    std::string words;
    for (const Node& item : added)
        words += (words.empty() ? "" : ", ") + flowYaml(item);
    commit(withFlowItem(*old, index, words), path, value);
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
        const std::size_t end = text.end(edited.at(path / index));
        const std::string comment(text.slice({end, text.lineEnd(end)}));
        body.replace(
            line, text.nextLine(dash) - line,
            withEndings(asItemLines(comment, text.column(dash)) + asItemLines(yaml, text.column(dash))));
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
