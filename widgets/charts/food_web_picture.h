// A food web laid out from left to right, from what is only eaten to what only eats.
#pragma once

#include "core/history/food_web.h"
#include "core/language/design.h"
#include "widgets/charts/plot_style.h"

#include <QPainterPath>
#include <QRectF>

#include <map>
#include <optional>

class QPainter;

namespace warren {

/// It refers to the web and the design, which have to outlive it.
class FoodWebPicture {
public:
    FoodWebPicture(const FoodWeb& web, const Design& design, QSize size, PlotStyle style);

    /// With a species in `focus`, the links of the others fade.
    void paint(QPainter& painter, std::optional<SpeciesId> focus = {}, const QString& afterTitle = {}) const;
    std::optional<SpeciesId> speciesAt(QPointF position) const;

private:
    std::vector<std::vector<SpeciesId>> columns() const;
    void layOut();
    QPointF endOf(const FoodWeb::Link& link) const;
    void paintLink(QPainter& painter, const FoodWeb::Link& link, double weight, bool faded) const;
    void paintMeals(QPainter& painter, std::optional<SpeciesId> focus) const;
    void paintMember(QPainter& painter, SpeciesId species, bool focused) const;
    QPainterPath pathOf(const FoodWeb::Link& link) const;
    QColor colorOf(SpeciesId species) const;

    const FoodWeb& web_;
    const Design& design_;
    QSize size_;
    PlotStyle style_;
    std::map<SpeciesId, QRectF> boxes_;
};

} // namespace warren
