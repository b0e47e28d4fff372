#include "core/files/text.h"

#include <QString>
#include <QStringDecoder>

#include <algorithm>

namespace warren {

QByteArray utf8Of(std::string_view bytes)
{
    const QByteArray raw = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    const auto marked = QStringConverter::encodingForData(raw);
    return marked ? QString(QStringDecoder(*marked)(raw)).toUtf8() : raw;
}

Place placeOfOffset(std::string_view text, std::size_t offset, const std::string& path)
{
    const std::string_view before = text.substr(0, offset);
    return {path, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(offset - (before.rfind('\n') + 1)) + 1};
}

} // namespace warren
