#include "app/window/files/question.h"

#include <QPushButton>

namespace warren {

QMessageBox* askUser(QWidget* parent, const QString& title, const QString& question,
                     const std::vector<Answer>& answers, Cancel cancel)
{
    auto* box = new QMessageBox(QMessageBox::Question, title, {},
                                cancel == Cancel::None ? QMessageBox::NoButton : QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, QMessageBox::AcceptRole);
        button->setObjectName(answer.name);
        QObject::connect(button, &QPushButton::clicked, parent, answer.run);
        if (&answer == &answers.front())
            box->setDefaultButton(button);
    }
    if (cancel == Cancel::Default)
        box->setDefaultButton(QMessageBox::Cancel);
    box->open();
    return box;
}

} // namespace warren
