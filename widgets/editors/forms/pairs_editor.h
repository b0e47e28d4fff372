// An object's properties, or the seeds of single floors: a row for each name and its value.
#pragma once

#include "widgets/editors/forms/value_editor.h"

class QVBoxLayout;

namespace warren {

class TextEditor;

class PairsEditor : public ValueEditor {
    Q_OBJECT

public:
    /// `type` is Properties or FloorSeeds.
    PairsEditor(DesignEditor& editor, Type type, WriteValue write);

    void display(const Node& value, const Address& address) override;
    bool isWide() const override { return true; }

private:
    struct Row {
        QWidget* frame = nullptr;
        TextEditor* name = nullptr;
        TextEditor* value = nullptr;
    };

    Row makeRow(int index);
    bool rename(int index, const std::string& name);
    void add();
    bool write(const std::function<void(std::vector<Node>&)>& change);

    DesignEditor& editor_;
    bool ofFloors_;
    WriteValue write_;
    Node value_;
    std::vector<Row> rows_;
    QVBoxLayout* column_;
};

} // namespace warren
