// The design's files as text. What is typed is kept until it is valid, and then reaches the running world.
#pragma once

#include "widgets/editors/forms/design_editor.h"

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

    /// Applies what has just been typed, if it is valid.
    void flush() { applyText(false); }
    /// The name of a file whose unapplied text would overwrite what this revision changes, or nothing.
    QString conflictWith(const Design& revised) const;
    /// For another document.
    void reset();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Typings& typing() const { return editor_.document().typing(); }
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
    std::optional<SourceId> shown_;
    std::vector<SourceId> listed_;
    SpeciesId species_ = kNoSpecies;
    Gesture gesture_ = kNoGesture;
    bool showing_ = false;
};

} // namespace warren
