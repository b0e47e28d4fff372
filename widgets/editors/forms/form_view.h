// A form for one map of a design, made from the key table. Each change is one edit of the design's text.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QFormLayout;

namespace warren {

struct FormOptions {
    /// Those to show, in this order. Without any, all are.
    std::vector<std::string_view> keys;
    /// Those that stay out of sight until they are written or asked for.
    std::vector<std::string_view> rare;
    /// Whether its first key goes without a caption, because something beside the form names it.
    bool firstIsNamed = false;
};

class FormView : public QWidget {
    Q_OBJECT

public:
    using Options = FormOptions;

    /// Its owner calls showAt() whenever the design changes.
    FormView(DesignEditor& editor, const Form& form, const Options& options = {});
    /// For a map whose address never changes. It follows the design by itself.
    FormView(DesignEditor& editor, const Form& form, const Address& address, const Options& options = {});

    void showAt(const Address& address);
    /// Whether any rare key is out of sight.
    bool hidesKeys() const;
    /// Brings a rare key into sight, or without one all of them, until the form turns to another address.
    void unfold(std::string_view key = {});
    ValueEditor* field(std::string_view key) const;
    /// Takes the field of a first key that is named elsewhere, if it fits on a line, to be placed there.
    ValueEditor* headField() const { return head_; }

private:
    struct Row {
        const Key* key = nullptr;
        ValueEditor* field = nullptr;
        QWidget* caption = nullptr;
        bool rare = false;
        bool unfolded = false; // It was asked for or written, and clearing it does not take it away.
        bool folded = false;
    };

    void addRow(const Key& key, const Options& options);
    Node asMap(const Node& node) const;
    bool write(const Key& key, const Node& value, Gesture gesture);

    DesignEditor& editor_;
    const Form& form_;
    QFormLayout* layout_;
    Address address_;
    std::vector<Row> rows_;
    ValueEditor* head_ = nullptr;
};

} // namespace warren
