// The legend of a picture: the terrain that each sign stands for, and in a vault an object or a creature too.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QVBoxLayout;

namespace warren {

class SignsEditor : public ValueEditor {
    Q_OBJECT

public:
    SignsEditor(DesignEditor& editor, const Key& key);

    void display(const Node& value, const Address& address) override;
    bool isWide() const override { return true; }

private:
    struct Card {
        QWidget* frame = nullptr;
        ValueEditor* sign = nullptr;
        std::vector<std::pair<const Key*, ValueEditor*>> parts;
    };

    Card makeCard(int index);
    void offerMeanings(QMenu& menu);
    void add(const std::string& key, const std::string& name);
    bool writePart(int index, const Key& key, const Node& value);
    /// In the picture too. An empty sign removes the entry.
    bool replaceSign(int index, const std::string& sign);

    DesignEditor& editor_;
    bool ofVault_;
    Node value_;
    Address address_;
    std::vector<Card> cards_;
    QVBoxLayout* column_;
};

} // namespace warren
