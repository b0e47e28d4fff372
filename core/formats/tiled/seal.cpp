#include "core/formats/tiled/seal.h"

#include "core/io/text.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace warren {

struct SealState {
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash{XXH3_createState(), XXH3_freeState};
};

Seal::Seal(std::string_view origin) : state_(std::make_shared<SealState>())
{
    XXH3_64bits_reset(state_->hash.get());
    add(origin);
}

void Seal::add(std::string_view text)
{
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find('\r');
        XXH3_64bits_update(state_->hash.get(), text.data(), std::min(end, text.size()));
    }
}

std::string Seal::ending(bool isXml) const
{
    return fmt::format(fmt::runtime(isXml ? "<!-- warren {:016x} -->\n" : ", \"warren\": \"{:016x}\"}}\n"),
                       XXH3_64bits_digest(state_->hash.get()));
}

bool isSealed(std::string_view map, std::string_view origin)
{
    map = trimmed(map);
    const bool isXml = map.starts_with('<');
    Seal seal(origin);
    const std::size_t length = std::min(seal.ending(isXml).size() - 1, map.size());
    seal.add(map.substr(0, map.size() - length));
    return map.ends_with(trimmed(seal.ending(isXml)));
}

} // namespace warren
