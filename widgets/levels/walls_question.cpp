#include "widgets/levels/walls_question.h"

#include "core/formats/grid/level.h"
#include "core/formats/level_files.h"
#include "widgets/levels/tiled_preview.h"

#include <QPainter>

#include <bit>
#include <memory>

namespace warren {
namespace {

QImage pictureOfValue(const ValueGrid& grid, int id)
{
    constexpr int kSide = WallsQuestion::kPictureSide;
    const GridValue& value = grid.values[id];
    QImage picture(kSide, kSide, QImage::Format_ARGB32_Premultiplied);
    if (grid.of == ValueGrid::Of::Colours) {
        picture.fill(QColor::fromRgba(std::rotr(value.code, 8)));
        return picture;
    }
    const char32_t sign = value.code;
    const QString text = grid.of == ValueGrid::Of::Signs ? QString::fromUcs4(&sign, 1)
                         : value.name == "empty"         ? QString()
                                                         : QString::fromStdString(value.name).left(4);
    picture.fill(
        QColor::fromHsv(colourOfChoice(id + 1).hue(), 25, 245)); // Pale, so that the walls' shade shows.
    QFont font("monospace");
    font.setPixelSize(text.size() > 2 ? kSide / 3 : kSide * 3 / 4);
    QPainter painter(&picture);
    painter.setFont(font);
    painter.drawText(picture.rect(), Qt::AlignCenter, text);
    return picture;
}

WallsQuestion previewOfGrid(const ValueGrid& grid)
{
    WallsQuestion question{.noun = QString::fromUtf8(grid.noun()),
                           .shown = Grid<std::int16_t>(grid.cells.size(), -1)};
    const int count = static_cast<int>(std::min(grid.values.size(), WallsQuestion::kMostChoices));
    question.choices.reserve(count);
    for (int id = 0; id < count; ++id)
        question.choices.push_back(
            {QString::fromStdString(grid.values[id].name), grid.values[id].cells, pictureOfValue(grid, id)});
    question.paint([&](Point cell) { return grid.cells[cell] < count ? grid.cells[cell] : -1; });
    return question;
}

} // namespace

void WallsQuestion::paint(const std::function<int(Point)>& choiceAt)
{
    constexpr int kWholeSide = 1200;
    const Size size = shown.size();
    const int longer = std::max(size.width, size.height);
    const int scale = std::clamp(kWholeSide / longer, 1, kPictureSide);
    const int stride = (longer - 1) / kWholeSide + 1;
    std::vector<QImage> small(choices.size());
    std::ranges::transform(choices, small.begin(), [&](const Choice& choice) {
        return choice.picture.scaled(scale, scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    });
    if (whole.isNull()) {
        whole = QImage(((size.width - 1) / stride + 1) * scale, ((size.height - 1) / stride + 1) * scale,
                       QImage::Format_ARGB32_Premultiplied);
        whole.fill(Qt::gray);
    }
    QPainter painter(&whole);
    forEachCell(wholeOf(size), [&](Point cell) {
        const int choice = choiceAt(cell);
        if (choice < 0)
            return;
        shown[cell] = static_cast<std::int16_t>(choice);
        if (cell.x % stride == 0 && cell.y % stride == 0)
            painter.drawImage(cell.x / stride * scale, cell.y / stride * scale, small[choice]);
    });
}

QColor colourOfChoice(int number)
{
    constexpr int kGoldenAngle = 137;
    return QColor::fromHsv(number * kGoldenAngle % 360, 110, 200);
}

WallsQuestion wallsQuestionOf(std::string bytes, const std::string& path, const TerrainSigns& signs,
                              const InputError& refusal)
{
    WallsQuestion question = isValueGrid(bytes, path) ? previewOfGrid(parseValueGrid(bytes, path))
                                                      : previewOf(parseTiledMap(bytes, path));
    question.path = QString::fromStdString(path);
    if (const Place& place = refusal.place(); place.column > 0)
        question.doubt = QString("Line %1, column %2 has a sign that is not Warren's, so this is read as "
                                 "another game's map.")
                             .arg(place.line)
                             .arg(place.column);
    question.levelWith = [file = std::make_shared<const std::string>(std::move(bytes)), path,
                          signs](const std::string& walls) { return parseLevel(*file, path, walls, signs); };
    return question;
}

} // namespace warren
