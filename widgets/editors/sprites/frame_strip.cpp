#include "widgets/editors/sprites/frame_strip.h"

#include "widgets/editors/forms/controls.h"
#include "widgets/editors/sprites/swatch_list.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {

FrameStrip::FrameStrip(EditSprite edit)
    : edit_(std::move(edit)), swatches_(new SwatchList(48, {kMaxSpriteFrames, 1})),
      add_(smallButton("addFrame", "form-add", tr("Add an empty frame (N)"))),
      copy_(smallButton("copyFrame", "sprite-copy", tr("Add a copy of this frame (D)"))),
      remove_(smallButton("deleteFrame", "close", tr("Delete this frame"))),
      earlier_(smallButton("frameEarlier", "step-back", tr("Move this frame earlier"))),
      later_(smallButton("frameLater", "step", tr("Move this frame later")))
{
    swatches_->setObjectName("spriteFrames");
    swatches_->setAccessibleName(tr("Frames"));
    QToolButton* onion = captionedButton("onionSkin", "sprite-onion", tr("Onion skin"),
                                         tr("Show the frame before, faintly, under this one (O)"));
    onion->setCheckable(true);
    onion->setShortcut(Qt::Key_O);
    add_->setShortcut(Qt::Key_N);
    copy_->setShortcut(Qt::Key_D);
    auto* head = new QHBoxLayout;
    head->addWidget(new QLabel(tr("Frames")));
    for (QToolButton* button : {add_, copy_, remove_, earlier_, later_})
        head->addWidget(button);
    head->addStretch();
    head->addWidget(onion);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(swatches_);
    setFixedWidth(swatches_->width());

    addAction({}, Qt::Key_Comma, this, [this] { choose(frame_ - 1); });
    addAction({}, Qt::Key_Period, this, [this] { choose(frame_ + 1); });
    connect(swatches_, &QListWidget::currentRowChanged, this, &FrameStrip::choose);
    connect(onion, &QToolButton::toggled, this, &FrameStrip::onionSkinToggled);
    connect(add_, &QToolButton::clicked, this, [this] { insert(tr("Add a frame"), false); });
    connect(copy_, &QToolButton::clicked, this, [this] { insert(tr("Copy a frame"), true); });
    connect(earlier_, &QToolButton::clicked, this, [this] { moveBy(-1); });
    connect(later_, &QToolButton::clicked, this, [this] { moveBy(1); });
    connect(remove_, &QToolButton::clicked, this, [this] {
        edit_(tr("Delete a frame"),
              [this](Sprite& sprite) { sprite.frames.erase(sprite.frames.begin() + frame_); });
    });
}

void FrameStrip::showSprite(const Sprite& sprite, QRgb color)
{
    const int count = sprite.frameCount();
    frame_ = std::min(frame_, count - 1);
    std::vector<SwatchList::Swatch> swatches(count);
    for (int frame = 0; frame < count; ++frame)
        swatches[frame] = {spriteArt(sprite, color, frame), tr("Frame %1").arg(frame + 1)};
    swatches_->showSwatches(swatches, frame_);
    add_->setEnabled(count < kMaxSpriteFrames);
    copy_->setEnabled(count < kMaxSpriteFrames);
    remove_->setEnabled(count > 1);
    earlier_->setEnabled(frame_ > 0);
    later_->setEnabled(frame_ < count - 1);
}

void FrameStrip::choose(int frame)
{
    frame_ = (frame + swatches_->count()) % swatches_->count();
    emit chosen();
}

void FrameStrip::insert(const QString& label, bool copies)
{
    const int count = swatches_->count();
    edit_(label, [&](Sprite& sprite) {
        const std::string added = copies ? sprite.frames[frame_] : Sprite{sprite.side}.frames.front();
        sprite.frames.insert(sprite.frames.begin() + frame_ + 1, added);
    });
    choose(frame_ + swatches_->count() - count);
}

void FrameStrip::moveBy(int places)
{
    edit_(tr("Move a frame"),
          [&](Sprite& sprite) { std::swap(sprite.frames[frame_], sprite.frames[frame_ + places]); });
    choose(frame_ + places);
}

} // namespace warren
