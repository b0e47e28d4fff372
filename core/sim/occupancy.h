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
    Handle next(Handle handle) const { return links_[bandOf(handle)][slotOf(handle)].next; }

    void prefetch(Handle handle) const { fetch(&links_[bandOf(handle)][slotOf(handle)]); }

    void prefetch(Point cell) const { fetch(&heads_[indexOf(cell)]); }

    void makeRoom(int band, std::size_t room)
    {
        if (exists() && links_[band].size() < room)
            links_[band].resize(room);
    }

    void add(Handle handle, Point cell)
    {
        const Handle second = std::exchange(heads_[indexOf(cell)], handle);
        linkOf(handle).next = second;
        // The first's `previous` means nothing, so a lone creature sets its own and spares a branch.
        const auto lone = static_cast<std::uint32_t>(handle) * std::uint32_t{second == Handle::None};
        linkOf(static_cast<Handle>(static_cast<std::uint32_t>(second) | lone)).previous = handle;
    }

    void remove(Handle handle, Point cell)
    {
        const Link link = linkOf(handle);
        Handle& head = heads_[indexOf(cell)];
        (head == handle ? head : linkOf(link.previous).next) = link.next;
        linkOf(link.next == Handle::None ? handle : link.next).previous = link.previous;
    }

    /// For one that is alone on its cell, as all of its species are, and has a new slot.
    void rename(Handle handle, Point cell) { heads_[indexOf(cell)] = handle; }

    /// For whole rows.
    std::span<const Handle> headsOf(Rect rows) const
    {
        return {&heads_[indexOf({0, rows.y})], rows.height * width_};
    }
    std::span<const std::byte> linksOf(int band) const { return std::as_bytes(std::span(links_[band])); }

    void clear(Rect rows) { std::fill_n(&heads_[indexOf({0, rows.y})], rows.height * width_, Handle::None); }
    void clear(Point cell) { heads_[indexOf(cell)] = Handle::None; }

private:
    struct Link {
        Handle next = Handle::None;
        Handle previous = Handle::None;
    };
    struct Free {
        void operator()(Handle* heads) const { std::free(heads); }
    };

    std::size_t indexOf(Point cell) const { return cell.y * width_ + cell.x; }
    Link& linkOf(Handle handle) { return links_[bandOf(handle)][slotOf(handle)]; }

    std::size_t width_ = 0;
    std::unique_ptr<Handle[], Free> heads_;
    std::vector<std::vector<Link>> links_;
};

} // namespace warren
