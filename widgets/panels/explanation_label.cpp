#include "widgets/panels/explanation_label.h"

#include "widgets/document/document.h"
#include "widgets/panels/plain_text.h"

namespace warren {

ExplanationLabel::ExplanationLabel(Document& document, QWidget* parent) : QLabel(parent)
{
    setObjectName("explanation");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QLabel::linkActivated, this, [this, &document](const QString& address) {
        const Explanation::Part part = links_.at(address.toUInt());
        document.setPlaying(false);
        if (part.floor != kAllFloors)
            document.lookAt(part.floor);
        document.seek(part.tick);
        document.showChart(part.species);
    });
    connect(this, &QLabel::linkHovered, this, [this](const QString& address) {
        setToolTip(address.isEmpty()
                       ? QString()
                       : tr("Go to tick %L1, and show the chart").arg(links_.at(address.toUInt()).tick));
    });
}

void ExplanationLabel::setExplanations(const std::vector<Explanation>& explanations)
{
    links_.clear();
    QStringList lines;
    for (const Explanation& explanation : explanations) {
        QString& line = lines.emplace_back();
        for (const Explanation::Part& part : explanation.parts) {
            const QString words = textOf(part.text).toHtmlEscaped();
            if (part.species == kNoSpecies) {
                line += words;
                continue;
            }
            line += QString("<a href=\"%1\" style=\"text-decoration: none\">").arg(links_.size()) + words +
                    "</a>";
            links_.push_back(part);
        }
    }
    plainText_ = textOf(explanations);
    setText(lines.join("<br>"));
}

QString textOf(const std::vector<Explanation>& explanations)
{
    QStringList lines;
    for (const Explanation& explanation : explanations)
        lines << textOf(explanation.text());
    return lines.join('\n');
}

} // namespace warren
