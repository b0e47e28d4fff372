// The shipped scenarios as pictures to choose from. Each picture is a real run, made in the background.
#pragma once

#include "widgets/document/job.h"

#include <QDialog>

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
    void drawNext();

    QListWidget* list_;
    Job job_;
    int drawn_ = 0; // Pictures are made in two rounds: a glimpse of each, then the whole.
};

} // namespace warren
