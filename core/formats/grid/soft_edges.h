// Tells the colours that a picture was painted in from those that smoothing or compression has added.
#pragma once

#include "core/formats/grid/value_grid.h"

namespace warren {

using Rgba = std::uint32_t; // 0xRRGGBBAA.

class SoftEdges {
public:
    explicit SoftEdges(const ValueGrid& picture);

    /// Whether `colour` is all but `own`, or a blend with a painted colour that has more of `own`.
    bool isShadeOf(Rgba own, Rgba colour) const;

private:
    std::vector<Rgba> painted_;
    bool hasContrast_ = false;
};

} // namespace warren
