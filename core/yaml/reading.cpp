#include "core/yaml/reading.h"

#include "core/io/disk.h"
#include "core/yaml/rows.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <tuple>

namespace warren {
namespace {

constexpr std::size_t kMaxNesting = 32;
constexpr int kMaxValues = 300'000;

void checkCharacters(std::string_view text, const std::string& path)
{
    const std::string decoded = validUtf8(text);
    const auto differs = std::ranges::mismatch(text, decoded).in1;
    if (differs != text.end())
        throw InputError(placeOfOffset(text, differs - text.begin(), path),
                         "this is not UTF-8; save the file as UTF-8");
    const auto control = std::ranges::find_if(
        text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\r' && c != '\t'; });
    if (control != text.end())
        throw InputError(
            placeOfOffset(text, control - text.begin(), path),
            fmt::format("the control character {:#04x} does not belong in UTF-8 text", *control));
}

/// Text that is pasted from a web page has these where YAML needs spaces.
void checkNoBreakSpaces(std::string_view text, const std::string& path)
{
    const auto leadsToAValue = [](std::string_view lead) {
        lead.remove_prefix(std::min(lead.find_first_not_of(" -"), lead.size()));
        return lead.empty() || lead.find_first_of(" :#\"'") == lead.size() - 1;
    };
    for (std::size_t at = text.find("\xc2\xa0"); at != std::string_view::npos;
         at = text.find("\xc2\xa0", text.find('\n', at))) {
        const std::size_t line = text.rfind('\n', at) + 1;
        if (const std::string_view lead = text.substr(line, at - line);
            leadsToAValue(lead) && (lead.empty() || lead.find_last_of(" -:") == lead.size() - 1))
            throw InputError(placeOfOffset(text, at, path), "this is a no-break space; type an ordinary one");
    }
}

/// yaml-cpp's words for the commonest mistakes say little about the cause.
std::string plainCause(const std::string& message, std::string_view line)
{
    const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
    if (indent.find('\t') != std::string_view::npos)
        return "YAML is indented with spaces, and this line has a tab";
    if (message == YAML::ErrorMsg::END_OF_MAP || message == YAML::ErrorMsg::END_OF_SEQ)
        return "this does not line up with the lines above it, or a quote above it is not closed";
    if (message == YAML::ErrorMsg::END_OF_SEQ_FLOW)
        return "a [ before this is not closed, or a comma is missing";
    if (message == YAML::ErrorMsg::END_OF_MAP_FLOW)
        return "a { before this is not closed, or a comma is missing";
    if (message == YAML::ErrorMsg::MAP_VALUE)
        return "a colon is out of place; check the indentation, and put text that has a colon in quotes";
    if (message == YAML::ErrorMsg::UNKNOWN_TOKEN || message == YAML::ErrorMsg::BLOCK_ENTRY ||
        message == YAML::ErrorMsg::MAP_KEY || message == YAML::ErrorMsg::FLOW_END ||
        message == YAML::ErrorMsg::CHAR_IN_BLOCK)
        return "a value that starts with this character has to be in quotes";
    if (message == YAML::ErrorMsg::EOF_IN_SCALAR)
        return "a quote before this is never closed";
    if (message.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR) || message == YAML::ErrorMsg::ALIAS_NOT_FOUND ||
        message == YAML::ErrorMsg::ANCHOR_NOT_FOUND)
        return "a value that starts with * or & has to be in quotes";
    return message;
}

/// Most signs mean something to YAML, and a glyph is often one of them.
void checkLoneSigns(std::string_view text, const std::string& path)
{
    constexpr std::string_view kKey = "glyph: ";
    for (std::size_t at = text.find(kKey); at != std::string_view::npos; at = text.find(kKey, at + 1)) {
        const std::string_view value = text.substr(at + kKey.size(), 2);
        if (value.find_first_of("-?:,#[]{}&*!|>'\"%@`") == 0 &&
            (value.size() == 1 || value.find_first_of(" ,}\r\n", 1) == 1))
            throw InputError(placeOfOffset(text, at + kKey.size(), path),
                             fmt::format("put this sign in quotes, as in glyph: {0}{1}{0}",
                                         value[0] == '"' ? '\'' : '"', value[0]));
    }
}

class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view text, int skipped, const std::string& path)
        : text_(text), skipped_(skipped), file_(std::make_shared<const std::string>(path))
    {
        root_.file = file_;
    }

    Node takeRoot() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& mark) override { start_ = mark; }
    void OnDocumentEnd() override { finished_ = true; }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        if (!finished_)
            add(nodeAt(mark, Node::Shape::Empty, "", anchor));
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        nodeAt(mark, Node::Shape::Empty, "", anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        Node node = nodeAt(mark, Node::Shape::Scalar, tag, anchor);
        node.quoted = tag == "!";
        node.text = value;
        node.indent = indentOfRows(mark.pos);
        checkQuotes(node, mark.pos);
        add(std::move(node));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override
    {
        open(nodeAt(mark, Node::Shape::List, tag, anchor), style);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        open(nodeAt(mark, Node::Shape::Map, tag, anchor), style);
    }

    void OnSequenceEnd() override { close(); }

    void OnMapEnd() override
    {
        std::vector<const Node*> sorted;
        for (const Node& item : open_.back().node.items)
            sorted.push_back(&item);
        const auto key = [](const Node* item) -> const std::string& { return item->key; };
        std::ranges::sort(sorted, {},
                          [](const Node* item) { return std::tie(item->key, item->keySpot.offset); });
        if (const auto twice = std::ranges::adjacent_find(sorted, {}, key); twice != sorted.end())
            twice[1]->failAtKey(fmt::format("duplicate key '{:.80}'; it is also on line {}", twice[0]->key,
                                            twice[0]->keySpot.line));
        close();
    }

private:
    struct Open {
        Node node;
        std::optional<Node> key;
    };

    Node nodeAt(const YAML::Mark& mark, Node::Shape shape, const std::string& tag,
                YAML::anchor_t anchor) const
    {
        Node node{
            .shape = shape, .spot = {mark.pos + skipped_, mark.line + 1, mark.column + 1}, .file = file_};
        if (finished_)
            throw InputError(
                {*file_, start_.line + 1, start_.column + 1},
                "a second document starts here; remove the ---, or line this up with the first line");
        if (anchor != YAML::NullAnchor)
            node.fail("anchors and aliases (& and *) are not supported; share rules through a group");
        if (tag.size() > 1)
            node.fail("YAML tags (!) are not supported; put a value that starts with ! in quotes");
        return node;
    }

    int indentOfRows(std::size_t header) const
    {
        if (header >= text_.size() || text_[header] != '|')
            return 0;
        const std::size_t first = text_.find_first_not_of(" \r\n", text_.find('\n', header));
        return first == std::string_view::npos ? 0 : static_cast<int>(first - text_.rfind('\n', first) - 1);
    }

    /// An unclosed quote would swallow the lines after it, up to the next quote or the end.
    void checkQuotes(const Node& node, std::size_t from) const
    {
        if (from >= text_.size() || (text_[from] != '"' && text_[from] != '\''))
            return;
        const std::size_t end = endOfQuoted(text_, from);
        const auto block =
            std::find_if(open_.rbegin(), open_.rend(), [](const Open& one) { return !one.node.flow; });
        const std::size_t indent = block == open_.rend() ? 0 : block->node.spot.column;
        const std::string_view quoted = text_.substr(from, end - from);
        bool closed = end != std::string_view::npos;
        for (std::size_t at = quoted.find('\n'); closed && at != std::string_view::npos;) {
            const std::size_t word = quoted.find_first_not_of(" \r\n", at);
            closed = word - quoted.rfind('\n', word) > indent;
            at = quoted.find('\n', word);
        }
        if (!closed)
            node.fail("this quote is not closed");
    }

    void open(Node node, YAML::EmitterStyle::value style)
    {
        if (open_.size() == kMaxNesting)
            node.fail(fmt::format("this is nested more than {} deep", kMaxNesting));
        node.flow = style == YAML::EmitterStyle::Flow || (!open_.empty() && open_.back().node.flow);
        open_.push_back({std::move(node)});
    }

    void close()
    {
        Node node = std::move(open_.back().node);
        open_.pop_back();
        add(std::move(node));
    }

    void add(Node node)
    {
        if (++values_ > kMaxValues)
            node.fail(fmt::format("the file has more than {} keys and values", kMaxValues));
        if (open_.empty()) {
            root_ = std::move(node);
            return;
        }
        auto& [parent, key] = open_.back();
        if (parent.isMap() && !key) {
            if (!node.isScalar())
                node.fail("a key has to be a word; put one that is a sign in quotes");
            key = std::move(node);
            return;
        }
        if (key) {
            node.key = std::move(key->text);
            node.keySpot = key->spot;
            if (node.isEmpty()) // Its own mark is wherever the next value starts.
                node.spot = key->spot;
            key.reset();
        }
        parent.items.push_back(std::move(node));
    }

    std::string_view text_;
    int skipped_;
    std::shared_ptr<const std::string> file_;
    std::vector<Open> open_;
    Node root_;
    YAML::Mark start_;
    int values_ = 0;
    bool finished_ = false;
};

} // namespace

Node parseYaml(const std::string& text, const std::string& path)
{
    if (std::ssize(text) > kMaxYamlBytes)
        throw InputError(
            {path}, fmt::format("is larger than the limit of {} MB for such a file", kMaxYamlBytes >> 20));
    const int skipped = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    std::string body = text.substr(skipped);
    for (std::size_t at = body.find('\r'); at != std::string::npos; at = body.find('\r', at + 1))
        if (body[at + 1] != '\n')
            body[at] = '\n';
    checkCharacters(body, path);
    checkNoBreakSpaces(body, path);

    std::istringstream stream(body);
    TreeBuilder builder(body, skipped, path);
    try {
        YAML::Parser parser(stream);
        // A stray comma reads as empty documents without end, so the count is bounded.
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents)
            if (documents == 2)
                throw InputError({path}, "has something after the end of its one document");
    } catch (const InputError&) {
        checkLoneSigns(body, path);
        throw;
    } catch (const YAML::Exception& error) {
        checkLoneSigns(body, path);
        checkRowsHaveBars(body, path);
        const std::size_t at = std::clamp<std::size_t>(error.mark.pos, 0, body.size());
        const std::string_view line =
            std::string_view(body).substr(at == 0 ? 0 : body.rfind('\n', at - 1) + 1);
        throw InputError({path, error.mark.line + 1, error.mark.column + 1}, plainCause(error.msg, line));
    }
    return builder.takeRoot();
}

Node YamlCache::parse(const std::string& text, const std::string& path)
{
    std::unique_lock lock(mutex_);
    std::shared_ptr<const Parsed> parsed = lastByPath_[path];
    lock.unlock();
    if (!parsed || parsed->text != text) {
        parsed = std::make_shared<const Parsed>(Parsed{text, parseYaml(text, path)});
        lock.lock();
        lastByPath_[path] = parsed;
        lock.unlock();
    }
    return parsed->root;
}

std::string readYamlFile(const std::string& path)
{
    const std::string bytes = readFile(path, kMaxYamlBytes);
    std::string converted;
    return bytes.starts_with(kByteOrderMark) ? bytes // Saving keeps that mark.
                                             : std::string(utf8Of(bytes, converted));
}

std::size_t endOfQuoted(std::string_view text, std::size_t open)
{
    const char quote = text[open];
    for (std::size_t at = open + 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''")
            ++at;
        else if (text[at] == quote)
            return at + 1;
    }
    return std::string_view::npos;
}

} // namespace warren
