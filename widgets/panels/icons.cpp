#include "widgets/panels/icons.h"

#include "widgets/map/swatches.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace warren {
namespace {

/// Takes its colour each time that it is drawn, so it follows a change of theme.
class TextColoredIcon : public QIconEngine {
public:
    explicit TextColoredIcon(QString path) : path_(std::move(path)) {}

    QIconEngine* clone() const override { return new TextColoredIcon(path_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        if (size.isEmpty())
            return {};
        const QColor color = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        if (drawn_.size() == size && color == color_)
            return drawn_;
        color_ = color;
        drawn_ = QPixmap(size);
        drawn_.fill(Qt::transparent);
        QPainter painter(&drawn_);
        QSvgRenderer(path_).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn_.rect(), color);
        painter.end();
        return drawn_;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString path_;
    QPixmap drawn_;
    QColor color_;
};

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new TextColoredIcon(":/resources/icons/" + name + ".svg"));
}

QIcon speciesIcon(const Species& species)
{
    return iconOf(speciesArt(species.look));
}

} // namespace warren
