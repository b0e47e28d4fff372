#include "core/formats/base64.h"

#include <array>
#include <cstdint>

namespace warren {
namespace {

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string toBase64(std::string_view bytes)
{
    std::string text;
    for (; !bytes.empty(); bytes.remove_prefix(std::min<std::size_t>(3, bytes.size()))) {
        std::uint32_t bits = 0;
        for (std::size_t at = 0; at < 3; ++at)
            bits = bits << 8 | (at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0);
        for (std::size_t at = 0; at < 4; ++at)
            text += at <= bytes.size() ? kBase64Digits[bits >> (18 - 6 * at) & 63] : '=';
    }
    return text;
}

std::string fromBase64(std::string_view text)
{
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; const unsigned char digit : kBase64Digits)
        values[digit] = value++;
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const unsigned char digit : text) {
        if (values[digit] < 0)
            continue;
        bits = bits << 6 | values[digit];
        count += 6;
        if (count >= 8)
            bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

} // namespace warren
