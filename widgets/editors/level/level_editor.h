// Makes one step to undo of the several edits that a tool or a command needs, on the floor in view.
#pragma once

#include "core/design/level_edit.h"
#include "widgets/editors/forms/design_editor.h"

namespace warren {

/// A change that looks for its own place on the level, and so may come to nothing.
struct Furnishing {
    Change change;
    QString label;
    /// What it makes more of on a floor. It runs on the worker.
    std::function<std::int64_t(const World&)> measure;
    /// What to tell the user, given how many it made.
    std::function<QString(int)> report;
    DesignPtr design; // A revision that it needs, if any.
};

class LevelEditor : public QObject {
    Q_OBJECT

public:
    LevelEditor(Document& document, QObject* parent);

    Document& document() const { return designs_.document(); }
    const Draft& written() const { return designs_.written(); }

    void withContents(std::function<void(FloorContents)> use);
    void withClip(Rect area, std::function<void(Clip)> use);

    /// `done` is called unless `change` throws an InputError, which refuses it.
    void edit(const QString& label, std::function<void(LevelEdit&)> change, std::function<void()> done = {});
    /// Pauses the run. One that comes to nothing is undone, and a vault is left selected.
    void furnish(const Furnishing& furnishing);

    /// Whether the work threw no InputError. If it did, that is told as a refusal.
    bool attempt(const QString& label, const std::function<void()>& work);

signals:
    /// These two are plain text.
    void refused(const QString& reason);
    void reported(const QString& outcome);
    /// What was said of the last edit is out of date.
    void began();

private:
    bool applyAll(const std::vector<Edit>& edits, const QString& label);
    void review(const Furnishing& furnishing, std::int64_t before);

    DesignEditor designs_;
};

/// Leaves the rest of the selection as it is.
void selectArea(Document& document, std::optional<Rect> area);

} // namespace warren
