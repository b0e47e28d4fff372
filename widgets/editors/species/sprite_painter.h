// Paints a species' 8x8 sprite with the mouse or the keyboard.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QButtonGroup;

namespace warren {

class SpriteCanvas;

class SpritePainter : public QWidget {
    Q_OBJECT

public:
    SpritePainter(Document& document, WriteValue write);

    void showLook(const Look& look);

private:
    SpriteCanvas* canvas_;
    QButtonGroup* inks_;
};

} // namespace warren
