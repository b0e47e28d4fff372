// Asks the user to choose, without waiting.
#pragma once

#include <QMessageBox>

#include <functional>
#include <vector>

namespace warren {

struct Answer {
    QString name; // Of its button, for tests.
    QString text;
    std::function<void()> run;
};

/// Whether there is a Cancel button, and whether Enter presses it or the first answer.
enum class Cancel { None, Offered, Default };

/// The question is plain text.
QMessageBox* askUser(QWidget* parent, const QString& title, const QString& question,
                     const std::vector<Answer>& answers, Cancel cancel);

} // namespace warren
