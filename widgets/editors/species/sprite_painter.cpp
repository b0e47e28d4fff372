#include "widgets/editors/species/sprite_painter.h"

#include "widgets/map/art.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kPixelSide = 20;
constexpr QRgb kClearPixel = 0xff3b3742;

/// As the map would show it.
QColor colorOfInk(Ink ink, std::uint32_t color)
{
    Sprite plain{};
    plain.fill(ink);
    return {ink == Ink::Clear ? kClearPixel : speciesArt({"", color, plain}).front()};
}

} // namespace

class SpriteCanvas : public QWidget {
public:
    SpriteCanvas(Document& document, WriteValue write) : document_(document), write_(std::move(write))
    {
        setObjectName("spriteCanvas");
        setFixedSize(kSpriteSide * kPixelSide, kSpriteSide * kPixelSide);
        setFocusPolicy(Qt::StrongFocus);
        setToolTip(SpritePainter::tr(
            "Drag to paint, or with the right button to erase. Arrows and Enter paint too."));
    }

    Look look;
    Ink ink = Ink::Colour;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(kBackdrop));
        const Sprite sprite = look.sprite.value_or(Sprite{});
        forEachCell({0, 0, kSpriteSide, kSpriteSide}, [&](Point pixel) {
            painter.fillRect(rectOf(pixel), colorOfInk(sprite[pixel.y * kSpriteSide + pixel.x], look.color));
        });
        painter.setPen(QPen(Qt::white, 2, Qt::DotLine));
        if (hasFocus())
            painter.drawRect(rectOf(cursor_));
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        gesture_ = document_.newGesture();
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!rect().contains(event->pos()))
            return;
        cursor_ = {event->pos().x() / kPixelSide, event->pos().y() / kPixelSide};
        paintPixel(event->buttons().testFlag(Qt::RightButton) ? Ink::Clear : ink, gesture_);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
        const auto side = std::ranges::find(kArrows, event->key()) - kArrows.begin();
        if (side < std::ssize(kArrows) && Size{kSpriteSide, kSpriteSide}.contains(cursor_ + kSides[side]))
            cursor_ = cursor_ + kSides[side];
        else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            paintPixel(ink, kNoGesture);
        else
            QWidget::keyPressEvent(event);
        update();
    }

private:
    static QRect rectOf(Point pixel)
    {
        return {pixel.x * kPixelSide, pixel.y * kPixelSide, kPixelSide - 1, kPixelSide - 1};
    }

    void paintPixel(Ink with, Gesture gesture)
    {
        Sprite sprite = look.sprite.value_or(Sprite{});
        update();
        if (std::exchange(sprite[cursor_.y * kSpriteSide + cursor_.x], with) == with)
            return;
        std::string rows;
        for (int index = 0; index < std::ssize(sprite); ++index) {
            rows += kInkSigns[static_cast<std::size_t>(sprite[index])];
            rows += index % kSpriteSide == kSpriteSide - 1 ? "\n" : "";
        }
        write_(sprite == Sprite{} ? Node() : Node::scalar(rows), gesture);
    }

    Document& document_;
    WriteValue write_;
    Point cursor_;
    Gesture gesture_ = kNoGesture;
};

SpritePainter::SpritePainter(Document& document, WriteValue write)
    : canvas_(new SpriteCanvas(document, std::move(write))), inks_(new QButtonGroup(this))
{
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (const QString& name :
         {tr("Clear"), tr("Colour"), tr("Lighter"), tr("Darker"), tr("White"), tr("Black")}) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        inks_->addButton(button, static_cast<int>(inks_->buttons().size()));
        column->addWidget(button);
    }
    inks_->button(static_cast<int>(canvas_->ink))->setChecked(true);
    connect(inks_, &QButtonGroup::idToggled, this,
            [this] { canvas_->ink = static_cast<Ink>(inks_->checkedId()); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(canvas_);
    layout->addLayout(column);
    layout->addStretch();
    setFocusProxy(canvas_);
}

void SpritePainter::showLook(const Look& look)
{
    canvas_->look = look;
    canvas_->update();
    for (QAbstractButton* button : inks_->buttons()) {
        QPixmap swatch(button->iconSize());
        swatch.fill(colorOfInk(static_cast<Ink>(inks_->id(button)), look.color));
        button->setIcon(swatch);
    }
}

} // namespace warren
