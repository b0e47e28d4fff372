// A design's traits by species, each with a tick and a text that says which values it takes.
#pragma once

#include "core/language/design.h"

#include <QTreeWidget>

#include <functional>
#include <map>

namespace warren {

class TraitPicker : public QTreeWidget {
    Q_OBJECT

public:
    /// `suggest` gives a trait's text until the user types another.
    TraitPicker(const QString& heading, std::function<QString(const Trait&)> suggest,
                QWidget* parent = nullptr);

    /// Keeps the ticks and typed texts of the traits that are still there.
    void setDesign(const Design& design);

    /// Calls `read(species, trait, text)` for each that is ticked, and puts the trait's name before any
    /// InputError.
    void forEachPicked(
        const std::function<void(const std::string&, const std::string&, const std::string&)>& read) const;

signals:
    void picksChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Choice {
        bool ticked = false;
        QString typed;
    };
    using Key = std::pair<QString, QString>;

    void editText(QTreeWidgetItem* item);
    void note(QTreeWidgetItem* item, int column);

    std::function<QString(const Trait&)> suggest_;
    std::map<Key, Choice> choices_;
};

} // namespace warren
