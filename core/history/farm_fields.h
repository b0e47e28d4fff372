// The stored fields of a farm and of a keeper's move.
#pragma once

#include "core/world/farm.h"

namespace warren {

template <class Io>
void describe(Io& io, Zone& zone)
{
    io(1, zone.name);
    io(2, zone.areas);
}

template <class Io>
void describe(Io& io, DistanceField& field)
{
    io(1, field.errand);
    io(2, field.steps);
    io(3, field.sources);
}

template <class Io>
void describe(Io& io, FieldSurvey& survey)
{
    io(1, survey.field);
    io(2, survey.rows);
    io(3, survey.sources);
    io(4, survey.steps);
    io(5, survey.frontier);
}

template <class Io>
void describe(Io& io, Deed& deed)
{
    io(1, deed.chore);
    io(2, deed.species);
    io(3, deed.cell);
}

template <class Io>
void describe(Io& io, Farm& farm)
{
    io(1, farm.founded);
    io(2, farm.stock);
    io(3, farm.recentYields);
    io(4, farm.zones);
    io(5, farm.fields);
    io(6, farm.survey);
    io(7, farm.known);
    io(8, farm.deeds);
    io(9, farm.keeperCame);
    io(10, farm.touchedAt);
    io(11, farm.metSince);
    io(12, farm.wonAt);
}

template <class Io>
void describe(Io& io, KeeperMove& move)
{
    io(1, move.kind);
    io(2, move.cell);
    io(3, move.chore);
    io(4, move.species);
    io(5, move.zone);
    io(6, move.area);
}

} // namespace warren
