#include "core/formats/element.h"

#include "core/io/text.h"

#include <expat.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <memory>

namespace warren {
namespace {

constexpr std::size_t kMaxDepth = 100;
constexpr std::size_t kMaxAttributes = 200;
constexpr std::int64_t kMaxKeptValues = 10'000'000;
constexpr int kValuesPerElement = 4;

/// Builds the tree for either parser, within the limits.
class ElementBuilder {
public:
    ElementBuilder(std::string_view text, const std::string& path, const Consumer& consumer)
        : text_(text), path_(path), consumer_(consumer), open_(1)
    {
    }

    Element& current() { return open_[depth_]; }

    void open(std::string_view name, std::size_t offset)
    {
        for (; counted_ < offset; ++counted_) {
            if (text_[counted_] == '\n') {
                ++line_;
                lineStart_ = counted_ + 1;
            }
        }
        if (++depth_ == open_.size())
            open_.emplace_back();
        // The last element at this depth has been moved away or consumed, and its memory serves again.
        Element& element = current();
        element.name = name;
        element.attributes.clear();
        element.types.clear();
        element.text.clear();
        element.children.clear();
        element.line = line_;
        element.column = static_cast<int>(counted_ - lineStart_) + 1;
        element.firstTaken = taken_;
        keptBefore_.push_back(kept_);
        keep(kValuesPerElement);
        if (depth_ > kMaxDepth)
            fail(fmt::format("this is nested more than {} deep", kMaxDepth));
    }

    void set(std::string_view attribute, std::string_view value)
    {
        if (current().attributes.size() == kMaxAttributes)
            fail(fmt::format("this has more than {} attributes", kMaxAttributes));
        current().attributes.emplace_back(attribute, value);
        keep(1);
    }

    void close()
    {
        Element& element = current();
        Element& parent = open_[--depth_];
        element.endTaken = taken_;
        const ElementUse use = consumer_ && depth_ > 0 ? consumer_(parent, element) : ElementUse::Keep;
        taken_ += use == ElementUse::Take;
        if (use == ElementUse::Keep)
            parent.children.push_back(std::move(element));
        else
            kept_ = keptBefore_.back();
        keptBefore_.pop_back();
    }

    Element takeRoot() { return std::move(open_.front().children.at(0)); }

    [[noreturn]] void fail(const std::string& cause)
    {
        throw InputError({path_, current().line, current().column}, cause);
    }

private:
    void keep(int values)
    {
        kept_ += values;
        if (kept_ > kMaxKeptValues)
            throw InputError({path_},
                             fmt::format("holds too much beside its tiles and objects: the limit is {} "
                                         "values",
                                         kMaxKeptValues));
    }

    std::string_view text_;
    const std::string& path_;
    const Consumer& consumer_;
    std::vector<Element> open_; // The first only holds the root.
    std::size_t depth_ = 0;
    std::size_t taken_ = 0;
    std::int64_t kept_ = 0;
    std::vector<std::int64_t> keptBefore_; // As each open element began.
    std::size_t counted_ = 0;              // The offset up to which lines have been counted.
    std::size_t lineStart_ = 0;
    int line_ = 1;
};

struct XmlReading {
    ElementBuilder builder;
    XML_Parser parser;
    std::size_t skipped;
    bool isVerbatim;
    std::exception_ptr error;

    /// An exception must not pass through expat.
    template <class Work>
    static void guarded(void* data, Work work)
    {
        auto& reading = *static_cast<XmlReading*>(data);
        try {
            if (!reading.error)
                work(reading);
        } catch (...) {
            reading.error = std::current_exception();
            XML_StopParser(reading.parser, XML_FALSE);
        }
    }

    static void start(void* data, const char* name, const char** attributes)
    {
        guarded(data, [&](XmlReading& self) {
            self.builder.open(name, self.skipped + XML_GetCurrentByteIndex(self.parser));
            for (; *attributes; attributes += 2)
                self.builder.set(attributes[0], attributes[1]);
        });
    }

    static void end(void* data, const char* /*name*/)
    {
        guarded(data, [](XmlReading& self) { self.builder.close(); });
    }

    static void characters(void* data, const char* text, int length)
    {
        guarded(data, [&](XmlReading& self) {
            std::string& all = self.builder.current().text;
            if (const std::string_view piece(text, length);
                self.isVerbatim || !all.empty() || !trimmed(piece).empty())
                all += piece;
        });
    }

    static void comment(void* data, const char* text)
    {
        guarded(data, [&](XmlReading& self) {
            if (self.builder.current().name.empty())
                return;
            self.builder.open(kComment, 0);
            self.builder.current().text = text;
            self.builder.close();
        });
    }

    static void doctype(void* data, const char*, const char*, const char*, int declaresThings)
    {
        guarded(data, [&](XmlReading& self) {
            if (declaresThings != 0)
                self.builder.fail("XML entities and attribute lists are not supported");
        });
    }
};

struct JsonReading : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonReading> {
    ElementBuilder& builder;
    const rapidjson::MemoryStream& stream;
    std::string key;
    std::vector<char> inArray;

    bool open(bool array)
    {
        if (inArray.empty() && array)
            return false;
        if (!inArray.empty() && inArray.back() != 0)
            key = builder.current().name;
        builder.open(key, stream.Tell());
        inArray.push_back(array ? 1 : 0);
        return true;
    }

    bool close()
    {
        builder.close();
        inArray.pop_back();
        return true;
    }

    bool value(std::string_view text, char type)
    {
        if (inArray.empty())
            return false;
        if (inArray.back() == 0) {
            builder.set(key, text);
            builder.current().types += type;
        } else if (type == 't') {
            open(false);
            builder.current().text = text;
            close();
        } else {
            builder.current().text.append(text) += ',';
        }
        return true;
    }

    bool StartObject() { return open(false); }
    bool StartArray() { return open(true); }
    bool EndObject(rapidjson::SizeType /*members*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*items*/) { return close(); }
    bool Null() { return value("", '0'); }
    bool Bool(bool truth) { return value(truth ? "1" : "0", 'f'); }
    bool RawNumber(const char* text, rapidjson::SizeType size, bool) { return value({text, size}, 'n'); }
    bool String(const char* text, rapidjson::SizeType size, bool) { return value({text, size}, 't'); }
    bool Key(const char* text, rapidjson::SizeType size, bool)
    {
        key.assign(text, size);
        return true;
    }
};

Element readXml(std::string_view text, const std::string& path, const Consumer& consumer, bool isVerbatim)
{
    constexpr std::size_t kPiece = 16 << 20;
    // The declaration may name an encoding that the text no longer has, and allows no blank line above it.
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate("UTF-8"),
                                                                              XML_ParserFree);
    if (!parser)
        throw std::bad_alloc();
    XmlReading reading{{text, path, consumer},
                       parser.get(),
                       std::min(text.find_first_not_of(" \t\r\n"), text.size()),
                       isVerbatim};
    XML_SetUserData(parser.get(), &reading);
    XML_SetElementHandler(parser.get(), XmlReading::start, XmlReading::end);
    XML_SetCharacterDataHandler(parser.get(), XmlReading::characters);
    XML_SetCommentHandler(parser.get(), isVerbatim ? XmlReading::comment : nullptr);
    XML_SetStartDoctypeDeclHandler(parser.get(), XmlReading::doctype);
    for (std::size_t at = reading.skipped; at <= text.size(); at += kPiece) {
        const std::string_view piece = text.substr(at, kPiece);
        if (XML_Parse(parser.get(), piece.data(), static_cast<int>(piece.size()), piece.size() < kPiece) ==
            XML_STATUS_OK)
            continue;
        if (reading.error)
            std::rethrow_exception(reading.error);
        const XML_Error code = XML_GetErrorCode(parser.get());
        throw InputError(placeOfOffset(text, reading.skipped + XML_GetCurrentByteIndex(parser.get()), path),
                         code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN
                             ? "the file is cut short"
                             : fmt::format("this is not valid XML: {}", XML_ErrorString(code)));
    }
    return reading.builder.takeRoot();
}

} // namespace

const std::string* Element::find(std::string_view attribute) const
{
    const auto found = std::ranges::find(attributes, attribute, &std::pair<std::string, std::string>::first);
    return found == attributes.end() ? nullptr : &found->second;
}

const std::string& Element::operator[](std::string_view attribute) const
{
    static const std::string none;
    const std::string* found = find(attribute);
    return found ? *found : none;
}

const Element& Element::child(std::string_view childName) const
{
    static const Element none;
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? none : *found;
}

Element parseXml(std::string_view text, const std::string& path, const Consumer& consumer)
{
    return readXml(text, path, consumer, false);
}

Element parseXmlVerbatim(std::string_view text, const std::string& path, const Consumer& consumer)
{
    return readXml(text, path, consumer, true);
}

Element parseJson(std::string_view text, const std::string& path, const Consumer& consumer)
{
    using namespace rapidjson;
    ElementBuilder builder(text, path, consumer);
    MemoryStream stream(text.data(), text.size());
    JsonReading reading{{}, builder, stream};
    const ParseResult result = Reader().Parse < kParseIterativeFlag | kParseNumbersAsStringsFlag |
                               kParseValidateEncodingFlag > (stream, reading);
    if (result.IsError())
        throw InputError(placeOfOffset(text, result.Offset(), path),
                         result.Code() == kParseErrorTermination
                             ? "this is not valid JSON for Warren, which reads one object, in { and }"
                             : fmt::format("this is not valid JSON: {}", GetParseError_En(result.Code())));
    return builder.takeRoot();
}

std::string jsonString(std::string_view text)
{
    const std::string valid = validUtf8(text);
    rapidjson::StringBuffer quoted;
    rapidjson::Writer<rapidjson::StringBuffer>(quoted).String(valid.data(), valid.size());
    return {quoted.GetString(), quoted.GetSize()};
}

std::string xmlString(std::string_view text)
{
    std::string quoted = "\"";
    const std::string valid = validUtf8(text);
    for (std::string_view rest = valid; !rest.empty();) {
        const char* start = rest.data();
        const char32_t next = takeCharacter(rest);
        if (next == '&' || next == '<' || next == '>' || next == '"' || next == '\n' || next == '\t' ||
            next == '\r')
            quoted += fmt::format("&#{};", static_cast<int>(next));
        else if (next >= ' ' && next != 0xFFFE && next != 0xFFFF) // XML has no way to write the others.
            quoted.append(start, rest.data());
    }
    return quoted + '"';
}

std::string jsonStrings(const std::vector<std::string>& texts)
{
    std::string json;
    for (const std::string& text : texts)
        json += (json.empty() ? "" : ", ") + jsonString(text);
    return '[' + json + ']';
}

std::string jsonLines(const std::vector<std::string>& items, int indent)
{
    const std::string margin = "\n" + std::string(indent, ' ');
    return items.empty() ? "[]" : fmt::format("[{0}  {1}{0}]", margin, fmt::join(items, "," + margin + "  "));
}

std::string jsonSeed(std::uint64_t seed)
{
    return seed <= INT64_MAX ? std::to_string(seed) : fmt::format("\"{}\"", seed);
}

} // namespace warren
