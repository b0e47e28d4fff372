// The memories, states or fields of a file, each under its name.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QVBoxLayout;

namespace warren {

class FormView;
class TextEditor;

class EntriesEditor : public ValueEditor {
    Q_OBJECT

public:
    EntriesEditor(DesignEditor& editor, const Key& key);

    void display(const Node& value, const Address& address) override;
    bool isWide() const override { return true; }

private:
    struct Card {
        QWidget* frame = nullptr;
        TextEditor* name = nullptr;
        TextEditor* number = nullptr; // It has this or the form.
        FormView* form = nullptr;
    };

    Card makeCard(int index);
    Address entry(int index) const { return address_ / value_.items.at(index).key; }
    void add();

    DesignEditor& editor_;
    const Key& key_;
    Node value_;
    Address address_;
    std::vector<Card> cards_;
    QVBoxLayout* column_;
};

} // namespace warren
