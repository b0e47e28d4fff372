// Says why species died out. Each part is a link to its tick and to the chart of its species.
#pragma once

#include "core/history/extinction/explanation.h"

#include <QLabel>

namespace warren {

class Document;

class ExplanationLabel : public QLabel {
public:
    explicit ExplanationLabel(Document& document, QWidget* parent = nullptr);

    /// A line for each.
    void setExplanations(const std::vector<Explanation>& explanations);
    QString plainText() const { return plainText_; }

private:
    std::vector<Explanation::Part> links_; // A link's address is its index.
    QString plainText_;
};

QString textOf(const std::vector<Explanation>& explanations);

} // namespace warren
