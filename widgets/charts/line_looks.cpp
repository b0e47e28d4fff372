#include "widgets/charts/line_looks.h"

#include "core/language/design.h"
#include "core/language/reading/look_reading.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace warren {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

/// On linear RGB. The last two are from Machado, Oliveira and Fernandes (2009), at full severity.
constexpr std::array<Matrix, 3> kVisions{
    Matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    Matrix{
        {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    Matrix{
        {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}};

/// The two steps of Ottosson's OKLab.
constexpr Matrix kRgbToCones{{{0.4122214708, 0.5363325363, 0.0514459929},
                              {0.2119034982, 0.6806995451, 0.1073969566},
                              {0.0883024619, 0.2817188376, 0.6299787005}}};
constexpr Matrix kConesToLab{{{0.2104542553, 0.7936177850, -0.0040720468},
                              {1.9779984951, -2.4285922050, 0.4505937099},
                              {0.0259040371, 0.7827717662, -0.8086757660}}};

constexpr QRgb kDarkPaper = 0x1c1a22;

Triple times(const Matrix& matrix, const Triple& vector)
{
    Triple product{};
    std::ranges::transform(matrix, product.begin(), [&](const Triple& row) {
        return row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2];
    });
    return product;
}

Triple labOf(const QColor& color, const Matrix& vision)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    Triple seen = times(vision, {linear(color.redF()), linear(color.greenF()), linear(color.blueF())});
    for (double& part : seen)
        part = std::clamp(part, 0.0, 1.0);
    const Triple cones = times(kRgbToCones, seen);
    return times(kConesToLab, {std::cbrt(cones[0]), std::cbrt(cones[1]), std::cbrt(cones[2])});
}

/// A colour on each ground, to each eye.
using Appearances = std::vector<Triple>;

Appearances appearancesOf(const QColor& color)
{
    Appearances all;
    for (const QColor& drawn : {color, legibleOn(Qt::white, color), legibleOn(kDarkPaper, color)})
        for (const Matrix& vision : kVisions)
            all.push_back(labOf(drawn, vision));
    return all;
}

double leastDistance(const Appearances& one, const Appearances& other)
{
    double least = 1;
    for (std::size_t i = 0; i < one.size(); ++i)
        least = std::min(
            least, std::hypot(one[i][0] - other[i][0], one[i][1] - other[i][1], one[i][2] - other[i][2]));
    return least;
}

} // namespace

double colorDistance(const QColor& one, const QColor& other)
{
    return leastDistance(appearancesOf(one), appearancesOf(other));
}

void dashLookAlikes(std::vector<Series>& series)
{
    std::vector<Appearances> earlier;
    for (Series& one : series) {
        Appearances own = appearancesOf(one.color);
        std::array<double, kDashPatterns> nearest{};
        nearest.fill(kDistinctColors);
        for (std::size_t i = 0; i < earlier.size(); ++i)
            nearest[series[i].dashes] = std::min(nearest[series[i].dashes], leastDistance(own, earlier[i]));
        one.dashes = static_cast<int>(std::ranges::max_element(nearest) - nearest.begin());
        earlier.push_back(std::move(own));
    }
}

QColor distinctColorFor(const Design& design, const Species& species)
{
    std::vector<Appearances> others;
    for (const SpeciesId id : design.listed)
        if (design.species[id].name != species.name)
            others.push_back(appearancesOf(plotColorOf(design.species[id])));
    const auto clearance = [&](QRgb color) {
        const Appearances own = appearancesOf(color);
        double least = 1;
        for (const Appearances& other : others)
            least = std::min(least, leastDistance(own, other));
        return least;
    };
    return clearance(species.look.color) >= kNoticeableColors
               ? species.look.color
               : std::ranges::max(kDefaultColors, {}, clearance);
}

} // namespace warren
