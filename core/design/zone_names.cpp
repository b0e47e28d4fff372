#include "core/design/zone_names.h"

#include "core/io/text.h"

#include <algorithm>
#include <array>

namespace warren {

void composeZoneNames(Node& tree)
{
    constexpr std::array<std::string_view, 9> kZoneKeys{"zone", "in",  "inside", "go_to", "bait",
                                                        "drop", "bar", "unbar",  "light"};
    for (Node& item : tree.items) {
        // A farm's own `bait` is a species.
        if (item.isScalar() && tree.key != "farm" && std::ranges::count(kZoneKeys, item.key) > 0)
            item.text = composed(item.text);
        composeZoneNames(item);
    }
}

} // namespace warren
