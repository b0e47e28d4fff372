// Asks what the colours of a tileset's terrain sets stand for, where their names do not say.
#pragma once

#include "widgets/document/own_art.h"

#include <QDialog>

class QComboBox;

namespace warren {

class ColoursDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    ColoursDialog(const OwnArt& art, const Design& design, QWidget* parent);

    /// The art's, with the answers.
    ColourMeanings meanings() const;

private:
    ColourMeanings known_;
    std::map<std::string, QComboBox*> answers_;
};

} // namespace warren
