// Which creatures of one species stand on each cell.
#pragma once

#include "core/sim/bitboard.h"
#include "core/world/world.h"

#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

namespace warren {

/// A creature's band and its slot there, counted from 1. It holds until the species next settles.
enum class Handle : std::uint32_t { None = 0 };

constexpr int kSlotBits = 26;
constexpr std::size_t kMaxSlots = (std::size_t{1} << kSlotBits) - 1;
static_assert(bandOf(kMaxSide - 1) < 1 << (32 - kSlotBits));

constexpr Handle handleOf(int band, std::size_t slot)
{
    return static_cast<Handle>((static_cast<std::size_t>(band) << kSlotBits) + slot + 1);
}

constexpr int bandOf(Handle handle)
{
    return static_cast<int>(static_cast<std::uint32_t>(handle) >> kSlotBits);
}

constexpr std::size_t slotOf(Handle handle)
{
    return (static_cast<std::uint32_t>(handle) & kMaxSlots) - 1;
}

constexpr Rect areaOfBand(int band, Size size)
{
    return Rect{0, band * kBandRows, size.width, kBandRows}.within(size);
}

/// A doubly linked list for each cell, so that no change scans a crowd.
class Occupancy {
public:
    Occupancy() = default;
    /// calloc leaves the pages of empty regions untouched.
    explicit Occupancy(Size size)
        : width_(size.width), heads_(static_cast<Handle*>(std::calloc(size.area(), sizeof(Handle)))),
          links_(bandCount(size))
    {
        if (!heads_)
            throw std::bad_alloc();
    }

    bool exists() const { return heads_ != nullptr; }
    Handle first(Point cell) const { return heads_[indexOf(cell)]; }
    Handle next(Handle handle) const { return links_[bandOf(handle)][indexOf(handle)].next; }

    void prefetch(Handle handle) const { fetch(&links_[bandOf(handle)][indexOf(handle)]); }

    void prefetch(Point cell) const { fetch(&heads_[indexOf(cell)]); }

    void makeRoom(int band, std::size_t room)
    {
        if (exists() && links_[band].size() <= room)
            links_[band].resize(room + 1);
    }

    void add(Handle handle, Point cell)
    {
        const Handle second = std::exchange(heads_[indexOf(cell)], handle);
        linkOf(handle).next = second;
        // The first's `previous` means nothing, so a lone creature sets its own and spares a branch.
        const auto lone = static_cast<std::uint32_t>(handle) * std::uint32_t{second == Handle::None};
        linkOf(static_cast<Handle>(static_cast<std::uint32_t>(second) | lone)).previous = handle;
    }

    /// Lists a whole band, in whose rows nobody is listed yet.
    void addBand(int band, std::span<const Creature> creatures)
    {
        Link* const links = links_[band].data();
        Handle* const heads = heads_.get();
        const std::size_t width = width_;
        auto handle = static_cast<std::uint32_t>(handleOf(band, 0));
        Link* link = links;
        for (const Creature& creature : creatures) {
            const Handle second =
                std::exchange(heads[creature.cell.y * width + creature.cell.x], Handle{handle});
            (++link)->next = second;
            links[indexOf(second)].previous = Handle{handle++};
        }
    }

    void remove(Handle handle, Point cell)
    {
        const Link link = linkOf(handle);
        Handle& head = heads_[indexOf(cell)];
        (head == handle ? head : linkOf(link.previous).next) = link.next;
        linkOf(link.next == Handle::None ? handle : link.next).previous = link.previous;
    }

    /// For a species whose creatures never share a cell, and so need no links.
    void setOnly(Handle handle, Point cell) { heads_[indexOf(cell)] = handle; }

    /// For whole rows.
    std::span<const Handle> headsOf(Rect rows) const
    {
        return {&heads_[indexOf({0, rows.y})], rows.height * width_};
    }
    std::span<const std::byte> linksOf(int band) const { return std::as_bytes(std::span(links_[band])); }

    void clear(Rect rows) { std::fill_n(&heads_[indexOf({0, rows.y})], rows.height * width_, Handle::None); }

private:
    struct Link {
        Handle next = Handle::None;
        Handle previous = Handle::None;
    };
    struct Free {
        void operator()(Handle* heads) const { std::free(heads); }
    };

    std::size_t indexOf(Point cell) const { return cell.y * width_ + cell.x; }
    /// A band's first link belongs to nobody, so that a write for Handle::None can go there without a branch.
    static std::size_t indexOf(Handle handle) { return static_cast<std::uint32_t>(handle) & kMaxSlots; }
    Link& linkOf(Handle handle) { return links_[bandOf(handle)][indexOf(handle)]; }

    std::size_t width_ = 0;
    std::unique_ptr<Handle[], Free> heads_;
    std::vector<std::vector<Link>> links_;
};

} // namespace warren
