// The small dialogs of the level's commands, and the fields that they share.
#pragma once

#include "core/world/object.h"

#include <QDialog>
#include <QScrollArea>

#include <functional>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QSpinBox;
class QVBoxLayout;

namespace warren {

class Complaint;

/// It deletes itself when it closes.
class Prompt : public QDialog {
    Q_OBJECT

public:
    Prompt(QWidget* parent, const QString& title, const QString& about = {});

    template <class Field>
    Field* add(const QString& label, const QString& name, Field* field)
    {
        addRow(label, name, field);
        return field;
    }
    QSpinBox* addNumber(const QString& label, const QString& name, int least, int most, int value);
    QComboBox* addChoice(const QString& label, const QString& name, const QStringList& choices);

    /// The first is the default. If `run` throws an InputError, the dialog shows it and stays open.
    QPushButton* addButton(const QString& text, const std::function<void()>& run);

private:
    void addRow(const QString& label, const QString& name, QWidget* field);

    QFormLayout* form_;
    Complaint* complaint_;
    QDialogButtonBox* buttons_;
};

/// A row for each of an object's properties.
class PropertyRows : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertyRows(const std::vector<Property>& properties = {});

    /// Throws InputError.
    std::vector<Property> properties() const;

private:
    class Row;

    void addRow(const Property& property);

    QVBoxLayout* column_;
    QPushButton* add_;
    std::vector<Row*> rows_;
};

/// Any text can be typed into it.
QComboBox* typeBox(const QStringList& types = {});

/// These two throw an InputError for what a scenario could not hold under that key.
std::string nameFrom(const QString& typed, std::string_view key);
std::string objectTypeFrom(const QString& typed);

} // namespace warren
