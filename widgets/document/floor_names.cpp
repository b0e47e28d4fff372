#include "widgets/document/floor_names.h"

#include "core/dungeon/climbing.h"

#include <QObject>

namespace warren {

QString floorName(const Design& design, int floor)
{
    const QString title = QString::fromStdString(design.scenario.floor(floor).title).simplified();
    return title == QString("floor %1").arg(floor + 1) ? QString() : title;
}

QString floorTitle(const Design& design, int floor)
{
    const QString number = QObject::tr("Floor %1").arg(floor + 1);
    const QString name = floorName(design, floor);
    return name.isEmpty() ? number : number + ": " + name;
}

QString creatureNumber(CreatureId id, const Design& design)
{
    const QString own = QString::number(id % kIdsOfAFloor);
    return design.scenario.floorCount() == 1
               ? own
               : QObject::tr("%1 from floor %2").arg(own).arg(id / kIdsOfAFloor + 1);
}

} // namespace warren
