#include "widgets/farm/best_scores.h"

#include <QObject>
#include <QSettings>

namespace warren {
namespace {

QString scoreKey(const std::string& challenge, const char* figure)
{
    return QString("scores/%1/%2").arg(QString::fromStdString(challenge), figure);
}

} // namespace

std::optional<Score> bestScoreOf(const std::string& challenge)
{
    const QSettings settings;
    bool isWhole = true;
    const auto read = [&](const char* figure) {
        bool isNumber = false;
        const int value = settings.value(scoreKey(challenge, figure)).toInt(&isNumber);
        isWhole = isWhole && isNumber && value >= 0;
        return value;
    };
    const Score best{read("ticks"), read("farmhands"), read("orders")};
    return isWhole ? std::optional(best) : std::nullopt;
}

void recordScore(const std::string& challenge, const Score& score)
{
    const Score best = bestScoreOf(challenge).value_or(score);
    QSettings settings;
    settings.setValue(scoreKey(challenge, "ticks"), std::min(best.ticks, score.ticks));
    settings.setValue(scoreKey(challenge, "farmhands"), std::min(best.farmhands, score.farmhands));
    settings.setValue(scoreKey(challenge, "orders"), std::min(best.orders, score.orders));
}

QString textOf(const Score& score)
{
    QStringList parts{QObject::tr("%L1 ticks").arg(score.ticks)};
    if (score.farmhands > 0)
        parts << (score.farmhands == 1 ? QObject::tr("1 farmhand")
                                       : QObject::tr("%L1 farmhands").arg(score.farmhands));
    if (score.orders > 0)
        parts << (score.orders == 1 ? QObject::tr("1 order") : QObject::tr("%L1 orders").arg(score.orders));
    return parts.join(", ");
}

} // namespace warren
