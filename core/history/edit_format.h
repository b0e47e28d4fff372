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
}

template <class Io>
void describe(Io& io, Paint& paint)
{
    io(1, paint.brush);
    io(2, paint.areas);
}

template <class Io>
void describe(Io& io, Removal& removal)
{
    io(1, removal.species);
    io(2, removal.areas);
}

template <class Io>
void describe(Io& io, Assignment& assignment)
{
    io(1, assignment.name);
    io(2, assignment.adds);
    io(3, assignment.amount);
    io(4, assignment.areas);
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
