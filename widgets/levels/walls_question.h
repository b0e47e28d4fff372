// A map from elsewhere, with the pictures that let a user recognise its tiles, signs, values or colours.
#pragma once

#include "core/formats/level_file.h"
#include "core/formats/level_signs.h"

#include <QImage>

#include <functional>

namespace warren {

struct WallsQuestion {
    static constexpr int kPictureSide = 48; // Pixels.
    static constexpr std::size_t kMostChoices = 2000;

    struct Choice {
        QString name; // As --walls spells it.
        std::int64_t cells = 0;
        QImage picture;
    };

    QString noun;                // Of one choice.
    std::vector<Choice> choices; // Only the commonest, if there are thousands.
    QStringList layers;
    Grid<std::int16_t> shown; // The uppermost choice in each cell, or -1.
    QImage whole;

    /// Draws a layer over `whole` and `shown`. `choiceAt` gives -1 where it has nothing.
    void paint(const std::function<int(Point)>& choiceAt);

    QString path;
    QString doubt; // Why a text was not read as Warren's own.
    /// What `--walls` would give. It is slow, and can be called on any thread. Throws InputError.
    std::function<LevelFile(const std::string& walls)> levelWith;
};

/// Stands in where there is no picture.
QColor colourOfChoice(int number);

/// For a file that parseLevel() has refused with `refusal`. Slow enough to belong in a job. Throws
/// InputError.
WallsQuestion wallsQuestionOf(std::string bytes, const std::string& path, const TerrainSigns& signs,
                              const InputError& refusal);

} // namespace warren
