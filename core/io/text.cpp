#include "core/io/text.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fmt/format.h>
#include <memory>
#include <system_error>

namespace warren {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::string_view kAsciiSpace = " \t\r\n\f\v";

void appendCharacter(std::string& text, char32_t character)
{
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto code = static_cast<utf8proc_int32_t>(character);
    const auto count =
        utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : kReplacement, bytes.data());
    text.append(bytes.begin(), bytes.begin() + count);
}

/// What is not text in that encoding is left out.
std::string fromEncoding(const char* encoding, std::string_view bytes)
{
    std::string text(2 * bytes.size(), '\0');
    iconv_t converter = iconv_open("UTF-8//IGNORE", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw std::system_error(errno, std::generic_category(), encoding);
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = text.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    text.resize(text.size() - outLeft);
    return text;
}

std::string normalised(std::string_view text, int options)
{
    const std::string valid = validUtf8(text);
    utf8proc_uint8_t* mapped = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<void, decltype(&std::free)> owner(mapped, std::free);
    if (length < 0)
        throw std::bad_alloc();
    return {mapped, mapped + length};
}

} // namespace

std::string_view utf8Of(std::string_view bytes, std::string& converted)
{
    using namespace std::string_view_literals;
    for (const std::string_view mark : {"\xff\xfe\0\0"sv, "\0\0\xfe\xff"sv, "\xff\xfe"sv, "\xfe\xff"sv})
        if (bytes.starts_with(mark))
            return converted = fromEncoding(mark.size() == 2 ? "UTF-16" : "UTF-32", bytes);
    return bytes.substr(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

char32_t takeCharacter(std::string_view& text)
{
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &character);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? character : kReplacement;
}

std::string validUtf8(std::string_view bytes)
{
    if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; }))
        return std::string(bytes);
    std::string text;
    while (!bytes.empty())
        appendCharacter(text, takeCharacter(bytes));
    return text;
}

std::string composed(std::string_view text)
{
    return normalised(text, 0);
}

std::string folded(std::string_view text)
{
    return normalised(text, UTF8PROC_CASEFOLD);
}

bool isVisible(char32_t character)
{
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category != UTF8PROC_CATEGORY_CN && category < UTF8PROC_CATEGORY_ZS;
}

bool isSpace(char32_t character)
{
    return (character >= '\t' && character <= '\r') ||
           utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_ZS;
}

std::string lowerCase(std::string text)
{
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    return text;
}

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(kAsciiSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kAsciiSpace) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

std::vector<std::string_view> wordsIn(std::string_view text)
{
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.push_back(text.substr(0, text.find_first_of(kAsciiSpace)));
    return words;
}

std::string withUnixLineEnds(std::string_view text)
{
    std::string lines;
    lines.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at)
        if (!text.substr(at).starts_with("\r\n"))
            lines += text[at] == '\r' ? '\n' : text[at];
    return lines;
}

Place placeOfOffset(std::string_view text, std::size_t offset, const std::string& path)
{
    const std::string_view before = text.substr(0, offset);
    return {path, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
}

std::string counted(std::int64_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace warren
