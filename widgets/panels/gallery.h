// The shipped scenarios as pictures to choose from, under a tab for each purpose. Each picture is a real run,
// made in the background.
#pragma once

#include "widgets/document/job.h"

#include <QDialog>

#include <vector>

class QListWidget;

namespace warren {

class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent = nullptr);

signals:
    void chosen(const QString& scenario);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showGroup(int group);
    void drawNext();

    QListWidget* list_;
    Job job_;
    std::vector<std::size_t> rounds_; // By row. A picture is made in two: a glimpse, then the whole.
    int drawing_ = 0;
};

} // namespace warren
