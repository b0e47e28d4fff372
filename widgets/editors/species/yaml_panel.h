// The design's files as text. What is typed is kept until it is valid, and then reaches the running world.
#pragma once

#include "widgets/editors/species/design_editor.h"

#include <QTimer>

#include <map>

class QComboBox;
class QPushButton;

namespace warren {

class YamlView;

class YamlPanel : public QWidget {
    Q_OBJECT

public:
    explicit YamlPanel(DesignEditor& editor);

    /// Turns to the species' file when the species is another.
    void refresh();

    /// Applies what has just been typed. Returns the name of a file whose text could not be, or nothing.
    QString flush();
    /// The name of a file whose unapplied text would overwrite what this revision changes, or nothing.
    QString conflictWith(const Design& revised) const;
    void discardAll();

signals:
    /// Whether any file has text that has not been applied.
    void pendingChanged(bool pending);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using FileId = std::pair<Source::Kind, std::string>;
    struct Typing {
        std::string over; // The file's text when it began.
        std::string text;
    };

    std::optional<std::size_t> shownFile() const;
    void listFiles();
    void showFile();
    void noteTyping();
    void applyText(bool confirmed);
    void tell(const QString& problem, int line, bool needsConfirming);
    void settle();

    DesignEditor& editor_;
    QComboBox* files_;
    YamlView* view_;
    Complaint* problem_;
    QPushButton* confirm_;
    QPushButton* discard_;
    QTimer pause_;
    FileId shown_;
    SpeciesId species_ = kNoSpecies;
    std::map<FileId, Typing> pending_;
    Gesture gesture_ = kNoGesture;
    bool showing_ = false;
};

} // namespace warren
