#include "widgets/charts/count_menu.h"

#include "widgets/charts/area_counter.h"
#include "widgets/document/document.h"

namespace warren {
namespace {

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace

CountMenu::CountMenu(Document& document, AreaCounter& counter, QWidget* parent)
    : QMenu(tr("Count Species &Here"), parent), document_(document), counter_(counter)
{
    setObjectName("countMenu");
    connect(this, &QMenu::aboutToShow, this, &CountMenu::fill);
}

bool CountMenu::hasChoices() const
{
    return document_.selection().area || !zones_.empty() || !counter_.counts(*document_.design()).empty();
}

void CountMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const std::optional<Rect>& area = document_.selection().area;
    if (area)
        addSpecies(*this, {.floor = document_.floor(), .area = *area});
    else
        addAction(tr("Shift+drag on the map to select an area"))->setEnabled(false);
    addSeparator();
    for (const std::string& zone : zones_)
        addSpecies(*addMenu(tr("In %1").arg(withoutMnemonic(QString::fromStdString(zone)))),
                   {.floor = document_.floor(), .zone = zone});
    addSeparator();
    for (const AreaCount& count : counter_.counts(*document_.design()))
        addCount(*this, nameOf(count, *document_.design()), count);
}

void CountMenu::addSpecies(QMenu& menu, AreaCount place)
{
    const Design& design = *document_.design();
    for (const SpeciesId id : design.listed) {
        place.species = id;
        if (!design.species[id].absent)
            addCount(menu, QString::fromStdString(design.species[id].name), place);
    }
}

void CountMenu::addCount(QMenu& menu, const QString& text, const AreaCount& count)
{
    QAction* action = menu.addAction(withoutMnemonic(text), this,
                                     [this, count] { counter_.setCounted(count, !counter_.has(count)); });
    action->setCheckable(true);
    action->setChecked(counter_.has(count));
}

} // namespace warren
