// One field: its yield and its losses, what lives there, and its orders with a slider for each threshold.
#pragma once

#include "core/farm/watch/field_report.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;
class QVBoxLayout;

namespace warren {

class DesignEditor;
class KeeperGame;

class FieldCard : public QWidget {
    Q_OBJECT

public:
    /// It shows the game's field.
    FieldCard(KeeperGame& game, DesignEditor& editor);

signals:
    /// `rule` is among the farmhands' rules.
    void editWanted(int rule);

private:
    struct Dial {
        Address address;
        QSlider* slider = nullptr;
    };
    struct OrderRow {
        int rule = 0;
        QWidget* frame = nullptr;
        QCheckBox* on = nullptr;
        QLabel* sentence = nullptr;
        QLabel* status = nullptr;
        std::vector<Dial> dials;
    };

    void refresh();
    void display(const FieldReport& field);
    void showOrders(const FieldReport& field);
    void showStatuses(const FieldReport& field);
    OrderRow makeRow(int rule, const std::vector<Threshold>& thresholds);
    void write(const QString& label, const Address& address, const Node& value);

    KeeperGame& game_;
    DesignEditor& editor_;
    QLabel* title_;
    QLabel* yield_;
    QLabel* losses_;
    QLabel* standing_;
    QLabel* noOrders_;
    QVBoxLayout* orders_;
    std::vector<OrderRow> rows_;
    DesignPtr shown_; // What the rows were filled from.
};

} // namespace warren
