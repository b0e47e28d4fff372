#include "widgets/editors/sprites/sprite_field.h"

#include "widgets/editors/sprites/sprite_editor.h"
#include "widgets/map/swatches.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace warren {

SpriteField::SpriteField(DesignEditor& editor)
    : editor_(editor), button_(new QPushButton(SpriteEditor::tr("Draw…")))
{
    button_->setObjectName("drawSprite");
    button_->setIconSize({48, 48});
    button_->setAutoDefault(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(button_);
    layout->addStretch();
    setFocusProxy(button_);
    connect(button_, &QPushButton::clicked, this, [this] { editSprite(editor_, address_, *this); });
}

void SpriteField::display(const Node& /*value*/, const Address& address)
{
    address_ = address;
    const Look* look = editor_.lookAt(address);
    button_->setEnabled(look != nullptr);
    button_->setIcon(look && look->sprite ? iconOf(speciesArt(*look)) : QIcon());
}

} // namespace warren
