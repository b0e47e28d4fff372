#include "core/files/level_rows.h"

#include "core/world/geometry.h"

#include <QList>
#include <fmt/format.h>

namespace warren {

std::vector<TextRow> rowsOf(const QString& text, const std::string& path)
{
    constexpr int kMaxLines = 2 * kMaxSide; // Leaves room for a header and blank lines.
    if (text.contains(QChar::Null))
        throw InputError({path}, "this is not text, as a .txt, .map, .tmx, .tmj or .json level is");
    const QChar lineEnd = text.contains(u'\n') ? u'\n' : u'\r';
    std::vector<TextRow> rows;
    int line = 0;
    for (QStringView row : QStringTokenizer(text, lineEnd)) {
        if (++line > kMaxLines)
            throw InputError({path, line}, fmt::format("a level has at most {} rows", kMaxSide));
        while (!row.isEmpty() && row.back().isSpace())
            row.chop(1);
        if (!row.isEmpty() || !rows.empty())
            rows.push_back({line, row});
    }
    if (rows.empty())
        throw InputError({path}, "the level is empty");
    while (rows.back().text.isEmpty())
        rows.pop_back();
    return rows;
}

std::string characterAt(QStringView text, qsizetype index)
{
    const QChar character = text[index];
    if (character.isPrint() && !character.isSpace())
        return fmt::format("'{}'", QString(character).toStdString());
    return fmt::format("the character U+{:04X}", text.sliced(index).left(2).toUcs4().front());
}

} // namespace warren
