// The bytes of a file as text, and what the standard library lacks for strings. Text is UTF-8.
#pragma once

#include "core/io/input_error.h"

#include <string>
#include <string_view>
#include <vector>

namespace warren {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

/// Without its byte order mark. If that names another form of Unicode, the result is a view of `converted`.
std::string_view utf8Of(std::string_view bytes, std::string& converted);
/// With U+FFFD for each byte that is not UTF-8.
std::string validUtf8(std::string_view bytes);
/// Takes the first character off a text that is not empty. U+FFFD if it is not UTF-8.
char32_t takeCharacter(std::string_view& text);
/// In Unicode's form C, so that an accent reads the same however it was typed.
std::string composed(std::string_view text);
/// The same, and without case.
std::string folded(std::string_view text);
/// Whether it leaves a mark on the page.
bool isVisible(char32_t character);
bool isSpace(char32_t character);

/// Of the ASCII letters.
std::string lowerCase(std::string text);
std::string_view trimmed(std::string_view text);
/// Every part between the separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// What lies between ASCII white space.
std::vector<std::string_view> wordsIn(std::string_view text);
/// With \n for each \r\n, and for each \r alone.
std::string withUnixLineEnds(std::string_view text);

Place placeOfOffset(std::string_view text, std::size_t offset, const std::string& path);

/// "1 run" or "2 runs".
std::string counted(std::int64_t count, std::string_view noun);

} // namespace warren
