// A value that is typed on one line, or picked from what the design offers.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QLineEdit;

namespace warren {

class TextEditor : public ValueEditor {
    Q_OBJECT

public:
    TextEditor(DesignEditor& editor, const Key& key, WriteValue write);
    ~TextEditor() override;

    void display(const Node& value, const Address& address) override;
    void describe(const QString& name, const QString& placeholder);
    void beginTyping();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString textFor(const Node& value) const;
    Node valueFor(const QString& text) const;
    void commit();
    void write(const Node& value);
    void markRefused(bool refused);
    void fillMenu(QMenu& menu);
    void pick(const QString& suggestion);
    QColor shownColor() const;
    void pickColor();

    DesignEditor& editor_;
    const Key& key_;
    WriteValue write_;
    Node value_;
    Address address_;
    QLineEdit* line_;
    QToolButton* button_;
};

} // namespace warren
