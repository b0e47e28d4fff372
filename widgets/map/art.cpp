#include "widgets/map/art.h"

#include "core/language/keys.h"

namespace warren {
namespace {

// Rock is cool and dark and floor is warm, so the two differ in lightness as well as in hue.
constexpr QRgb kBedrock = 0xff15131a;
constexpr QRgb kRock = 0xff211e29;
constexpr QRgb kWallTop = 0xff343040;
constexpr QRgb kWallRim = 0xff555066;
constexpr QRgb kWallFace = 0xff7d7691;
constexpr QRgb kFloor = 0xff6e5f50;
constexpr QRgb kDoor = 0xffb5722f;
constexpr QRgb kGap = 0xff0b1a26;
constexpr QRgb kLock = 0xff5fb4ff;
constexpr QRgb kWhite = 0xffffffff;
constexpr QRgb kBlack = 0xff08070a;

constexpr int kLast = kSpriteSide - 1;

// clang-format off
constexpr Stencil kPlainCreature = drawn("........" "..lllc.." ".lccccc." ".cckckc."
                                         ".cccccc." ".dccccd." "..d..d.." "........");
constexpr Stencil kPlainPlant    = drawn("........" "...l...." ".l.c..l." ".c.c.c.."
                                         "..cc.c.." "..dcc..." "...dd..." "........");
constexpr Stencil kSprout        = drawn("........" "........" "........" "........"
                                         "..c.c..." "...d...." "........" "........");
constexpr Stencil kBlob          = drawn(".lllllc." "llllcccc" "llcccccc" "llcccccc"
                                         "lccccccc" "lccccccc" "cccccccd" ".cccccd.");
constexpr Stencil kDoorLeaf      = drawn("dddddddd" "dlcdlccd" "dlcdlccd" "dlcdlccd"
                                         "dlcdlkcd" "dlcdlccd" "dlcdlccd" "kddddddk");
constexpr Stencil kDoorEdge      = drawn("..dddd.." "..dlcd.." "..dlcd.." "..dlcd.."
                                         "..dlkd.." "..dlcd.." "..dlcd.." "..kddk..");
constexpr Stencil kStepsDown     = drawn("llllllll" "cccccccc" "kddddddk" "kllllllk"
                                         "kcccccck" "kkddddkk" "kkcccckk" "kkkkkkkk");
constexpr Stencil kStepsUp       = drawn("..wwww.." "..cccc.." ".kddddk." ".wwwwww."
                                         ".cccccc." "kddddddk" "llllllll" "cccccccc");
constexpr Stencil kPlainVein     = drawn("........" ".lc....." ".cd..l.." ".....cd."
                                         "..l....." "..cd..c." "........" "........");
// clang-format on

constexpr Rect kWholeTile{0, 0, kSpriteSide, kSpriteSide};

Terrain terrainIn(std::uint8_t ground)
{
    return Spot{ground}.terrain();
}

/// The pixels of an area that is given in eighths of a cell.
Rect pixelsIn(const Art& art, Rect area)
{
    const int unit = art.side / kSpriteSide;
    return {area.x * unit, area.y * unit, area.width * unit, area.height * unit};
}

void blend(Art& art, Rect area, QRgb color, int percent)
{
    forEachCell(pixelsIn(art, area), [&](Point at) { art[at] = mixed(art[at], color, percent); });
}

Art enlarged(const Art& art, int side)
{
    Art large{side};
    forEachCell({0, 0, side, side},
                [&](Point at) { large[at] = art[{at.x * art.side / side, at.y * art.side / side}]; });
    return large;
}

std::array<QRgb, kInkSigns.size()> inksOf(QRgb color)
{
    return {0, color, mixed(color, kWhite, 42), mixed(color, kBlack, 42), kWhite, kBlack};
}

/// Its sprite, or else the stencil in its colour.
Art artOf(const Look& look, int frame, const Stencil& plain)
{
    return look.sprite ? spriteArt(*look.sprite, colorOf(look), frame) : inked(plain, colorOf(look));
}

bool isAnimated(const Look& look)
{
    return look.sprite && look.sprite->frames.size() > 1;
}

/// `phase` keeps neighbours from moving as one, and `steps` goes up by one with each step ahead.
int frameAt(const Sprite& sprite, Tick tick, std::uint32_t phase, int steps)
{
    const int count = sprite.frameCount();
    const std::int64_t beat = sprite.ticks == 0 ? steps : (std::int64_t{tick} + phase) / sprite.ticks;
    return static_cast<int>((beat % count + count) % count);
}

Art speckled(QRgb color, int variant, int percent)
{
    constexpr std::array<std::array<Rect, 2>, Tile::kVariants> specks{{{{{1, 5, 2, 1}, {5, 2, 1, 1}}},
                                                                       {{{5, 6, 1, 1}, {2, 3, 1, 1}}},
                                                                       {{{4, 3, 2, 1}, {0, 0, 0, 0}}},
                                                                       {{{0, 0, 0, 0}, {6, 4, 1, 1}}}}};
    Art art;
    art.fill(color);
    blend(art, specks[variant][0], kBlack, percent * 3);
    blend(art, specks[variant][1], kWhite, percent);
    return art;
}

/// Seen from above and a little from the south, so a wall shows its face where there is floor below it.
Art wallArt(Tile tile, Figuring figuring)
{
    const bool bedrock = terrainIn(tile.ground) == Terrain::Bedrock;
    if (tile.edges == 0)
        return speckled(bedrock ? kBedrock : kRock, tile.variant, 3);

    Art art = speckled(kWallTop, tile.variant, 4);
    for (const auto& [edge, rim] : {std::pair{Tile::North, Rect{0, 0, kSpriteSide, 1}},
                                    {Tile::East, {kLast, 0, 1, kSpriteSide}},
                                    {Tile::West, {0, 0, 1, kSpriteSide}}})
        if (tile.edges & edge)
            blend(art, rim, kWallRim, 100);
    if (tile.edges & Tile::South) {
        blend(art, {0, 4, kSpriteSide, 1}, kWallFace, 100);
        blend(art, {0, 5, kSpriteSide, 3}, kWallRim, 100);
        blend(art, {0, kLast, kSpriteSide, 1}, kBlack, 25);
        if (figuring == Figuring::Sprites)
            for (const int joint : {1 + tile.variant % 2, 5 + tile.variant / 2})
                blend(art, {joint, 5, 1, 3}, kBlack, 35);
    }
    if (bedrock)
        blend(art, kWholeTile, kBlack, 35);
    return art;
}

/// The floor's edge shows above it, as a wall's face does above the floor.
void addBanks(Art& art, Tile tile)
{
    if (tile.edges & Tile::West)
        blend(art, {0, 0, 1, kSpriteSide}, kBlack, 50);
    if (tile.edges & Tile::East)
        blend(art, {kLast, 0, 1, kSpriteSide}, kBlack, 30);
    if (tile.edges & Tile::South)
        blend(art, {0, kLast, kSpriteSide, 1}, mixed(kFloor, kWhite, 30), 45);
    if ((tile.edges & Tile::North) == 0)
        return;
    const bool underWall = (tile.edges & Tile::Corner) != 0;
    blend(art, {0, 0, kSpriteSide, underWall ? 2 : 3}, kBlack, 40);
    if (underWall)
        return;
    blend(art, {0, 0, kSpriteSide, 1}, mixed(kFloor, kBlack, 30), 100);
    blend(art, {0, 1, kSpriteSide, 1}, mixed(kFloor, kBlack, 52), 100);
    blend(art, {1 + tile.variant * 3 / 2, 0, 1, 2}, kBlack, 30);
}

/// Null for plain terrain.
const Look* kindOf(Tile tile, const Design& design)
{
    return tile.kind != kPlain && tile.kind < design.terrains.size() ? &design.terrains[tile.kind].look
                                                                     : nullptr;
}

/// A kind stains the ground of its class, and its sprite lies on that.
void addKind(Art& art, Tile tile, const Look& kind, Figuring figuring)
{
    const Terrain terrain = terrainIn(tile.ground);
    const QRgb color = colorOf(kind);
    const bool mirrored = tile.variant % 2 != 0;
    if (isWall(terrain)) {
        // What is buried is dimmer, so that the shape of the level stays clear.
        const bool buried = tile.edges == 0;
        const bool blobs = figuring == Figuring::Blobs;
        blend(art, kWholeTile, color, (blobs ? 50 : 9) - (buried ? 5 : 0));
        if (!blobs)
            stamp(art, artOf(kind, tile.kindFrame, kPlainVein), buried ? 60 : 85, mirrored);
    } else if (figuring == Figuring::Blobs || !kind.sprite) {
        art = speckled(color, tile.variant, 6);
    } else {
        blend(art, kWholeTile, color, terrain == Terrain::Gap ? 78 : 55);
        stamp(art, spriteArt(*kind.sprite, color, tile.kindFrame), 100, mirrored);
    }
}

Art groundArt(Tile tile, const Look* kind, Figuring figuring)
{
    const Terrain terrain = terrainIn(tile.ground);
    Art art = isWall(terrain) ? wallArt(tile, figuring)
                              : speckled(terrain == Terrain::Gap ? kGap : kFloor, tile.variant, 5);
    if (kind && terrain != Terrain::Door && !isStairs(tile.kind))
        addKind(art, tile, *kind, figuring);
    if (terrain == Terrain::Gap)
        addBanks(art, tile);
    return art;
}

void addDoor(Art& art, Tile tile, const Look* kind, Figuring figuring)
{
    const QRgb color = kind ? colorOf(*kind) : kDoor;
    const bool edgeOn = tile.edges == Tile::North;
    const Stencil& plain = edgeOn ? kDoorEdge : kDoorLeaf;
    if (figuring == Figuring::Blobs)
        blend(art, edgeOn ? Rect{2, 0, 4, kSpriteSide} : Rect{0, 2, kSpriteSide, 4}, mixed(color, kWhite, 12),
              100);
    else
        stamp(art, kind ? artOf(*kind, tile.kindFrame, plain) : inked(plain, color));
}

/// The sides of a gap that have a bank.
std::uint8_t banksOf(const Scene& scene, Point cell)
{
    const auto terrainBy = [&](Point step) {
        const Spot* spot = scene.spotAt(cell + step);
        return spot ? spot->terrain() : Terrain::Gap;
    };
    int edges = isWall(terrainBy({0, -1})) ? Tile::Corner : 0;
    for (const auto& [edge, step] : {std::pair{Tile::North, Point{0, -1}},
                                     {Tile::East, {1, 0}},
                                     {Tile::South, {0, 1}},
                                     {Tile::West, {-1, 0}}})
        edges |= terrainBy(step) != Terrain::Gap ? edge : 0;
    return static_cast<std::uint8_t>(edges);
}

void addPlant(Art& art, Tile tile, const Look& plant, Figuring figuring)
{
    const bool ripe = (tile.ground & Spot::Ripe) != 0;
    const bool inRock = !isOpen(terrainIn(tile.ground));
    if (figuring == Figuring::Blobs) {
        blend(art, kWholeTile, flatColor(tile.ground, &plant), inRock ? 75 : 100);
        return;
    }
    // Plants sink a little into their ground, which leaves the brightest colours to creatures.
    blend(art, kWholeTile, mixed(colorOf(plant), kBlack, 48), ripe ? (inRock ? 35 : 62) : 24);
    stamp(art, ripe ? speciesArt(plant, figuring, tile.plantFrame) : inked(kSprout, colorOf(plant)),
          ripe ? (inRock ? 70 : 88) : 55, tile.variant % 2 != 0);
}

} // namespace

Art inked(const Stencil& stencil, QRgb color)
{
    const auto inks = inksOf(color);
    Art art;
    std::ranges::transform(stencil, art.pixels.begin(), [&](Ink ink) { return inks[static_cast<int>(ink)]; });
    return art;
}

void stamp(Art& art, const Art& figure, int percent, bool mirrored)
{
    if (figure.side > art.side)
        art = enlarged(art, figure.side);
    const int unit = art.side / figure.side;
    forEachCell({0, 0, art.side, art.side}, [&](Point at) {
        if (const QRgb color = figure[{(mirrored ? art.side - 1 - at.x : at.x) / unit, at.y / unit}])
            art[at] = mixed(art[at], color, percent);
    });
}

QRgb colorOfSign(const Sprite& sprite, char sign, QRgb color)
{
    if (const auto own = sprite.palette.find(sign); own != sprite.palette.end())
        return own->second | 0xff000000;
    const std::size_t ink = kInkSigns.find(sign);
    return ink == std::string_view::npos ? 0 : inksOf(color)[ink];
}

Art spriteArt(const Sprite& sprite, QRgb color, int frame)
{
    Art art{sprite.side};
    std::ranges::transform(sprite.frames[frame % sprite.frameCount()], art.pixels.begin(),
                           [&](char sign) { return colorOfSign(sprite, sign, color); });
    return art;
}

int frameOf(const Scene& scene, const Sighting& creature)
{
    const Look& look = scene.design->looks[creature.look];
    if (!look.sprite || !isAnimated(look))
        return 0;
    const Point ahead = kSides[creature.facing & 3];
    return frameAt(*look.sprite, scene.tick, creature.id,
                   (creature.cell.x + creature.cell.y) * (ahead.x + ahead.y));
}

std::uint8_t frameOf(const Look* look, Tick tick, Point cell)
{
    const int steps = cell.x + cell.y;
    return look && look->sprite && isAnimated(*look) ? frameAt(*look->sprite, tick, steps, steps) : 0;
}

QRgb mixed(QRgb from, QRgb to, int percent)
{
    const auto channel = [&](int (*of)(QRgb)) {
        return (of(from) * (100 - percent) + of(to) * percent) / 100;
    };
    return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
}

QRgb washOf(const Tint& tint, int value)
{
    if (value == 0)
        return tint.dimsTheRest ? 0x80000000 : 0;
    const int last = static_cast<int>(tint.ramp.size()) - 1;
    const int percent = (value - 1) * last * 100 / 254;
    const QColor& from = tint.ramp[percent / 100];
    const QColor& to = tint.ramp[std::min(percent / 100 + 1, last)];
    const int alpha = (from.alpha() * (100 - percent % 100) + to.alpha() * (percent % 100)) / 100;
    return (mixed(from.rgb(), to.rgb(), percent % 100) & RGB_MASK) |
           static_cast<QRgb>(alpha *
                             (tint.standsForCreatures ? 8
                              : tint.dimsTheRest      ? 7
                                                      : 4) /
                             8)
               << 24;
}

Tile tileOf(Surface surface)
{
    return {.ground = static_cast<std::uint8_t>(surface.terrain),
            .kind = surface.kind == kAnyKind ? kPlain : surface.kind};
}

Tile sampleOf(Surface surface)
{
    Tile tile = tileOf(surface);
    tile.edges = isWall(surface.terrain) ? Tile::South : surface.terrain == Terrain::Gap ? Tile::North : 0;
    return tile;
}

void readTiles(const Scene& scene, Point first, int count, std::vector<Tile>& tiles)
{
    const Point start = first - Point{scene.cells.x, scene.cells.y};
    const Spot* row = &scene.spots[{0, start.y}];
    const Spot* above = &scene.spots[{0, std::max(start.y - 1, 0)}];
    const Spot* below = &scene.spots[{0, std::min(start.y + 1, scene.spots.height() - 1)}];
    // Three bits that say which of a column's cells are no walls: above, here and below.
    const auto column = [&](int x) {
        x = std::clamp(x, 0, scene.spots.width() - 1);
        return static_cast<int>(!isWall(above[x].terrain())) |
               static_cast<int>(!isWall(row[x].terrain())) << 1 |
               static_cast<int>(!isWall(below[x].terrain())) << 2;
    };

    tiles.resize(count);
    int left = column(start.x - 1);
    int middle = column(start.x);
    for (int index = 0; index < count; ++index) {
        const int right = column(start.x + index + 1);
        const int openSides = (middle & 5) | (right & 2) | (left & 2) << 2;
        const int corner = openSides == 0 && (left | right) != 0 ? Tile::Corner : 0;
        const std::uint32_t scatter = ((first.x + index) * 0x9e3779b1U ^ first.y * 0x85ebca6bU) * 0xc2b2ae35U;
        const Spot& spot = row[start.x + index];
        tiles[index] = {spot.ground, spot.plant,
                        static_cast<std::uint8_t>(middle & 2 ? ~openSides & (Tile::North | Tile::West)
                                                             : openSides | corner),
                        static_cast<std::uint8_t>(scatter >> 30)};
        if (spot.terrain() == Terrain::Gap)
            tiles[index].edges = banksOf(scene, first + Point{index, 0});
        left = std::exchange(middle, right);
    }
    for (int index = 0; !scene.kinds.empty() && index < count; ++index)
        tiles[index].kind = scene.kinds[start + Point{index, 0}];

    const Design& design = *scene.design;
    if (std::ranges::none_of(design.terrains, isAnimated, &TerrainKind::look) &&
        std::ranges::none_of(design.looks,
                             [](const Look& look) { return look.kind == Kind::Plant && isAnimated(look); }))
        return;
    for (Point cell = first; Tile & tile : tiles) {
        tile.plantFrame = frameOf(plantOf(design, tile.plant), scene.tick, cell);
        tile.kindFrame = frameOf(kindOf(tile, design), scene.tick, cell);
        ++cell.x;
    }
}

QRgb colorOf(const Look& look)
{
    return look.color | 0xff000000;
}

const Look* plantOf(const Design& design, SpeciesId plant)
{
    return plant < design.looks.size() ? &design.looks[plant] : nullptr;
}

QRgb overgrown(QRgb color, std::uint8_t ground, const Look* plant)
{
    const Terrain terrain = terrainIn(ground);
    if (plant && terrain != Terrain::Door) {
        const int percent = isOpen(terrain) ? 88 : 60;
        color =
            mixed(color, mixed(colorOf(*plant), kBlack, 8), ground & Spot::Ripe ? percent : percent * 3 / 8);
    }
    return ground & Spot::Locked ? mixed(color, kLock, 22) : color;
}

QRgb flatColor(std::uint8_t ground, const Look* plant)
{
    constexpr std::array<QRgb, Spot::TerrainBits + 1> kColors{kBedrock, kRock, kFloor, kDoor, kGap};
    return overgrown(kColors[ground & Spot::TerrainBits], ground, plant);
}

QRgb flatColor(Tile tile, const Design& design)
{
    const Look* plant = plantOf(design, tile.plant);
    const Look* kind = kindOf(tile, design);
    return kind ? overgrown(colorOf(*kind), tile.ground, isStairs(tile.kind) ? nullptr : plant)
                : flatColor(tile.ground, plant);
}

Art speciesArt(const Look& look, Figuring figuring, int frame)
{
    return figuring == Figuring::Blobs
               ? inked(kBlob, colorOf(look))
               : artOf(look, frame, look.kind == Kind::Plant ? kPlainPlant : kPlainCreature);
}

Art tileArt(Tile tile, const Design& design, Figuring figuring)
{
    const Terrain terrain = terrainIn(tile.ground);
    const Look* kind = kindOf(tile, design);
    Art art = groundArt(tile, kind, figuring);
    if (const Look* plant = plantOf(design, tile.plant))
        addPlant(art, tile, *plant, figuring);
    if (isOpen(terrain) && tile.edges & Tile::North)
        blend(art, {0, 0, kSpriteSide, 2}, kBlack, 28);
    if (isOpen(terrain) && tile.edges & Tile::West)
        blend(art, {0, tile.edges & Tile::North ? 2 : 0, 1, tile.edges & Tile::North ? 6 : 8}, kBlack, 28);
    if (terrain == Terrain::Door)
        addDoor(art, tile, kind, figuring);
    if (kind && isStairs(tile.kind))
        stamp(art,
              tile.kind == kStairsUp ? inked(kStepsUp, kStairsUpColor) : inked(kStepsDown, kStairsDownColor));
    if (tile.ground & Spot::Locked)
        for (int step = 0; step < kSpriteSide; ++step)
            blend(art, {step, kLast - step, 1, 1}, kLock, 55);
    return art;
}

Art coatArt(Tile tile, const Design& design, Figuring figuring)
{
    const auto sheer = [](QRgb color, int percent) {
        return qPremultiply((color & RGB_MASK) | static_cast<QRgb>(255 * percent / 100) << 24);
    };
    Art art;
    if (const Look* plant = plantOf(design, tile.plant)) {
        const bool ripe = (tile.ground & Spot::Ripe) != 0;
        if (figuring == Figuring::Blobs) {
            art.fill(sheer(colorOf(*plant), ripe ? 70 : 28));
        } else {
            const QRgb stain = sheer(mixed(colorOf(*plant), kBlack, 30), ripe ? 28 : 0);
            art = ripe ? speciesArt(*plant, figuring, tile.plantFrame) : inked(kSprout, colorOf(*plant));
            for (QRgb& ink : art.pixels)
                ink = ink != 0 ? sheer(ink, ripe ? 92 : 65) : stain;
        }
    }
    for (int step = 0; (tile.ground & Spot::Locked) != 0 && step < kSpriteSide; ++step)
        forEachCell(pixelsIn(art, {step, kLast - step, 1, 1}), [&](Point at) { art[at] = sheer(kLock, 55); });
    return art;
}

Glyph glyphOf(Tile tile, const Design& design)
{
    const Terrain terrain = terrainIn(tile.ground);
    const Look* kind = kindOf(tile, design);
    QRgb bare = isOpen(terrain)           ? kBedrock
                : terrain == Terrain::Gap ? kGap
                : tile.edges != 0         ? kWallTop
                                          : kBackdrop;
    bare = kind ? mixed(bare, colorOf(*kind), terrain == Terrain::Gap ? 30 : 12) : bare;
    const QRgb ground = tile.ground & Spot::Locked ? mixed(bare, kLock, 25) : bare;
    if (isStairs(tile.kind))
        return {tile.kind == kStairsUp ? "<" : ">", kBlack,
                tile.kind == kStairsUp ? kStairsUpColor : kStairsDownColor};
    if (kind && (terrain == Terrain::Door || !plantOf(design, tile.plant)))
        return {QString::fromStdString(kind->glyph), mixed(colorOf(*kind), kWhite, 25), ground};
    if (terrain == Terrain::Door)
        return {"+", mixed(kDoor, kWhite, 25), ground};
    if (const Look* plant = plantOf(design, tile.plant))
        return {QString::fromStdString(plant->glyph),
                mixed(ground, colorOf(*plant), tile.ground & Spot::Ripe ? 80 : 35), ground};
    if (terrain == Terrain::Floor)
        return {"·", mixed(kFloor, kWhite, 15), ground};
    if (terrain == Terrain::Gap)
        return {"_", kWallFace, ground};
    return {tile.edges != 0 ? "#" : "", terrain == Terrain::Rock ? mixed(kWallFace, kWhite, 25) : kWallRim,
            ground};
}

Glyph glyphOf(const Look& creature)
{
    return {QString::fromStdString(creature.glyph), mixed(colorOf(creature), kWhite, 15), kBlack};
}

} // namespace warren
