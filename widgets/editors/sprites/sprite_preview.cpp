#include "widgets/editors/sprites/sprite_preview.h"

#include "core/engine/layers.h"
#include "widgets/document/document.h"

#include <QPainter>
#include <QTimer>

#include <cmath>

namespace warren {
namespace {

constexpr int kPreviewZoom = 32;
constexpr int kPreviewReach = 4; // In cells from the middle.
constexpr int kPreviewTickMilliseconds = 50;

/// The first that is wanted, from the middle of the level on.
template <class T, class Wanted>
std::optional<Point> cellWhere(const Grid<T>& grid, Wanted wanted)
{
    const auto& cells = grid.cells();
    const auto middle = cells.begin() + (grid.height() / 2 * grid.width() + grid.width() / 2);
    auto found = std::find_if(middle, cells.end(), wanted);
    if (found == cells.end())
        found = std::ranges::find_if(cells, wanted);
    if (found == cells.end())
        return std::nullopt;
    const int index = static_cast<int>(found - cells.begin());
    return Point{index % grid.width(), index / grid.width()};
}

/// Where there is one already, or else on floor.
Point homeOf(const World& world, const SpriteOwner& owner)
{
    if (owner.species < world.herds.size())
        for (const Band& band : world.herds[owner.species])
            for (const Creature& creature : band)
                if (!creature.has(Creature::Gone))
                    return creature.cell;
    std::optional<Point> home =
        owner.isTerrain()
            ? cellWhere(world[kKinds], [&](KindId kind) { return kind == owner.surface.kind; })
            : cellWhere(world[kPlants], [&](SpeciesId plant) { return plant == owner.species; });
    if (!home)
        home = cellWhere(world.terrain, [](Terrain terrain) { return terrain == Terrain::Floor; });
    return home.value_or(Point{world.size().width / 2, world.size().height / 2});
}

} // namespace

SpritePreview::SpritePreview(Document& document) : document_(&document)
{
    setObjectName("spritePreview");
    setAccessibleName(tr("The sprite on the level"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(3 * kPreviewZoom);
    setMaximumSize(QSize(2 * kPreviewReach - 1, 2 * kPreviewReach - 1) * kPreviewZoom);
    auto* clock = new QTimer(this);
    clock->start(kPreviewTickMilliseconds);
    connect(clock, &QTimer::timeout, this, [this] {
        ++tick_;
        if (owner_.look.sprite && owner_.look.sprite->frameCount() > 1 &&
            tick_ % owner_.look.sprite->ticks == 0)
            update();
    });
    connect(&document, &Document::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::runReplaced, this, &SpritePreview::findPlace);
    connect(&document, &Document::floorChanged, this, &SpritePreview::findPlace);
}

SpritePreview::~SpritePreview()
{
    if (document_)
        document_->setView(this, std::nullopt);
}

void SpritePreview::showOwner(const SpriteOwner& owner)
{
    if (!std::exchange(owner_, owner).hasNameOf(owner))
        findPlace();
    if (owner_.look.sprite && owner_.look.sprite->ticks == 0)
        owner_.look.sprite->ticks = kUsualFrameTicks; // It walks on the spot.
    original_ = document_->design();
    auto design = std::make_shared<Design>(*original_);
    (owner.isTerrain() ? design->terrains[owner.surface.kind].look : design->looks[owner.lookId]) =
        owner_.look;
    design_ = std::move(design);
    update();
}

void SpritePreview::findPlace()
{
    document_->ask(
        this, [owner = owner_](History& history) { return homeOf(history.simulation().world(), owner); },
        [this](Point home) {
            centre_ = home;
            constexpr int kSide = 2 * kPreviewReach + 1;
            document_->setView(this,
                               View{.cells = {home.x - kPreviewReach, home.y - kPreviewReach, kSide, kSide},
                                    .detailed = true});
        });
}

Scene SpritePreview::staged(Scene scene) const
{
    scene.design = design_;
    scene.tick = tick_;
    std::erase_if(scene.creatures, [&](const Sighting& creature) { return creature.cell == centre_; });
    std::erase_if(scene.tokens, [&](const Token& token) { return token.cell == centre_; });
    Spot* spot = scene.spotAt(centre_);
    if (!spot)
        return scene;
    if (owner_.isTerrain()) {
        if (scene.kinds.empty())
            scene.kinds = Grid<KindId>(scene.spots.size(), kPlain);
        scene.kinds[centre_ - Point{scene.cells.x, scene.cells.y}] = owner_.surface.kind;
        *spot = {static_cast<std::uint8_t>(owner_.surface.terrain)};
    } else if (owner_.look.kind == Kind::Plant) {
        spot->plant = owner_.lookId;
        spot->ground |= Spot::Ripe;
    } else {
        scene.creatures.push_back({.cell = centre_,
                                   .species = owner_.species,
                                   .facing = facingAlong({1, 0}),
                                   .look = owner_.lookId});
    }
    return scene;
}

void SpritePreview::paintEvent(QPaintEvent* /*event*/)
{
    const double ratio = devicePixelRatioF();
    QImage image(size() * ratio, QImage::Format_RGB32);
    image.fill(kBackdrop);
    const FramePtr frame = document_ ? document_->frame() : nullptr;
    // A frame from before an edit may have species that the design has not.
    if (frame && design_ && frame->scenes.contains(this)) {
        const Scene& scene = *frame->scenes.at(this);
        const double zoom = std::round(kPreviewZoom * ratio);
        const QPointF origin =
            QPointF(image.width(), image.height()) / 2 - QPointF(centre_.x + .5, centre_.y + .5) * zoom;
        if (scene.design->species.size() <= design_->species.size() &&
            scene.design->looks.size() <= design_->looks.size() &&
            scene.design->terrains.size() <= design_->terrains.size())
            renderer_.draw(image, staged(scene), {origin.toPoint(), zoom});
    }
    image.setDevicePixelRatio(ratio);
    QPainter(this).drawImage(0, 0, image);
}

} // namespace warren
