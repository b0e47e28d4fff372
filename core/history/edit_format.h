// The stored fields of an edit. A new kind of edit is a `describe` here, and a case in checkEdit and
// applyEdit.
#pragma once

#include "core/history/edit.h"
#include "core/world/world_format.h"

namespace warren {

template <class Io>
void describe(Io& io, Release& release)
{
    io(1, release.species);
    io(2, release.count);
    io(3, release.density);
    io(4, release.at);
    io(5, release.area);
    io(6, release.ripe);
    io(7, release.age.min);
    io(8, release.age.max);
    io(9, release.replacesPlants);
    io(10, release.floor);
}

template <class Io>
void describe(Io& io, Paint& paint)
{
    io(1, paint.brush);
    io(2, paint.areas);
    io(3, paint.kind);
    io(4, paint.density);
    io(5, paint.floor);
}

template <class Io>
void describe(Io& io, Removal& removal)
{
    io(1, removal.species);
    io(2, removal.areas);
    io(3, removal.floor);
}

template <class Io>
void describe(Io& io, Assignment& assignment)
{
    io(1, assignment.name);
    io(2, assignment.adds);
    io(3, assignment.amount);
    io(4, assignment.areas);
    io(5, assignment.floor);
}

template <class Io>
void describe(Io& io, ObjectPlacement& placement)
{
    io(1, placement.object);
    io(2, placement.count);
    io(3, placement.at);
    io(4, placement.areas);
    io(5, placement.in);
    io(6, placement.apart);
    io(7, placement.farthestFrom);
    io(8, placement.floor);
}

template <class Io>
void describe(Io& io, ObjectRemoval& removal)
{
    io(1, removal.type);
    io(2, removal.areas);
    io(3, removal.floor);
}

template <class Io>
void describe(Io& io, VaultPlacement& placement)
{
    io(1, placement.names);
    io(2, placement.count);
    io(3, placement.at);
    io(4, placement.isCentred);
    io(5, placement.asDrawn);
    io(6, placement.floor);
}

template <class Io>
void describe(Io& io, Connection& connection)
{
    io(1, connection.floor);
}

template <class Io>
void describe(Io& io, Stairs& stairs)
{
    io(1, stairs.count);
    io(2, stairs.at);
    io(3, stairs.floor);
}

template <class Io>
void describe(Io& io, Gates& gates)
{
    io(1, gates.names);
    io(2, gates.floor);
}

template <class Io>
void describe(Io& io, Reseed& reseed)
{
    io(1, reseed.seed);
}

/// Its fields are the client's.
template <class Io>
void describe(Io& io, ClientMove& move)
{
    io.rest(move.stored);
}

template <class Io>
void describe(Io& io, LoggedEdit& logged)
{
    io(1, logged.tick);
    io(2, logged.edit);
    io(3, logged.label);
    io(4, logged.absorbs);
    if (auto* move = std::get_if<ClientMove>(&logged.edit))
        io(5, move->client);
}

} // namespace warren
