#include "widgets/map/tokens.h"

#include "widgets/map/renderer.h"

#include <QPainter>

#include <cmath>
#include <set>

namespace warren {
namespace {

struct OwnType {
    std::string_view type;
    Stencil stencil;
    const char* glyph;
    QRgb color;
};

// clang-format off
constexpr std::array<OwnType, 8> kOwnTypes{{
    {kStartType,    drawn(".wlll..." ".wlcccl." ".wccccc." ".wddcc.."
                          ".w......" ".w......" "ddd....." "........"), "⚑", 0xff8fd8ff},
    {kExitType,     drawn("..llll.." ".lcddcl." "lcdwwdcc" "lcwwwwcd"
                          "lcwwwwcd" "lcwwwwcd" "lclwwlcd" "ddlllldd"), "∩", 0xffffc857},
    {kGateType,     drawn("llllllll" "ckckkckc" "ckckkckc" "lcllllcl"
                          "ckckkckc" "ckckkckc" "ckckkckc" "d.d..d.d"), "╫", 0xffd0d0d8},
    {kKeyType,      drawn("........" ".ll....." "l..cllll" "l..ccccc"
                          ".cd..c.c" ".....d.d" "........" "........"), "⌐", 0xffffd75e},
    {"chest",       drawn("........" ".llllll." "lccccccd" "dddwwddd"
                          "lccwkccd" "lccccccd" "dddddddd" "........"), "$", 0xffd9a441},
    {"stairs",      drawn("......ww" "......cd" "....wwcd" "....cccd"
                          "..wwcccd" "..cccccd" "wwcccccd" "dddddddd"), "≡", kStairsDownColor},
    {kDownToken,    drawn("........" "llllllll" "cccccccc" ".cccccc."
                          "..cccc.." "...dd..." "........" "........"), ">", kStairsDownColor},
    {kUpToken,      drawn("........" "...ww..." "..wccw.." ".wccccw."
                          "wccccccw" "dddddddd" "........" "........"), "<", kStairsUpColor},
}};
constexpr Stencil kCoin = drawn(".lllll.." "llllllc." "llllllc." "llllllc."
                                "llllllc." "llllllc." "dcccccd." ".ddddd..");
// clang-format on

/// Five rows of three pixels, an octal digit a row: the digits, and then the letters.
constexpr std::array<int, 36> kSmallLetters{
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656,
    034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};
constexpr Size kSmallLetter{3, 5};

/// Calls `visit(pixel)` for each that the letter inks. Any other character is a diamond.
template <class Visit>
void forEachPixelOf(QChar letter, Visit visit)
{
    const std::size_t index =
        std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ").find(letter.toUpper().toLatin1());
    const int bits = index == std::string_view::npos ? 002720 : kSmallLetters[index];
    forEachCell(wholeOf(kSmallLetter), [&](Point at) {
        if ((bits >> (14 - at.y * 3 - at.x) & 1) != 0)
            visit(at);
    });
}

const OwnType* ownTypeOf(const Token& token)
{
    const auto* found = std::ranges::find(kOwnTypes, token.type, &OwnType::type);
    return found == kOwnTypes.end() ? nullptr : found;
}

QString initialOf(const std::string& name)
{
    const QString text = QString::fromStdString(name);
    return text.left(!text.isEmpty() && text[0].isHighSurrogate() ? 2 : 1).toUpper();
}

QRgb colorFromName(const std::string& name)
{
    // A little lighter, since pure blue is lost on a dark floor.
    if (const QColor named(QString::fromStdString(name)); named.isValid())
        return mixed(named.rgb(), 0xffffffff, 18);
    std::uint32_t hash = 2166136261U;
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    return QColor::fromHsv(static_cast<int>((hash * 0x9e3779b1U >> 16) % 360), 170, 240).rgb();
}

/// Names such as lock1 and lock2 differ at their ends.
QString badgeOf(const Token& token)
{
    const QString name = QString::fromStdString(token.name);
    return name.size() > 1 && name.back().isDigit() ? name.left(1) + name.back() : name.left(1);
}

void paintBadge(QPainter& painter, const QString& text, QPoint corner, int unit)
{
    QRect box({}, QSize(static_cast<int>(text.size()) * 4 + 1, kSmallLetter.height + 2) * unit);
    box.moveBottomRight(corner);
    painter.fillRect(box, kBackdrop);
    for (int index = 0; index < text.size(); ++index)
        forEachPixelOf(text[index], [&](Point at) {
            painter.fillRect(box.left() + (1 + index * 4 + at.x) * unit, box.top() + (1 + at.y) * unit, unit,
                             unit, Qt::white);
        });
}

} // namespace

QRgb colorOf(const Token& token)
{
    const OwnType* own = ownTypeOf(token);
    return !token.name.empty() ? colorFromName(token.name) : own ? own->color : colorFromName(token.type);
}

Art tokenArt(const Token& token)
{
    if (const OwnType* own = ownTypeOf(token))
        return inked(own->stencil, colorOf(token));
    Stencil coin = kCoin;
    if (const QString initial = initialOf(token.type); !initial.isEmpty())
        forEachPixelOf(initial[0], [&](Point at) { coin[(at.y + 1) * kSpriteSide + at.x + 2] = Ink::Black; });
    return inked(coin, colorOf(token));
}

Glyph glyphOf(const Token& token)
{
    // Dark on light, as no creature is.
    const OwnType* own = ownTypeOf(token);
    return {own ? own->glyph : initialOf(token.type), kBackdrop, mixed(colorOf(token), 0xffffffff, 20)};
}

QString nameOf(const Token& token)
{
    return QString::fromStdString(token.name.empty() ? token.type : token.name + ' ' + token.type);
}

QImage tokenImage(const Token& token, int side, bool lettered)
{
    const int unit = std::max(1, side / 16);
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    if (side < kLeastSprite)
        picture.fill(colorOf(token));
    else
        picture = lettered ? imageOf(glyphOf(token), {side, side}) : imageOf(tokenArt(token), {side, side});
    if (side >= kLeastTile)
        picture = outlined(picture, unit);
    return badged(picture, token, side);
}

QImage badged(const QImage& picture, const Token& token, int side)
{
    if (token.name.empty() || side < kSpriteSide)
        return picture;
    const int unit = std::max(1, side / 16);

    // While it would hide the picture, the badge hangs over the corner.
    const int rim = std::max(unit, (18 - side) / 2);
    QImage result = picture.copy(picture.rect().adjusted(unit - rim, unit - rim, rim - unit, rim - unit));
    QPainter painter(&result);
    paintBadge(painter, badgeOf(token), result.rect().bottomRight(), unit);
    return result;
}

int tokenSide(const Scene& scene, double zoom)
{
    const double apart = std::sqrt(1. * scene.cells.width * scene.cells.height /
                                   static_cast<double>(scene.tokens.size() + scene.stairs.size() + 1));
    const double room = zoom * std::min(apart / 2, std::max(scene.level.width, scene.level.height) / 36.);
    return std::max({1, static_cast<int>(zoom), std::min(static_cast<int>(room), kSpriteSide)});
}

std::vector<Token> sortsOf(const std::vector<Token>& tokens, std::size_t most)
{
    std::set<TokenSort> seen;
    std::vector<Token> sorts;
    for (const Token& token : tokens)
        if (sorts.size() < most && seen.insert(token.sort()).second)
            sorts.push_back(token);
    std::ranges::sort(sorts, {}, &Token::sort);
    return sorts;
}

QRegion vaultOutline(const QRect& pixels, double zoom)
{
    const int width = std::max(1, static_cast<int>(zoom) / 16);
    return QRegion(pixels) - pixels.adjusted(width, width, -width, -width);
}

} // namespace warren
