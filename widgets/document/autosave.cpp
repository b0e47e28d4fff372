#include "widgets/document/autosave.h"

#include "core/io/disk.h"
#include "core/saving/snapshot.h"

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
    connect(&document, &Document::aboutToBorrow, this, [this] {
        if (document_.isModified())
            keep();
    });
    connect(&job_, &Job::failed, this, &Autosave::fail);
    connect(&job_, &Job::runningChanged, this, [this](bool running) {
        if (running)
            return;
        lastTook_ = std::chrono::milliseconds(sinceBegun_.elapsed());
        writeNext();
    });
}

void Autosave::recover(History history, std::shared_ptr<RecoveryFile> file)
{
    document_.open(std::move(history));
    document_.markModified();
    for (const auto& [id, typing] : file->typing())
        document_.setTyping(id, typing);
    kept_[document_.saved()].file = std::move(file);
}

void Autosave::discard()
{
    timer_.stop();
    for (const auto& [key, kept] : std::exchange(kept_, {}))
        if (kept.file)
            kept.file->discard();
}

void Autosave::notice()
{
    std::erase_if(kept_, [this](const auto& entry) {
        const auto state = entry.first.lock();
        const bool isSafe = !state || (state == document_.saved() && !document_.isModified());
        if (isSafe && entry.second.file)
            entry.second.file->discard();
        return isSafe;
    });
    if (!document_.isModified())
        return timer_.stop();
    const Kept& kept = kept_[document_.saved()];
    const bool edited = document_.version() != kept.version || document_.typing() != kept.typing;
    if (asked_ > 0 || job_.isRunning() || (!edited && document_.frame()->lastTick == kept.tick))
        return;
    const auto delay =
        std::clamp(kRestsForEachSave * lastTook_, edited ? kAfterAnEdit : kAfterTicks, kAfterTicks);
    if (!timer_.isActive() || delay < timer_.remainingTimeAsDuration())
        timer_.start(delay);
}

void Autosave::keep()
{
    const Key key = document_.saved();
    Kept now{kept_[key].file, document_.version(), document_.typing()};
    try {
        if (!now.file)
            now.file = kept_[key].file = RecoveryFile::create();
    } catch (const SaveError& error) {
        fail(QString::fromStdString(error.what()));
        return notice();
    }
    const auto queue = [this, key, begun = now, title = document_.title()](Recording taken) {
        Kept now = begun;
        now.tick = taken.branches[taken.current].record.last;
        const auto write = [now, title, recording = std::make_shared<Recording>(std::move(taken))](JobLink&) {
            now.file->write(snapshotBytes(std::move(*recording)), title, now.typing);
            return true;
        };
        const auto note = [this, key, now](bool) {
            if (const auto kept = kept_.find(key); kept != kept_.end() && kept->second.file == now.file)
                kept->second = now;
            failing_ = false;
            emit this->kept();
        };
        waiting_.emplace_back([this, write, note] { job_.start(write, note); });
    };
    ++asked_;
    document_.ask(this, [](History& history) { return history.recording(); }, queue, IfReplaced::Answer);
    document_.afterAnswers(this, [this] {
        --asked_;
        writeNext();
    });
}

void Autosave::writeNext()
{
    if (job_.isRunning())
        return;
    if (waiting_.empty())
        return notice();
    sinceBegun_.start();
    const std::function<void()> write = std::move(waiting_.front());
    waiting_.erase(waiting_.begin());
    write();
}

void Autosave::fail(const QString& message)
{
    if (!std::exchange(failing_, true))
        emit failed(message);
}

} // namespace warren
