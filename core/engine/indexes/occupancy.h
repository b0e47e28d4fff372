// Which creatures of one species stand on each cell.
#pragma once

#include "core/engine/indexes/cell.h"
#include "core/engine/indexes/zeroed_array.h"

#include <utility>

namespace warren {

/// A creature's band and its slot there, counted from 1. It holds until the species next settles.
enum class Handle : std::uint32_t { None = 0 };

/// Added to a band, for the nursery that holds its newcomers until they settle.
constexpr int kNursery = bandOf(kMaxSide);
constexpr int kSlotBits = 25;
constexpr std::size_t kMaxSlots = (std::size_t{1} << kSlotBits) - 1;
static_assert(2 * kNursery == 1 << (32 - kSlotBits));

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

/// A band's bit in a set of bands. Its nursery has the same.
constexpr std::uint64_t bitOfBand(int band)
{
    return std::uint64_t{1} << (band & (kNursery - 1));
}

constexpr Rect areaOfBand(int band, Size size)
{
    return Rect{0, band * kBandRows, size.width, kBandRows}.within(size);
}

struct CreatureRef {
    SpeciesId species = kNoSpecies;
    Handle handle = Handle::None;

    explicit operator bool() const { return species != kNoSpecies; }
    bool operator==(const CreatureRef&) const = default;
};

/// A doubly linked list for each cell, so that no change scans a crowd.
class Occupancy {
public:
    Occupancy() = default;

    /// Solid creatures are alone, and need no links.
    Occupancy(Size size, bool solid) : heads_(CellIndex(size).count()), links_(solid ? 0 : 2 * kNursery) {}

    bool exists() const { return !heads_.empty(); }
    Handle first(Cell cell) const { return heads_[cell]; }
    Handle next(Handle handle) const
    {
        return links_.empty() ? Handle::None : links_[bandOf(handle)][indexOf(handle)].next;
    }

    /// These two are for prefetching.
    const Handle* headAt(Cell cell) const { return &heads_[cell]; }
    std::span<const std::byte> linksOf(int band) const
    {
        return links_.empty() ? std::span<const std::byte>() : std::as_bytes(std::span(links_[band]));
    }

    void makeRoom(int band, std::size_t room)
    {
        if (!links_.empty() && links_[band].size() <= room)
            links_[band].resize(room + 1);
    }

    /// For a solid creature, or to empty the cell.
    void setOnly(Handle handle, Cell cell) { heads_[cell] = handle; }

    /// It goes first.
    void add(Handle handle, Cell cell)
    {
        const Handle second = std::exchange(heads_[cell], handle);
        if (links_.empty())
            return;
        linkOf(handle).next = second;
        // The first's `previous` means nothing, so a lone creature sets its own and spares a branch.
        const auto lone = static_cast<std::uint32_t>(handle) * std::uint32_t{second == Handle::None};
        linkOf(static_cast<Handle>(static_cast<std::uint32_t>(second) | lone)).previous = handle;
    }

    /// The same for all of a band, on cells that hold nobody of another. Calls `visit(cell)` for each.
    template <class Visit>
    void addBand(int band, std::span<const Creature> creatures, const CellIndex& index, Visit visit)
    {
        Link* const links = links_.empty() ? nullptr : links_[band].data();
        Handle* const heads = &heads_[0];
        for (auto next = static_cast<std::uint32_t>(handleOf(band, 0));
             const Creature& creature : creatures) {
            const Handle handle{next++};
            const Cell cell = index.cellOf(creature.cell);
            const Handle second = std::exchange(heads[cell], handle);
            if (links) {
                links[indexOf(handle)].next = second;
                links[indexOf(second)].previous = handle; // The link of Handle::None is spare.
            }
            visit(cell);
        }
    }

    /// Returns whether the cell is now empty.
    bool remove(Handle handle, Cell cell)
    {
        Handle& head = heads_[cell];
        const Link link = linkOf(handle);
        (head == handle ? head : linkOf(link.previous).next) = link.next;
        linkOf(link.next == Handle::None ? handle : link.next).previous = link.previous;
        return head == Handle::None;
    }

    void clear(Cell first, int count) { std::fill_n(&heads_[first], count, Handle::None); }

private:
    struct Link {
        Handle next = Handle::None;
        Handle previous = Handle::None;
    };

    static std::size_t indexOf(Handle handle) { return static_cast<std::uint32_t>(handle) & kMaxSlots; }
    Link& linkOf(Handle handle) { return links_[bandOf(handle)][indexOf(handle)]; }

    ZeroedArray<Handle> heads_;
    std::vector<std::vector<Link>> links_; // By band.
};

} // namespace warren
