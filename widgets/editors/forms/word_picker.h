// A popup in which a test, target, action or change is found by typing, or among its group.
#pragma once

#include "widgets/editors/forms/word_offers.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace warren {

class WordPicker : public QFrame {
    Q_OBJECT

public:
    /// It opens at the button, and deletes itself when it closes.
    WordPicker(std::vector<WordOffer> offers, QWidget& button);

signals:
    /// Once it has closed.
    void chosen(const warren::Word& word);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listMatches();
    void addRow(const WordOffer& offer);
    void choose(const QTreeWidgetItem* row);
    void placeAt(const QWidget& button);

    std::vector<WordOffer> offers_;
    QLineEdit* search_;
    QTreeWidget* list_;
};

} // namespace warren
