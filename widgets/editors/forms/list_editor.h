// Tests, actions, changes or events as a column of small forms, or a rule's one target.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QVBoxLayout;

namespace warren {

class FormView;

class ListEditor : public ValueEditor {
    Q_OBJECT

public:
    ListEditor(DesignEditor& editor, const Key& key, WriteValue write);

    void display(const Node& value, const Address& address) override;
    bool isWide() const override { return true; }

private:
    struct Card {
        const Form* form = nullptr;
        QWidget* frame = nullptr;
        FormView* view = nullptr;
        QLabel* sentence = nullptr; // Only an event has one.
    };

    Card makeCard(const Form& form, int index);
    void offerWords(QToolButton* button, const std::function<void(const Form&)>& chosen);
    void focusCard(int index);
    void offerCommands(QMenu& menu, int index);
    void add(const Form& form);
    bool replace(int index, const Node& item);
    void remove(int index);

    DesignEditor& editor_;
    const Key& key_;
    WriteValue write_;
    Node value_;
    Address address_;
    std::vector<Card> cards_;
    QVBoxLayout* column_;
    QToolButton* add_;
};

} // namespace warren
