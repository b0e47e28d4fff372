#include "core/formats/level_file.h"

#include "core/io/text.h"

#include <fmt/format.h>

namespace warren {

void checkContents(LevelFile& file, const std::string& path)
{
    LevelContents& contents = file.contents;
    const Size size = file.level.size();
    const auto isOff = [&](const auto& thing) { return !size.contains(thing.cell); };
    std::size_t lost = std::erase_if(contents.markers, isOff) + std::erase_if(contents.objects, isOff);
    for (auto& [species, cells] : contents.life)
        lost += std::erase_if(cells, [&](Point cell) { return !size.contains(cell); });
    if (lost > 0)
        file.warnings.push_back({{path},
                                 fmt::format("what lies outside the level is left out: {}",
                                             counted(static_cast<std::int64_t>(lost), "object"))});
    if (contents.objects.size() > kMaxObjects)
        throw InputError({path}, fmt::format("a floor holds at most {} objects", kMaxObjects));
    if (const auto unsound = std::ranges::find_if_not(contents.objects, isSound);
        unsound != contents.objects.end())
        throw InputError(
            {path}, fmt::format("the object at {},{} has a property that is neither text nor a finite number",
                                unsound->cell.x, unsound->cell.y));
}

void moveEnd(LevelContents& contents, const Marker& end)
{
    const auto object = std::ranges::find(contents.objects, end.name, &Object::type);
    const auto marker = std::ranges::find(contents.markers, end.name, &Marker::name);
    if (object != contents.objects.end())
        object->cell = end.cell;
    else if (marker != contents.markers.end())
        marker->cell = end.cell;
    else
        contents.markers.push_back(end);
}

} // namespace warren
