// The pages of docs/, which are compiled into the program, with a list of them and a search within the page.
#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace warren {

class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent = nullptr);

private:
    /// By its file's name, such as "window.md", with any "#heading".
    void showPage(const QString& link);
    void follow(const QUrl& link);
    void find(const QString& text, bool fromTop);

    QListWidget* pages_;
    QTextBrowser* browser_;
};

} // namespace warren
