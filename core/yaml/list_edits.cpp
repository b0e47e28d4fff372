// YamlText's changes to lists, whose items keep their comments.
#include "core/yaml/edits.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace warren {
namespace {

/// Without a byte order mark, the lines that frame a document, and blank lines at the ends.
std::vector<std::string> contentLines(const std::string& yaml)
{
    std::string converted;
    const std::string text = withUnixLineEnds(utf8Of(yaml, converted));
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n'))
        if (!line.starts_with("---") && !line.starts_with("...") && !line.starts_with('%') &&
            !(lines.empty() && trimmed(line).empty()))
            lines.emplace_back(line);
    while (!lines.empty() && trimmed(lines.back()).empty())
        lines.pop_back();
    return lines;
}

std::size_t spacesBefore(std::string_view line)
{
    return line.find(trimmed(line));
}

std::string asItemLines(const std::string& yaml, int indent)
{
    std::string lines;
    std::optional<std::size_t> own; // The indentation of its first key, once that has come.
    for (const std::string& line : contentLines(yaml)) {
        const std::string words(trimmed(line));
        if (words.empty()) {
            lines += own ? "" : std::string(indent, ' ') + "#";
        } else if (!own && words.starts_with('#')) {
            lines += std::string(indent, ' ') + words;
        } else {
            lines += std::string(indent, ' ') + (own ? "  " : "- ");
            own = own.value_or(spacesBefore(line));
            lines += line.substr(std::min(*own, spacesBefore(line)));
        }
        lines += '\n';
    }
    return lines;
}

/// A line for each, from YAML in brackets or braces.
std::string commentsIn(std::string_view flow)
{
    std::string comments;
    for (std::size_t at = 1; at < flow.size(); ++at) {
        if (std::string_view(" \t\n[{,").find(flow[at - 1]) == std::string_view::npos)
            continue;
        if (flow[at] == '"' || flow[at] == '\'') {
            at = std::min(endOfQuoted(flow, at), flow.size()) - 1;
        } else if (flow[at] == '#') {
            const std::string_view comment = flow.substr(at, flow.find('\n', at) - at);
            comments.append(comment) += '\n';
            at += comment.size();
        }
    }
    return comments;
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
    // Comments need lines, so whatever holds the list in brackets or braces is written out. Its own comments
    // move.
    std::string comments;
    for (Path holder; holder.size() <= path.size();
         holder.push_back(path[std::min(holder.size(), path.size() - 1)])) {
        Node inLines = edited.at(holder);
        if (!std::exchange(inLines.flow, false))
            continue;
        const YamlLayout text = edited.layout();
        comments +=
            commentsIn(text.slice({static_cast<std::size_t>(inLines.spot.offset), text.end(inLines)}));
        edited.commit(edited.replaced(holder, inLines), holder, inLines);
    }
    Node value = edited.at(path);
    for (const auto& [index, yaml] : texts)
        value.items.at(index) = parseYaml(yaml, path_);

    const YamlLayout text = edited.layout();
    std::string body = edited.body_;
    for (const auto& [index, yaml] : std::views::reverse(texts)) {
        const std::size_t dash = text.start(edited.at(path), index);
        const std::size_t line = text.lineStart(dash);
        const std::size_t end = text.end(edited.at(path / index));
        const std::string comment = (index == texts.begin()->first ? comments : "") +
                                    std::string(text.slice({end, text.lineEnd(end)}));
        body.replace(
            line, text.nextLine(dash) - line,
            withEndings(asItemLines(comment, text.column(dash)) + asItemLines(yaml, text.column(dash))));
    }
    edited.commit(std::move(body), path, value);
    *this = std::move(edited);
}

std::string YamlText::cut(const std::vector<std::string>& keys)
{
    YamlText rest = *this;
    std::string yaml;
    for (auto index = static_cast<int>(root_.items.size()); index-- > 0;) {
        const Node& entry = root_.items[index];
        if (std::ranges::count(keys, entry.key) == 0)
            continue;
        const YamlLayout text = layout();
        if (root_.flow || text.column(entry.keySpot.offset) > 0) {
            yaml.insert(0, documentYaml(Node::map({entry})) + '\n');
            rest.remove({entry.key});
            continue;
        }
        // The comments at the top are about the whole file.
        TextSpan lines = text.lines(root_, index);
        lines.from = index == 0 ? text.start(root_, 0) : lines.from;
        yaml.insert(0, text.slice(lines));
        Node left = rest.root_;
        left.items.erase(left.items.begin() + index);
        rest.commit(rest.spliced(lines, ""), {}, left);
    }
    *this = std::move(rest);
    return yaml;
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
    for (const std::string& line : contentLines(lines))
        yaml += line.substr(std::min<std::size_t>(text.column(item.spot.offset), spacesBefore(line))) + "\n";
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
