// A sprite in a form: a button that shows it, and opens the sprite editor.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QPushButton;

namespace warren {

class SpriteField : public ValueEditor {
public:
    explicit SpriteField(DesignEditor& editor);

    void display(const Node& value, const Address& address) override;

private:
    DesignEditor& editor_;
    QPushButton* button_;
    Address address_;
};

} // namespace warren
