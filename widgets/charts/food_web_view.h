// Shows a food web. Pointing at a species picks out its links, and a click chooses it.
#pragma once

#include "widgets/charts/food_web_picture.h"

#include <QWidget>

namespace warren {

class FoodWebView : public QWidget {
    Q_OBJECT

public:
    explicit FoodWebView(QWidget* parent = nullptr);

    void setWeb(FoodWeb web, DesignPtr design);
    std::optional<SpeciesId> speciesAt(QPointF position) const;

signals:
    void speciesClicked(warren::SpeciesId species);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    FoodWebPicture picture() const;
    void setFocusedSpecies(std::optional<SpeciesId> species);

    FoodWeb web_;
    DesignPtr design_;
    std::optional<SpeciesId> focus_;
};

} // namespace warren
