#include "widgets/document/floor_names.h"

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

} // namespace warren
