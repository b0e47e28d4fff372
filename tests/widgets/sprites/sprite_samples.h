// Sprites for tests, written briefly.
#pragma once

#include "core/language/look.h"

#include <QStringList>

namespace warren::test {

/// A frame with these rows in its top left corner.
inline std::string frameWith(const QStringList& corner, int side = kSpriteSide)
{
    std::string pixels;
    for (int y = 0; y < side; ++y)
        pixels += corner.value(y).leftJustified(side, '.').toStdString();
    return pixels;
}

/// The same as the lines of a YAML block, from its bar on.
inline std::string blockWith(int indent, const QStringList& corner, int side = kSpriteSide)
{
    std::string lines = "|\n";
    for (int y = 0; y < side; ++y)
        lines += std::string(indent, ' ') + corner.value(y).leftJustified(side, '.').toStdString() + '\n';
    return lines;
}

} // namespace warren::test
