#include "widgets/panels/theme.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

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

} // namespace

void applyTheme(Theme theme)
{
    const Shades light{0xf2f0ec, 0xffffff, 0xf6f4f0, 0x23202a, 0x837e88, 0x9c5f14, 0xffffff, 0x8a4f08};
    const Shades dark{0x2a2731, 0x1c1a22, 0x38343f, 0xe8e2d6, 0x8b8594, 0x96621f, 0xffffff, 0xe9b265};
    // A palette with no colour set leaves every role to the system.
    QPalette system;
    system.setResolveMask(0);
    QApplication::setPalette(theme == Theme::System ? system
                                                    : paletteOf(theme == Theme::Dark ? dark : light));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace warren
