// A value that is typed on one line, or picked from what the design offers.
#pragma once

#include "widgets/editors/species/field.h"

class QLineEdit;

namespace warren {

class TextField : public Field {
    Q_OBJECT

public:
    TextField(DesignEditor& editor, const Key& key, WriteValue write);
    ~TextField() override;

    void display(const Node& value, const Address& address) override;
    void describe(const QString& name, const QString& placeholder);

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
