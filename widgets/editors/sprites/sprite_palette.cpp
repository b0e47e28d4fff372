#include "widgets/editors/sprites/sprite_palette.h"

#include "core/language/keys.h"
#include "widgets/editors/forms/controls.h"
#include "widgets/editors/sprites/sprite_edits.h"
#include "widgets/editors/sprites/swatch_list.h"

#include <QColorDialog>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {

SpritePalette::SpritePalette(EditSprite edit)
    : edit_(std::move(edit)), swatches_(new SwatchList(18, {8, 5})),
      add_(smallButton("addColor", "form-add", tr("Add a colour"))),
      change_(smallButton("changeColor", "brush", tr("Change this colour, in every frame"))),
      remove_(smallButton("removeColor", "close", tr("Remove this colour, and clear its pixels")))
{
    swatches_->setObjectName("spriteColors");
    swatches_->setAccessibleName(tr("Colours"));
    auto* head = new QHBoxLayout;
    head->addWidget(new QLabel(tr("Colours")), 1);
    for (QToolButton* button : {add_, change_, remove_})
        head->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(swatches_);

    const auto chooseCurrent = [this] { choose(signs_[std::max(swatches_->currentRow(), 0)]); };
    connect(swatches_, &QListWidget::currentRowChanged, this, chooseCurrent);
    connect(swatches_, &QListWidget::itemClicked, this, chooseCurrent);
    connect(swatches_, &QListWidget::itemDoubleClicked, change_, &QToolButton::click);
    connect(add_, &QToolButton::clicked, this, &SpritePalette::add);
    connect(change_, &QToolButton::clicked, this, &SpritePalette::change);
    connect(remove_, &QToolButton::clicked, this, [this] {
        edit_(tr("Remove a sprite's colour"), [this](Sprite& sprite) { removeColor(sprite, sign_); });
    });
}

void SpritePalette::showSprite(const Sprite& sprite, QRgb color)
{
    sprite_ = sprite;
    color_ = color;
    refresh();
}

void SpritePalette::choose(char sign)
{
    sign_ = sign;
    refresh();
    emit chosen();
}

void SpritePalette::refresh()
{
    QStringList names{tr("Clear"),  tr("Its own colour"), tr("Lighter"),
                      tr("Darker"), tr("White"),          tr("Black")};
    signs_ = kInkSigns;
    for (const char sign : kPaletteSigns)
        if (sprite_.palette.contains(sign)) {
            signs_ += sign;
            names << QColor(sprite_.palette[sign]).name();
        }
    if (signs_.find(sign_) == std::string::npos)
        sign_ = SpritePen().sign;

    std::vector<SwatchList::Swatch> swatches;
    for (int row = 0; const char sign : signs_)
        swatches.push_back(
            {{1, {colorOfSign(sprite_, sign, color_)}}, tr("%1, written %2").arg(names[row++], QChar(sign))});
    swatches_->showSwatches(swatches, static_cast<int>(signs_.find(sign_)));
    add_->setEnabled(std::ssize(sprite_.palette) < kMaxSpriteColors);
    change_->setEnabled(sprite_.palette.contains(sign_));
    remove_->setEnabled(sprite_.palette.contains(sign_));
}

void SpritePalette::askForColor(const std::function<void(std::uint32_t)>& then)
{
    auto* dialog =
        new QColorDialog(QColor(sign_ == kClearSign ? color_ : colorOfSign(sprite_, sign_, color_)), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [then](const QColor& color) { then(color.rgb() & RGB_MASK); });
    dialog->open();
}

void SpritePalette::add()
{
    askForColor([this](std::uint32_t color) {
        char added = sign_;
        edit_(tr("Add a colour to a sprite"), [&](Sprite& sprite) { added = addColor(sprite, color); });
        choose(added);
    });
}

void SpritePalette::change()
{
    askForColor([this, sign = sign_](std::uint32_t color) {
        edit_(tr("Change a sprite's colour"), [&](Sprite& sprite) { sprite.palette[sign] = color; });
    });
}

} // namespace warren
