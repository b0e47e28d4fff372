#include "widgets/document/autosave.h"

#include "core/files/disk.h"
#include "core/files/snapshot.h"

namespace warren {
namespace {

constexpr std::chrono::milliseconds kAfterAnEdit = std::chrono::seconds(2);
/// Ticks can be run again, so they are worth less of the disk's time than edits are.
constexpr std::chrono::milliseconds kAfterTicks = std::chrono::minutes(1);
constexpr int kRestsForEachSave = 10;

} // namespace

Autosave::Autosave(Document& document, QObject* parent) : QObject(parent), document_(document)
{
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::keep);
    connect(&document, &Document::fileChanged, this, &Autosave::notice);
    connect(&document, &Document::frameChanged, this, &Autosave::notice);
    connect(&job_, &Job::failed, this, &Autosave::fail);
}

void Autosave::recover(History history, std::shared_ptr<RecoveryFile> file)
{
    document_.open(std::move(history));
    document_.markModified();
    file_ = std::move(file);
}

void Autosave::discard()
{
    timer_.stop();
    keptVersion_ = -1;
    if (const auto file = std::exchange(file_, {}))
        file->discard();
}

void Autosave::notice()
{
    if (!document_.isModified()) {
        discard();
        return;
    }
    const bool edited = document_.version() != keptVersion_;
    if (busy_ || (!edited && document_.frame()->lastTick == keptTick_))
        return;
    const auto delay =
        std::clamp(kRestsForEachSave * lastTook_, edited ? kAfterAnEdit : kAfterTicks, kAfterTicks);
    if (!timer_.isActive() || delay < timer_.remainingTimeAsDuration())
        timer_.start(delay);
}

void Autosave::keep()
{
    try {
        if (!file_)
            file_ = RecoveryFile::create();
    } catch (const SaveError& error) {
        fail(QString::fromStdString(error.what()));
        return;
    }
    const auto write = [this, file = file_, title = document_.title(),
                        version = document_.version()](Recording recording) {
        const Tick tick = recording.branches[recording.current].record.last;
        job_.start(
            [file, title, recording = std::move(recording)](JobLink&) mutable {
                file->write(snapshotBytes(std::move(recording)), title);
                return true;
            },
            [this, file, version, tick](bool) {
                keptVersion_ = file == file_ ? version : -1;
                keptTick_ = tick;
                failing_ = false;
                finish();
                emit kept();
            });
    };
    busy_ = true;
    sinceBegun_.start();
    document_.ask(this, [](History& history) { return history.recording(); }, write, IfReplaced::Answer);
    document_.afterAnswers(this, [this] {
        if (busy_ && !job_.isRunning())
            finish(); // The worker could not make the recording, and has said why.
    });
}

void Autosave::fail(const QString& message)
{
    if (!std::exchange(failing_, true))
        emit failed(message);
    finish();
}

void Autosave::finish()
{
    if (std::exchange(busy_, false))
        lastTook_ = std::chrono::milliseconds(sinceBegun_.elapsed());
    notice();
}

} // namespace warren
