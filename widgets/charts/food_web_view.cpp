#include "widgets/charts/food_web_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace warren {

FoodWebView::FoodWebView(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setAccessibleName(tr("Food web"));
    setStatusTip(tr("To see the food web of a span of ticks, drag across another chart with Shift held."));
}

void FoodWebView::setWeb(FoodWeb web, DesignPtr design)
{
    web_ = std::move(web);
    design_ = std::move(design);
    update();
}

FoodWebPicture FoodWebView::picture() const
{
    PlotStyle style = screenStyle(*this);
    style.titles = false;
    return {web_, *design_, size(), style};
}

std::optional<SpeciesId> FoodWebView::speciesAt(QPointF position) const
{
    return design_ ? picture().speciesAt(position) : std::nullopt;
}

void FoodWebView::setFocusedSpecies(std::optional<SpeciesId> species)
{
    if (std::exchange(focus_, species) == species)
        return;
    setCursor(species ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void FoodWebView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (design_)
        picture().paint(painter, focus_);
}

void FoodWebView::mouseMoveEvent(QMouseEvent* event)
{
    setFocusedSpecies(speciesAt(event->position()));
}

void FoodWebView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<SpeciesId> species = speciesAt(event->position()))
        emit speciesClicked(*species);
}

void FoodWebView::leaveEvent(QEvent*)
{
    setFocusedSpecies({});
}

} // namespace warren
