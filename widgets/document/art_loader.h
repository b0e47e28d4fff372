// Keeps the tileset that a design names loaded, and loads it again when its files are saved.
#pragma once

#include "widgets/document/job.h"
#include "widgets/document/own_art.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren {

class ArtLoader : public QObject {
    Q_OBJECT

public:
    explicit ArtLoader(QObject* parent);

    /// Null for Warren's own. While its files are broken, it stays as it last was.
    const OwnArtPtr& art() const { return art_; }
    /// Nothing while it is loading or broken, so that a picture reads the files itself and says what is
    /// wrong.
    std::optional<OwnArtPtr> artForPictures() const
    {
        return isLoading() || !error_.isEmpty() ? std::nullopt : std::optional(art_);
    }
    bool isLoading() const { return job_.isRunning(); }
    void follow(const DesignPtr& design);

signals:
    void changed();
    /// Plain text, and not the same twice in a row.
    void failed(const QString& message);

private:
    /// The size and the time of each file.
    using Stamps = std::map<std::string, std::pair<qint64, qint64>>;
    struct Loaded {
        OwnArtPtr art;
        Stamps stamps;
        QString error;
    };

    static Stamps stampsOf(const std::vector<std::string>& files);
    static Loaded read(const Design& design, const TilesetChoice& choice,
                       const std::vector<std::string>& knownFiles);

    std::vector<std::string> files() const;
    void load();
    void take(Loaded loaded);
    void watch();

    DesignPtr design_;
    std::optional<TilesetChoice> choice_;
    OwnArtPtr art_;
    Stamps stamps_;
    QString error_;
    Job job_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace warren
