// Works out the edits that move objects about on one floor, and that cut and paste parts of it.
// Everything here throws InputError.
#pragma once

#include "core/design/clip.h"
#include "core/history/edit.h"

namespace warren {

/// What has to be known of a floor to edit it.
struct FloorContents {
    int floor = 0;
    std::vector<Object> objects; // With its markers.
    bool hasLocks = false;
    std::vector<Object> markers;
    /// Whether a change may have gone by the start or the exit. A marker is there from tick 0, so moving one
    /// would move what that change made.
    bool endsAreInUse = false;
};

FloorContents contentsOf(const World& world, const Design& design);

/// The start and the exit are kept as the scenario's markers, and a marker stays one until it is given a
/// property. All other objects are the world's.
class LevelEdit {
public:
    /// The draft is of the design.
    LevelEdit(Draft draft, const Design& design, FloorContents contents);

    void take(const Object& object);
    /// A start or an exit takes the place of the last.
    void put(const Object& object);

    /// Takes away what a clip was copied from. The cells of `spared` are about to be pasted over.
    void lift(const Clip& clip, Point corner, Rect spared = {});
    /// It replaces the objects that it covers, but leaves the start and the exit where they are.
    void paste(const Clip& clip, Point corner);

    /// To be applied in order, as one step.
    std::vector<Edit> finish();

private:
    struct Coat {
        std::string name; // As `paint` takes it.
        std::vector<Rect> areas;
    };

    template <class Wanted>
    void takeAll(Wanted wanted);
    template <class Wanted>
    void paint(std::string_view name, const Clip& clip, Point corner, Wanted wanted);
    bool isMarker(const Object& object) const;
    bool isHomeOf(std::string_view marker) const;
    void reviseMarkers();
    void addObjectChanges(std::vector<Change>& changes) const;

    Draft draft_;
    const Design& design_;
    FloorContents staying_;
    std::vector<Object> gone_;
    std::vector<Object> come_;
    std::vector<Coat> coats_;
};

} // namespace warren
