// A Tiled world: a list of maps, which for Warren are the floors of a dungeon from the top.
#pragma once

#include "core/io/input_error.h"
#include "core/world/geometry.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

bool isWorldPath(const std::string& path);

/// For a dungeon that is exported to this map or world: its world, and its floors, of which a map is the
/// first.
std::string worldPathFor(const std::string& path);
std::vector<std::string> mapPathsFor(const std::string& path, int floors);

/// A world as it lies on disk, if it does. Everything here throws InputError.
class WorldFile {
public:
    explicit WorldFile(const std::string& path);
    WorldFile(std::string_view bytes, const std::string& path);

    /// The paths of at least one. In a world of Warren's they are its floors, by the number that each has.
    std::vector<std::string> floors() const;

    void checkIsWarrens() const;
    /// As mapPathsFor(), but in an export to the world, a floor that the user has renamed keeps its name.
    std::vector<std::string> pathsFor(const std::string& path, int floors) const;
    /// With these floors, where the user has put them or else one below the other, and with all else that it
    /// has. The user's maps in `origin`, the world that the floors came from, come along, and so does its
    /// layout unless this one has its own.
    std::string textWith(std::span<const std::string> maps, Size pixels, const WorldFile& origin) const;

private:
    struct Entry {
        std::string path;
        Place place;
        int floor = 0; // 0 for a map of the user's.
        bool hasWork = false;
    };

    const Entry* entryOf(int floor) const;
    void findFloors();

    std::string path_;
    std::string text_;
    std::vector<Entry> entries_;
};

} // namespace warren
