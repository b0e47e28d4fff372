// Reads a scenario's cells and areas, and fits them to the size that it runs at.
#pragma once

#include "core/language/mapping.h"
#include "core/language/rescaling.h"

namespace warren {

class Positions {
public:
    /// `written` is the size that the numbers are for, and the steps lead from that to the `level`'s.
    Positions(const Design& design, Size written, Size level, std::vector<Rescaling> steps)
        : design_(&design), own_(written), level_(level), steps_(std::move(steps))
    {
    }

    Size written() const { return own_; }
    Size level() const { return level_; }

    Point point(const Node& node) const;
    Rect area(const Node& node) const;
    /// The whole level if nothing is written.
    std::vector<Rect> areas(const Node& node) const;

    static bool isCentre(const Node& node) { return node.text == "centre" || node.text == "center"; }

private:
    template <class Position>
    Position rescaled(Position position) const
    {
        for (const Rescaling& step : steps_)
            position = step(position);
        return position;
    }

    int coordinate(const Node& node, std::string_view name, int least, int most) const;

    const Design* design_;
    Size own_;
    Size level_;
    std::vector<Rescaling> steps_;
};

} // namespace warren
