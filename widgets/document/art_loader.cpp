#include "widgets/document/art_loader.h"

#include "core/io/paths.h"
#include "widgets/document/worker.h"

#include <QDateTime>
#include <QFileInfo>

namespace warren {
namespace {

/// Editors save in several steps, and may replace the file on the way.
constexpr int kArtSettlingMilliseconds = 150;

} // namespace

ArtLoader::ArtLoader(QObject* parent) : QObject(parent)
{
    settling_.setSingleShot(true);
    settling_.setInterval(kArtSettlingMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&job_, &Job::failed, this, &ArtLoader::failed);
    // What a broken tileset lacks may be a file that is not known yet.
    settling_.callOnTimeout(this, [this] {
        if (!error_.isEmpty() || stampsOf(files()) != stamps_)
            load();
    });
}

ArtLoader::Stamps ArtLoader::stampsOf(const std::vector<std::string>& files)
{
    Stamps stamps;
    for (const std::string& path : files) {
        const QFileInfo file(QString::fromStdString(path));
        stamps[path] = {file.size(), file.lastModified().toMSecsSinceEpoch()};
    }
    return stamps;
}

ArtLoader::Loaded ArtLoader::read(const Design& design, const TilesetChoice& choice,
                                  const std::vector<std::string>& knownFiles)
{
    Loaded loaded{.stamps = stampsOf(knownFiles)};
    try {
        loaded.art = openOwnArt(choice);
        autotilerFor(design); // One that stands for nothing is kept, so that the user can be asked about it.
    } catch (const InputError& error) {
        loaded.error = messageOf(error);
    }
    return loaded;
}

std::vector<std::string> ArtLoader::files() const
{
    if (!choice_)
        return {};
    return art_ && art_->tileset->path == choice_->path ? art_->tileset->files() : std::vector{choice_->path};
}

void ArtLoader::follow(const DesignPtr& design)
{
    design_ = design;
    const TilesetChoice* named = tilesetChoiceOf(*design);
    const std::optional<TilesetChoice> choice = named ? std::optional(*named) : std::nullopt;
    if (std::exchange(choice_, choice) == choice)
        return;
    error_.clear();
    load();
}

void ArtLoader::load()
{
    job_.cancel();
    if (!choice_)
        return take({});
    job_.start([design = design_, choice = *choice_,
                known = files()](JobLink&) { return read(*design, choice, known); },
               [this](Loaded loaded) { take(std::move(loaded)); });
}

void ArtLoader::take(Loaded loaded)
{
    const bool keepsLast = !loaded.art && art_ && choice_ && art_->tileset->path == choice_->path;
    const bool differs = !keepsLast && std::exchange(art_, loaded.art) != loaded.art;
    // The stamps from before reading count, so that a file that was saved meanwhile is read again.
    const Stamps now = stampsOf(files());
    stamps_ = now;
    for (auto& [path, stamp] : stamps_)
        stamp = loaded.stamps.try_emplace(path, stamp).first->second;
    if (stamps_ != now)
        settling_.start();
    watch();
    const bool isNews = std::exchange(error_, loaded.error) != loaded.error;
    if (differs)
        emit changed();
    if (isNews && !error_.isEmpty())
        emit failed(error_);
}

void ArtLoader::watch()
{
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty())
        watcher_.removePaths(watched);
    QSet<QString> wanted;
    for (const std::string& path : files())
        wanted << QString::fromStdString(path) << QString::fromStdString(folderOf(path));
    for (const QString& path : wanted)
        if (QFileInfo::exists(path))
            watcher_.addPath(path);
}

} // namespace warren
