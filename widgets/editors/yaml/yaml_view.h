// A text editor for YAML, with line numbers, colours and a mark on the line of an error.
#pragma once

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace warren {

class YamlView : public QPlainTextEdit {
    Q_OBJECT

public:
    YamlView();

    /// Keeps the cursor's line and the scroll position.
    void showText(const std::string& text);
    /// With the byte order mark and the line endings of the text that was shown.
    std::string text() const;
    /// From 1, or 0 for none.
    void markLine(int line);
    void goToLine(int line, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QSyntaxHighlighter* colors_ = nullptr;
    void paintNumbers();

    QWidget* gutter_;
    std::string byteOrderMark_;
    QString ending_ = "\n";
    int marked_ = 0;
};

} // namespace warren
