#include "widgets/panels/theme.h"

#include "widgets/charts/plot_style.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <qdrawutil.h>

namespace warren {
namespace {

struct Shades {
    QColor window, base, button, text, faint, accent, onAccent, link;
};

QPalette paletteOf(const Shades& shades)
{
    QPalette palette(shades.button, shades.window);
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.window);
    palette.setColor(QPalette::ToolTipBase, shades.button);
    palette.setColor(QPalette::ToolTipText, shades.text);
    palette.setColor(QPalette::PlaceholderText, shades.faint);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::HighlightedText, shades.onAccent);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::LinkVisited, shades.link);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.faint);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, shades.window);
    palette.setColor(QPalette::Disabled, QPalette::Light, shades.window); // Or disabled text is embossed.
    return palette;
}

/// Fusion follows a palette, which the themes depend on. It outlines boxes in a darker shade of the window,
/// though, so in the dark a menu or an empty box needs a line of its own.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        constexpr int kTabPadding = 14; // Three tabs have to fit in a narrow dock.
        switch (metric) {
        case PM_TabBarTabHSpace: return kTabPadding;
        case PM_MenuPanelWidth: return 1;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, details);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_FrameMenu)
            return qDrawPlainRect(
                painter, option->rect,
                blend(option->palette.window().color(), option->palette.text().color(), 0.3));
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) ||
            option->palette.window().color().lightness() > 127)
            return;
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorCheckBox ? 1 : box.width() / 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(box, radius, radius);
        painter->restore();
    }
};

} // namespace

void installStyle()
{
    QApplication::setStyle(new Style);
}

void applyTheme(Theme theme)
{
    const Shades light{0xf2f0ec, 0xffffff, 0xf6f4f0, 0x23202a, 0x726d78, 0x9c5f14, 0xffffff, 0x8a4f08};
    const Shades dark{0x2a2731, 0x1c1a22, 0x38343f, 0xe8e2d6, 0x9c96a5, 0x96621f, 0xffffff, 0xe9b265};
    // A palette with no colour set leaves every role to the system.
    QPalette system;
    system.setResolveMask(0);
    QApplication::setPalette(theme == Theme::System ? system
                                                    : paletteOf(theme == Theme::Dark ? dark : light));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace warren
