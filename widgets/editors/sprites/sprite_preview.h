// A few cells of the level as they are now, with the sprite that is being drawn moving in the middle.
#pragma once

#include "widgets/editors/sprites/sprite_owner.h"
#include "widgets/map/renderer.h"

#include <QPointer>
#include <QWidget>

namespace warren {

class Document;

class SpritePreview : public QWidget {
    Q_OBJECT

public:
    explicit SpritePreview(Document& document);
    ~SpritePreview() override;

    /// Its look may be one that the design does not have yet.
    void showOwner(const SpriteOwner& owner);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void findPlace();
    Scene staged(Scene scene) const;

    QPointer<Document> document_;
    SpriteOwner owner_;
    DesignPtr original_; // What the copy may point into.
    DesignPtr design_;   // A copy with the owner's look.
    Point centre_;
    Tick tick_ = 0; // It runs on while the level is paused.
    Renderer renderer_;
};

} // namespace warren
