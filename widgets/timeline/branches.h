// The list of a run's branches, where they are switched, named, compared and deleted.
#pragma once

#include "core/history/history.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace warren {

class Document;

/// Its name, or else what started it.
QString titleOf(const BranchInfo& branch);

/// Retries too. Null if it is gone.
const BranchInfo* findBranch(const std::vector<BranchInfo>& branches, BranchId id);

class BranchList : public QWidget {
    Q_OBJECT

public:
    explicit BranchList(Document& document, QWidget* parent = nullptr);

signals:
    void comparisonRequested(warren::BranchId branch);

private:
    QPushButton* makeButton(const QString& name, const QString& text, const QString& tip,
                            void (BranchList::*run)());
    void refresh();
    void list(const std::vector<BranchInfo>& branches, BranchId current);
    void describe(QTreeWidgetItem& item, const BranchInfo& branch);
    void enableButtons();
    std::optional<BranchId> chosen() const;

    void switchToChosen();
    void compareChosen();
    void nameChosen();
    void deleteChosen();

    Document& document_;
    QTreeWidget* tree_;
    QLabel* hint_;
    QPushButton* switch_;
    QPushButton* compare_;
    QPushButton* name_;
    QPushButton* delete_;
    std::vector<BranchInfo> branches_;
    BranchId current_ = 0;
};

} // namespace warren
