// A scenario's list of species, parts, terrains, vaults or floors, to add to, put in order and remove from.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QListWidget;

namespace warren {

class FilesEditor : public ValueEditor {
    Q_OBJECT

public:
    FilesEditor(DesignEditor& editor, const Key& key);

    void display(const Node& value, const Address& address) override;
    bool isWide() const override { return true; }

private:
    void offerShipped(QMenu& menu);
    bool isListed(const std::string& name) const;
    void add(const std::string& name);
    void addNew();
    void editCurrent();
    void moveCurrent(int by);
    void removeCurrent();
    void enableButtons();

    DesignEditor& editor_;
    Source::Kind kind_;
    Address address_;
    QListWidget* names_;
    QToolButton* edit_;
    QToolButton* up_;
    QToolButton* down_;
    QToolButton* remove_;
};

} // namespace warren
