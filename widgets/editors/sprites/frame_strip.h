// A sprite's frames in a row, and the commands that add, order and remove them.
#pragma once

#include "widgets/editors/sprites/sprite_palette.h"

namespace warren {

class FrameStrip : public QWidget {
    Q_OBJECT

public:
    explicit FrameStrip(EditSprite edit);

    void showSprite(const Sprite& sprite, QRgb color);
    int frame() const { return frame_; }
    /// It goes round at either end.
    void choose(int frame);

signals:
    void chosen();
    void onionSkinToggled(bool shown);

private:
    void insert(const QString& label, bool copies);
    void moveBy(int places);

    EditSprite edit_;
    SwatchList* swatches_;
    QToolButton* add_;
    QToolButton* copy_;
    QToolButton* remove_;
    QToolButton* earlier_;
    QToolButton* later_;
    int frame_ = 0;
};

} // namespace warren
