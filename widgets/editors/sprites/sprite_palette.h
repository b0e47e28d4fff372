// The colours to draw a sprite with: its owner's shades, and those that the user adds.
#pragma once

#include "core/language/look.h"

#include <QWidget>

#include <functional>

class QToolButton;

namespace warren {

class SwatchList;

/// Changes the sprite in view, as one step to undo.
using EditSprite = std::function<void(const QString& label, const std::function<void(Sprite&)>& change)>;

class SpritePalette : public QWidget {
    Q_OBJECT

public:
    explicit SpritePalette(EditSprite edit);

    void showSprite(const Sprite& sprite, QRgb color);
    char sign() const { return sign_; }
    void choose(char sign);

signals:
    void chosen();

private:
    void refresh();
    void askForColor(const std::function<void(std::uint32_t)>& then);
    void add();
    void change();

    EditSprite edit_;
    SwatchList* swatches_;
    QToolButton* add_;
    QToolButton* change_;
    QToolButton* remove_;
    Sprite sprite_;
    QRgb color_ = 0;
    std::string signs_; // By row.
    char sign_ = '#';
};

} // namespace warren
