// Scenarios made up from a seed, which between them use every word in most of its forms.
#pragma once

#include <cstdint>
#include <string>

namespace warren::test {

/// The text of one that loads. One in four is tall and crowded enough for threads.
std::string randomScenario(std::uint64_t seed);

} // namespace warren::test
