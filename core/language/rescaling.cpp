#include "core/language/rescaling.h"

namespace warren {

int rescale(std::int64_t value, std::int64_t from, std::int64_t to)
{
    return static_cast<int>(std::min<std::int64_t>((value * to + from / 2) / from, kMaxSide * kMaxSide));
}

Rescaling::Axis::Axis(int from, int to, std::span<const Rect> drawn, int Rect::* start, int Rect::* length)
    : edges(from + 1), rigid(from)
{
    for (const Rect& area : drawn)
        if (area.*start > 1 || area.*start + area.*length < from - 1)
            std::fill_n(rigid.begin() + area.*start, area.*length, 1);
    // The first cell of each gap stays too, so that what is drawn apart stays apart.
    const auto stays = [&](int index) { return index == 0 || rigid[index] != 0 || rigid[index - 1] != 0; };
    int staying = 0;
    for (int index = 0; index < from; ++index)
        staying += stays(index) ? 1 : 0;
    const bool isDrawn = std::ranges::count(rigid, 1) > 0;
    cramped = isDrawn && staying > to;
    if (!isDrawn) {
        rigid.clear();
        for (int index = 0; index <= from; ++index)
            edges[index] = rescale(index, from, to);
        return;
    }
    // With no gap to grow, it gets margins.
    const int margin = staying == from ? (to - from) / 2 : 0;
    for (int index = 0, stayed = 0; index < from; stayed += stays(index++) ? 1 : 0)
        edges[index] =
            cramped ? rescale(stayed, staying, to)
                    : margin + stayed + rescale(index - stayed, std::max(from - staying, 1), to - staying);
    edges[from] = staying == from && !cramped ? margin + from : to;
}

int Rescaling::Axis::cell(int index) const
{
    const auto from = static_cast<int>(edges.size()) - 1;
    if (rigid.empty())
        return (2 * index + 1) * edges.back() / (2 * from);
    // A cell of a gap that has shrunk away stays in that gap.
    return edges[index] == edges[index + 1] ? std::max(edges[index] - 1, 0)
                                            : (edges[index] + edges[index + 1] - 1) / 2;
}

int Rescaling::Axis::centre() const
{
    const auto middle = static_cast<int>(rigid.size() / 2);
    return !rigid.empty() && rigid[middle] != 0 ? cell(middle) : edges.back() / 2;
}

Rescaling::Rescaling(Size from, Size to, std::span<const Rect> drawn)
    : across_(from.width, to.width, drawn, &Rect::x, &Rect::width),
      down_(from.height, to.height, drawn, &Rect::y, &Rect::height)
{
}

Rect Rescaling::operator()(Rect area) const
{
    const int left = std::min(across_.edges[area.x], across_.edges.back() - 1);
    const int top = std::min(down_.edges[area.y], down_.edges.back() - 1);
    return {left, top, std::max(1, across_.edges[area.x + area.width] - left),
            std::max(1, down_.edges[area.y + area.height] - top)};
}

} // namespace warren
