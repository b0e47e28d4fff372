// The folder that `levels` fills: each level as it comes, and the table of them all at the end.
#pragma once

#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "core/analysis/survey.h"

#include <QJsonArray>

namespace warren {

/// A file that cannot be written is reported, and the others still are.
class LevelFolder {
public:
    /// `formats` are extensions. Throws SaveError if the folder cannot be made.
    LevelFolder(std::string path, std::vector<std::string> formats, const SourceRequest& source,
                Failures& failures);

    std::int64_t count() const { return levels_.size(); }

    void add(const std::string& name, const DungeonView& floors, const Design& design, const Survey& survey);
    /// Writes the table, and prints what was exported.
    void finish(std::int64_t tried, bool json);

private:
    std::string tablePath() const { return path_ + "/levels.csv"; }
    std::string tableOnDisk() const;
    void saveTable() const;

    std::string path_;
    std::vector<std::string> formats_;
    const SourceRequest& source_;
    Failures& failures_;
    std::string oldTable_;
    std::string plainRows_;
    std::string fullRows_; // The same, with the columns that only some levels need.
    bool isPlain_ = true;
    std::string text_;
    QJsonArray levels_;
    std::int64_t written_ = 0;
};

} // namespace warren
