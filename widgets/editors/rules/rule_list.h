// A species' rules as sentences, with how often each fires. They can be switched off and dragged into order.
#pragma once

#include "widgets/editors/forms/design_editor.h"

#include <QListWidget>

#include <map>

namespace warren {

/// A rule, or a `use` that the rules of its group follow.
struct RuleRow {
    Address address;
    int rule = -1; // An index into the species' rules, or -1 for a `use`.
    int depth = 0; // How many groups it is inside.
    QString group;

    Address list() const { return address.parent(); }
    int index() const { return std::get<int>(address.path.back()); }
};

class RuleList : public QListWidget {
    Q_OBJECT

public:
    enum Role { Sentence = Qt::UserRole, Depth, Firings, Warning, PatternRows, Obstacle };

    /// With a group's name, it shows only that part of the species' rules.
    RuleList(DesignEditor& editor, std::string group);

    /// The list that the outermost rows are items of.
    Address ownList() const;

    void refresh();
    /// Asks the running world for the counts.
    void refreshCounts();
    /// Why rules cannot work, by their index among the species' rules.
    void showObstacles(const std::map<int, QString>& obstacles);
    /// Whether the rows are a player's orders, which is the one use of showing a group alone.
    bool holdsOrders() const { return !group_.empty(); }

    const RuleRow* current() const;
    void selectRule(int rule);
    void selectAddress(const Address& address);
    /// Within its own list, to where the row at `index` of that list is.
    void moveCurrent(int index);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drop {
        int index = 0; // The dragged row's, afterwards.
        int y = 0;
    };

    void collectRows(const Address& list, int depth, const QString& group, int& rule);
    void showCounts();
    void toggle(QListWidgetItem* item);
    Drop dropAt(int y) const;

    DesignEditor& editor_;
    std::string group_;
    std::vector<RuleRow> rows_;
    Census census_;
    DesignPtr counted_; // The design whose rules the census numbers.
    std::optional<QPoint> pressed_;
    std::optional<Drop> drop_;
};

} // namespace warren
