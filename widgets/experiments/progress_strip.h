// A progress bar with the time left, and a line on how the work stands or how it ended.
#pragma once

#include <QElapsedTimer>
#include <QWidget>

#include <optional>

class QLabel;
class QProgressBar;

namespace warren {

/// Every text is plain.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(QWidget* parent = nullptr);

    /// For work that may end early, `atMost` says that the time left is a limit.
    void begin(bool atMost = false);
    /// The pace is measured from the first call, so work that resumes part of the way is timed rightly.
    void setFraction(double fraction);
    void setText(const QString& text);
    /// Hides the bar.
    void end(const QString& text);
    void fail(const QString& message);

    QString text() const;

private:
    QLabel* text_;
    QLabel* timeLeft_;
    QProgressBar* bar_;
    QElapsedTimer clock_;
    std::optional<double> firstFraction_;
    bool atMost_ = false;
};

} // namespace warren
