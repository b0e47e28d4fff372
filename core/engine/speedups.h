// The ways in which the engine saves work. None changes a result, which a test shows by turning each off.
#pragma once

namespace warren {

struct Speedups {
    bool classes = true;       // Plants and creatures are looked for in the cell's word, not in the world.
    bool boards = true;        // An area is looked over a row at a time.
    bool guards = true;        // A rule's cheapest conditions are checked together, first.
    bool ringFilter = true;    // Patterns are ruled out by a table.
    bool memos = true;         // A cell remembers what tests of the ground found there.
    bool lazyLists = true;     // A herd is listed and tidied only where that is needed.
    bool restingFields = true; // A field is left alone where nothing has changed.
};

} // namespace warren
