#include "core/files/csv_reading.h"

#include "core/files/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace warren {
namespace {

std::vector<std::string> cellsOfLine(QStringView line, QChar separator)
{
    std::vector<std::string> cells;
    QString cell;
    const auto endCell = [&] {
        if (const QString text = std::exchange(cell, {}).trimmed(); !text.isEmpty() || !cells.empty())
            cells.push_back(text.toStdString());
    };
    bool quoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        if (quoted && line.sliced(at).startsWith(u"\"\""))
            cell += line[++at];
        else if (line[at] == '"')
            quoted = !quoted;
        else if (line[at] == separator && !quoted)
            endCell();
        else
            cell += line[at];
    }
    endCell();
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

} // namespace

void forEachCsvRow(std::string_view bytes, std::string_view first, const CsvRowVisit& visit)
{
    const QString text = QString::fromUtf8(utf8Of(bytes)).replace("\r\n", "\n").replace('\r', '\n');
    const QRegularExpression heading("^\\W*" + QRegularExpression::escape(QString::fromUtf8(first)) +
                                     "[\" ]*([,;\t])");
    QChar separator;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (const auto match =
                separator.isNull() ? heading.match(line.toString()) : QRegularExpressionMatch();
            match.hasMatch())
            separator = match.captured(1).front();
        if (separator.isNull())
            continue;
        if (std::vector<std::string> cells = cellsOfLine(line, separator); !cells.empty())
            visit(number, std::move(cells));
    }
}

} // namespace warren
