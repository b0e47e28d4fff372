// Draws a row of the rule list: its box, name, firings, sentence and pattern.
#pragma once

#include <QAbstractItemDelegate>

namespace warren {

class RuleList;

/// The list owns it.
QAbstractItemDelegate* makeRuleDelegate(RuleList& list);

/// How often the rule has fired, or the warning that takes the place of that.
QString firingsIn(const QModelIndex& row);

} // namespace warren
