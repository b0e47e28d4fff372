// Shows what users wrote as the text that it is, where Qt would take it for markup.
#pragma once

#include <QString>

#include <string>

class QLabel;

namespace warren {

/// Its text wraps and can be selected.
QLabel* plainLabel(const QString& text = {});

QString plainTip(const QString& text);

/// For a menu entry or a button, where an ampersand would mark a mnemonic.
QString plainEntry(QString text);

inline QString textOf(const std::string& text)
{
    return QString::fromStdString(text);
}

} // namespace warren
