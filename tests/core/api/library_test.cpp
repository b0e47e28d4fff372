// libwarren, through warren.h alone.
#include "core/api/warren.h"
#include "core/design/design_files.h"
#include "core/saving/snapshot.h"
#include "tests/core/api/allocations.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QDir>

#include <map>
#include <memory>
#include <thread>

namespace warren::test {
namespace {

using Owned = std::unique_ptr<warren_world, decltype(&warren_close)>;

Owned owned(warren_world* world)
{
    return {world, warren_close};
}

constexpr const char* kYard =
    "size: 40x150\nfloors: [{level: open}, {level: open}]\nterrains: [water, lava]\nvaults: [shop]\n"
    "markers: {well: [2, 3]}\nfields: {scent: {start: 2}}\n"
    "species: [hound, cave_grass, {name: hero, tags: [grazer], solid: true, memory: {luck: 7}}]\n";

QString hashAfter(warren_world* world, int ticks)
{
    return warren_step(world, ticks) == 0 ? warren_hash(world) : warren_error();
}

std::vector<warren_creature> creaturesOn(warren_world* world, int floor)
{
    std::vector<warren_creature> creatures(warren_get_creatures(world, floor, nullptr, 0));
    warren_get_creatures(world, floor, creatures.data(), creatures.size());
    return creatures;
}

/// What a game would keep of a world.
struct Mirror {
    std::vector<std::tuple<int, int, int>> cells;
    std::map<int64_t, std::tuple<int, int, int, int>> creatures;

    explicit Mirror(warren_world* world)
    {
        const warren_info& info = *warren_get_info(world);
        for (int floor = 1; floor <= info.floors; ++floor) {
            const warren_floor& layers = *warren_get_floor(world, floor);
            for (int cell = 0; cell < info.width * info.height; ++cell)
                cells.emplace_back(layers.terrain[cell], layers.kinds[cell], layers.plants[cell]);
            for (const warren_creature& one : creaturesOn(world, floor))
                creatures[one.id] = {one.species, one.floor, one.x, one.y};
        }
    }

    /// Returns whether the event made sense.
    bool follow(warren_world* world, const warren_event& event)
    {
        const warren_info& info = *warren_get_info(world);
        const warren_floor& layers = *warren_get_floor(world, event.floor);
        const int cell = event.y * info.width + event.x;
        auto& [terrain, kind, plant] = cells[(event.floor - 1) * info.width * info.height + cell];
        const std::tuple now{event.species, event.floor, event.x, event.y};
        switch (event.type) {
        case WARREN_TERRAIN_CHANGED:
            return std::pair(std::exchange(terrain, layers.terrain[cell]),
                             std::exchange(kind, layers.kinds[cell])) !=
                   std::pair<int, int>(layers.terrain[cell], layers.kinds[cell]);
        case WARREN_PLANT_CHANGED: return std::exchange(plant, event.species) != event.species;
        case WARREN_APPEARED: return creatures.emplace(event.id, now).second;
        case WARREN_MOVED:
            return std::exchange(creatures[event.id], now) ==
                   std::tuple(event.species, event.from_floor, event.from_x, event.from_y);
        case WARREN_GONE: return creatures.erase(event.id) == 1;
        default: return event.type == WARREN_OBJECTS_CHANGED;
        }
    }

    bool operator==(const Mirror&) const = default;
};

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheHashesOfTheCommandLine_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("options");
        QTest::newRow("plain") << QByteArray("wolf-sheep") << QByteArray() << "";
        QTest::newRow("floors") << QByteArray("deep-dungeon")
                                << QByteArray("{seed: 18446744073709551615, threads: 2}")
                                << "--seed 18446744073709551615";
        QTest::newRow("settings") << QByteArray("dwarf-halls")
                                  << QByteArray("size: 90x70\nset: {rabbit.upkeep: 0.9}\nwithout: [vole]")
                                  << "--size 90x70 --set rabbit.upkeep=0.9 --without vole";
        QTest::newRow("0.1.0") << QByteArray(WARREN_SOURCE_DIR "/tests/samples/version-1.warren")
                               << QByteArray("seed: 3") << "--seed 3";
        QTest::newRow("level") << QByteArray("wall-dwellers")
                               << QByteArray("level: " WARREN_SOURCE_DIR "/tests/samples/version-1.tmx")
                               << "--level " WARREN_SOURCE_DIR "/tests/samples/version-1.tmx";
    }

    void givesTheHashesOfTheCommandLine()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, settings);
        QFETCH(QString, options);
        const Owned world = owned(warren_open_with(source, settings));
        QVERIFY2(world, warren_error());
        QCOMPARE(hashAfter(world.get(), 1000),
                 warrenIn({}, "run --json --ticks 1000 " + source + ' ' + options).json()["hash"].toString());
    }

    void aRewoundSnapshotComesToItsEdits()
    {
        History history(openDesign("dwarves", {.without = {"mason"}}), {.threads = 1});
        for (int tick = 1; tick <= 60; ++tick) {
            history.step();
            if (tick == 30)
                history.apply(Reseed{9}, "another seed");
        }
        const QString end = QString::fromStdString(hashOf(history.simulation().floors()));
        history.seek(10);
        const std::string bytes = snapshotBytes(history.recording());
        const Owned world = owned(warren_load(bytes.data(), bytes.size(), nullptr));
        QCOMPARE(warren_get_info(world.get())->tick, 10);
        QCOMPARE(warren_release(world.get(), "mason", 1, 1, 1), -1);
        size_t size = 0;
        const void* saved = warren_save(world.get(), &size);
        QCOMPARE(hashAfter(owned(warren_load(saved, size, nullptr)).get(), 50), end);
        QCOMPARE(hashAfter(world.get(), 50), end);
        QCOMPARE(warren_get_info(world.get())->seed, 9);
    }

    void aSavedGameGoesOnAlike()
    {
        const Owned world = owned(warren_open_text(kYard, "seed: 5"));
        QVERIFY2(world, warren_error());
        const int64_t hero = warren_release(world.get(), "hero", 1, 3, 3);
        QCOMPARE(warren_apply(world.get(), "[{release: hound, count: 5, floor: 1}, {paint: water, density: "
                                           "0.1}, {paint: lava, over: water, floor: 2}]"),
                 0);
        QCOMPARE(warren_apply(world.get(), "{paint: floor, area: [0, 140, 9, 9]}"), 0);
        QCOMPARE(warren_move(world.get(), hero, 2, 3, 144), 0);
        warren_step(world.get(), 20);
        size_t size = 0;
        const auto* bytes = static_cast<const char*>(warren_save(world.get(), &size));
        const Owned loaded = owned(warren_load(bytes, size, nullptr));
        const Folder folder;
        folder.write("saved.warren", {bytes, size});
        const QString hash = hashAfter(world.get(), 100);
        QCOMPARE(hashAfter(loaded.get(), 100), hash);
        QCOMPARE(warrenIn(folder, "run saved.warren --ticks 100 --json").json()["hash"].toString(), hash);
        warren_creature creature{};
        QCOMPARE(warren_get_creature(loaded.get(), hero, &creature), 0);
        QCOMPARE(std::tuple(creature.floor, creature.x, creature.y, creature.age),
                 std::tuple(2, 3, 144, 120));
        const auto cellsOf = [&](int floor, std::string_view name) {
            return std::ranges::count_if(
                std::span(warren_get_floor(loaded.get(), floor)->kinds, 40 * 150),
                [&](int kind) { return warren_get_info(loaded.get())->kinds[kind].name == name; });
        };
        QVERIFY(cellsOf(1, "water") > 400 && cellsOf(2, "lava") > 400);
        QCOMPARE(cellsOf(1, "lava") + cellsOf(2, "water"), 0);
    }

    void paintingOverKindsUsesNothingUp()
    {
        const std::array<QByteArray, 5> kinds{"water", "lava", "chasm", "ore", "soil"};
        const Owned world = owned(
            warren_open_text("size: 5x5\nlevel: open\nterrains: [water, lava, chasm, ore, soil]", nullptr));
        for (int set = 1; set < 32; ++set) {
            QByteArray changes = "[";
            QByteArray over;
            for (int x = 0; x < 5; ++x) {
                changes += "{paint: " + kinds[x] + ", area: [" + QByteArray::number(x) + ", 0, 1, 1]}, ";
                over += (set >> x & 1) != 0 ? kinds[x] + ", " : QByteArray();
            }
            QCOMPARE(warren_apply(world.get(), changes + "{paint: door, over: [" + over + "]}]"), 0);
            for (int x = 0; x < 5; ++x)
                QCOMPARE(warren_get_floor(world.get(), 1)->terrain[x] == WARREN_DOOR, (set >> x & 1) != 0);
        }
    }

    void houndsHuntTheCreatureThatAGameMoves()
    {
        const Owned world = owned(warren_open_text(kYard, nullptr));
        const int64_t hero = warren_release(world.get(), "hero", 2, 3, 3);
        const int64_t hound = warren_release(world.get(), "hound", 1, 20, 140);
        QCOMPARE(warren_move(world.get(), hero, 1, 20, 140), -1);
        QCOMPARE(warren_error(), "another creature is in the way");
        QCOMPARE(warren_move(world.get(), hero, 1, 20, 0), 0);
        QCOMPARE(warren_move(world.get(), hero, 1, 20, 135), 0);
        QCOMPARE(creaturesOn(world.get(), 2).size(), 0);
        warren_step(world.get(), 80);
        warren_creature creature{};
        QCOMPARE(warren_get_creature(world.get(), hero, &creature), -1);
        QCOMPARE(warren_move(world.get(), hero, 1, 0, 0), -1);
        QCOMPARE(warren_get_creature(world.get(), hound, &creature), 0);
        QVERIFY(creature.energy > 1500);
        QCOMPARE(warren_is(world.get(), creature.species, "predator"), 1);
        QCOMPARE(warren_is(world.get(), creature.species, "grazer"), 0);
    }

    void aGameAddsWoundsAndRemovesItsOwn()
    {
        const Owned world = owned(warren_open_with(
            "deep-dungeon", "species: {name: hero, memory: {life: 9}, energy: {start: 5, max: 20}}"));
        QVERIFY2(world, warren_error());
        QCOMPARE(warren_step(world.get(), warren_get_info(world.get())->usual_ticks), 0);
        warren_cell start{};
        QVERIFY(warren_find_route(world.get(), 1, &start, 1) > 1);
        const int64_t hero = warren_release(world.get(), "hero", 1, start.x, start.y);
        const int64_t twin = warren_release(world.get(), "hero", 1, start.x, start.y);
        QCOMPARE(warren_set_number(world.get(), hero, "life", 2.5), 0);
        QCOMPARE(warren_set_number(world.get(), hero, "energy", 1e300), 0);
        QCOMPARE(warren_set_number(world.get(), hero, "life", NAN), -1);
        QCOMPARE(warren_move(world.get(), hero, 1, 0, 0), -1);
        QCOMPARE(warren_error(), "it cannot stand on that terrain");
        QCOMPARE(warren_remove(world.get(), twin), 0);
        QCOMPARE(warren_remove(world.get(), twin), -1);
        size_t size = 0;
        const void* bytes = warren_save(world.get(), &size);
        const Owned loaded = owned(warren_load(bytes, size, nullptr));
        QCOMPARE(hashAfter(loaded.get(), 10), hashAfter(world.get(), 10));
        const Owned added = owned(warren_load(bytes, size, "species: [wolf]"));
        QVERIFY2(warren_release(added.get(), "wolf", 1, start.x, start.y) > 0, warren_error());
        double life = 0;
        warren_creature creature{};
        QCOMPARE(warren_get_number(loaded.get(), hero, "life", &life) +
                     warren_get_creature(loaded.get(), hero, &creature),
                 0);
        QCOMPARE(std::pair(life, creature.energy), std::pair(2.5, 20.0));
        QCOMPARE(warren_get_floor(world.get(), 1)->counts[creature.species], 1);
    }

    void readsObjectsNumbersAndMeasures()
    {
        const Owned world = owned(warren_open_text(kYard, nullptr));
        QCOMPARE(warren_apply(world.get(),
                              "[{place: chest, at: [5, 6], properties: {gold: 50, note: \"é\"}, floor: 1},"
                              "{place: start, at: [0, 0], floor: 1}, {place: exit, at: [3, 1], floor: 1}]"),
                 0);
        std::array<warren_object, 2> objects{};
        QCOMPARE(warren_get_objects(world.get(), 1, objects.data(), objects.size()), 4);
        QCOMPARE(objects[0].type, "well");
        QCOMPARE(std::pair(objects[1].x, objects[1].y), std::pair(5, 6));
        QCOMPARE(warren_property(&objects[1], "gold"), "50");
        QCOMPARE(warren_property_name(&objects[1], 1), "note");
        QVERIFY(!warren_property(objects.data(), "gold") && !warren_property_name(&objects[1], 2));
        double luck = 0;
        QCOMPARE(warren_get_number(world.get(), warren_release(world.get(), "hero", 2, 1, 1), "luck", &luck),
                 0);
        QCOMPARE(luck, 7);
        QCOMPARE(warren_get_field(world.get(), 2, "scent")[77], 2000);
        QCOMPARE(warren_find_route(world.get(), 1, nullptr, 0), 5);
        warren_room room{};
        QCOMPARE(warren_find_rooms(world.get(), 1, &room, 1), 1);
        QCOMPARE(room.area, 40 * 150);
        QCOMPARE(warren_warnings(world.get()), "");
        for (int again = 0; again < 2; ++again) {
            QCOMPARE(warren_apply(world.get(), "{vault: shop, at: [4, 5], floor: 1}"), 0);
            QVERIFY(QByteArray(warren_warnings(world.get())).contains("the vault 'shop' does not fit"));
        }
    }

    void eventsKeepAMirrorTrue_data()
    {
        QTest::addColumn<QByteArray>("source");
        for (const char* source :
             {"deep-dungeon", "three-floors", "living-level", "fire-grassland", "homestead"})
            QTest::newRow(source) << QByteArray(source);
    }

    /// Also where a game reads only some of them before the next step.
    void eventsKeepAMirrorTrue()
    {
        QFETCH(QByteArray, source);
        const Owned world = owned(warren_open(source, 4));
        Mirror mirror(world.get());
        warren_event event{};
        QCOMPARE(warren_poll(world.get(), &event), 0);
        for (int round = 0; round < 60; ++round) {
            warren_step(world.get(), round % 2 == 0 ? 110 : 1);
            for (int left = round * round * 3; left > 0 && warren_poll(world.get(), &event) == 1; --left)
                QVERIFY(mirror.follow(world.get(), event));
        }
        while (warren_poll(world.get(), &event) == 1)
            QVERIFY(mirror.follow(world.get(), event));
        QVERIFY(mirror == Mirror(world.get()));
    }

    void readingAllocatesNothing()
    {
        const int64_t atFirst = allocations().count;
        const Owned world = owned(warren_open_text("floors: [one-ancestor]\nstart: [{place: a chest with a "
                                                   "long name, at: [5, 5], properties: {gold: 1}}]",
                                                   "size: 96x64"));
        QVERIFY2(world, warren_error());
        if (allocations().count == atFirst)
            QSKIP("A sanitizer has taken over allocation.");
        std::vector<warren_creature> creatures(10000);
        for (const int ticks : {0, 4000, 1}) {
            warren_step(world.get(), ticks);
            const int64_t before = allocations().count;
            warren_object object{};
            warren_event event{};
            double gut = 0;
            const int64_t count = warren_get_creatures(world.get(), 1, creatures.data(), creatures.size());
            const bool isRead = warren_get_info(world.get()) && warren_get_floor(world.get(), 1) &&
                                warren_is(world.get(), 0, "grazer") >= 0 &&
                                warren_get_objects(world.get(), 1, &object, 1) >= 0 &&
                                warren_get_creature(world.get(), creatures[0].id, creatures.data()) == 0 &&
                                warren_get_creature(world.get(), -5, creatures.data()) == -1;
            warren_get_number(world.get(), creatures[count - 1].id, "gut", &gut);
            warren_property(&object, "gold");
            int events = 0;
            while (warren_poll(world.get(), &event) == 1)
                ++events;
            QCOMPARE(allocations().count, before);
            QVERIFY(isRead && (events > 0) == (ticks > 0));
        }
    }

    void aLackOfMemoryIsAnError()
    {
        const int64_t atFirst = allocations().count;
        const Owned whole = owned(warren_open("wolf-sheep", 1));
        if (allocations().count == atFirst)
            QSKIP("A sanitizer has taken over allocation.");
        const int64_t opened = allocations().count;
        for (int64_t later = 0; later < opened - atFirst; later += (opened - atFirst) / 50) {
            allocations().failsAt = allocations().count + later;
            const Owned world = owned(warren_open("wolf-sheep", 1));
            allocations().failsAt = -1;
            QVERIFY(world || QByteArray(warren_error()) == "out of memory");
        }
        allocations().failsAt = allocations().count + 3;
        QCOMPARE(warren_step(whole.get(), 100), -1);
        QCOMPARE(warren_error(), "out of memory");
        QVERIFY(!warren_hash(whole.get()));
    }

    void manyWorldsRunAtOnce()
    {
        const auto run = [](int seed) {
            const Owned world = owned(warren_open(seed % 2 == 0 ? "dwarf-halls" : "deep-dungeon", seed));
            warren_apply(world.get(), "{paint: floor, density: 0.01, over: rock}");
            warren_open(qPrintable(QString("missing-%1").arg(seed)), 1);
            return hashAfter(world.get(), 600) + warren_error();
        };
        std::array<QString, 8> results;
        {
            std::vector<std::jthread> threads;
            threads.reserve(results.size());
            for (int seed = 0; seed < std::ssize(results); ++seed)
                threads.emplace_back([&, seed] { results[seed] = run(seed); });
        }
        for (int seed = 0; seed < std::ssize(results); ++seed) {
            QCOMPARE(results[seed], run(seed));
            QVERIFY(results[seed].contains(QString("'missing-%1'").arg(seed)));
        }
    }

    void startsNoThreadUnlessAsked()
    {
        const auto threads = [] { return QDir("/proc/self/task").entryList(); };
        const QStringList before = threads();
        const Owned world = owned(warren_open_with("three-floors", "size: 300x300"));
        QCOMPARE(warren_step(world.get(), 30), 0);
        size_t size = 0;
        const void* bytes = warren_save(world.get(), &size);
        QCOMPARE(warren_step(owned(warren_load(bytes, size, nullptr)).get(), 30), 0);
        QVERIFY(std::ranges::all_of(threads(), [&](const QString& one) { return before.contains(one); }));
    }

    void badCallsFailAndChangeNothing()
    {
        const Owned owner = owned(warren_open_text(kYard, "without: [hound]"));
        warren_world* const world = owner.get();
        const int64_t hero = warren_release(world, "hero", 1, 1, 1);
        const QString hash = warren_hash(world);
        const std::vector<std::pair<std::function<bool()>, const char*>> calls{
            {[] { return !warren_open(nullptr, 1); }, "'source' is NULL"},
            {[] { return !warren_open("", 1); }, "unknown scenario"},
            {[] { return !warren_open("/", 1); }, "/"},
            {[] { return !warren_open("none.warren", 1); }, "none.warren: "},
            {[] { return !warren_open_text("size: 9x9\nspecis: []", nullptr); },
             "scenario:2:1: unknown key 'specis'"},
            {[] { return !warren_open_with("maze", "{sead: 1}"); }, "settings:1:2: unknown setting 'sead'"},
            {[] { return !warren_open_with("maze", "threads: 0"); },
             "settings:1:10: 'threads' takes a number"},
            {[] { return !warren_open_with("maze", "[1]"); }, "settings:1:1"},
            {[] { return !warren_load("\x89WARREN\r\n", 9, nullptr); }, "bytes: the snapshot is damaged"},
            {[] { return !warren_load(nullptr, 5, nullptr); }, "'bytes' is NULL"},
            {[] {
                 return warren_step(nullptr, 1) == -1 && !warren_hash(nullptr) && !warren_get_info(nullptr);
             },
             "'world' is NULL"},
            {[&] { return warren_step(world, -1) == -1 && warren_step(world, INT64_MAX) == -1; },
             "cannot step"},
            {[&] { return !warren_save(world, nullptr); }, "'size' is NULL"},
            {[&] { return !warren_get_floor(world, 0) && !warren_get_floor(world, 3); },
             "there is no floor 3"},
            {[&] {
                 return warren_get_creatures(world, 1, nullptr, 1) == -1 && warren_poll(world, nullptr) == -1;
             },
             "'out' is NULL"},
            {[&] { return warren_is(world, 99, "hero") == -1; }, "no such species"},
            {[&] { return !warren_get_field(world, 1, "smell"); }, "no field 'smell'"},
            {[&] { return warren_move(world, hero, 1, 40, INT_MIN) == -1; }, "outside the level"},
            {[&] { return warren_move(world, 0, 1, 0, 0) == -1; }, "no living creature"},
            {[&] { return warren_release(world, "cave_grass", 1, 0, 0) == -1; }, "is a plant"},
            {[&] { return warren_release(world, "hound", 1, 0, 0) == -1; }, "left out"},
            {[&] { return warren_release(world, "herro", 1, 0, 0) == -1; }, "'hero'"},
            {[&] { return warren_apply(world, "[{paint: rock}, {paint: rokc}]") == -1; }, "changes:1:25: "},
            {[&] { return warren_apply(world, "{vault: shrine}") == -1; }, "not in play"},
            {[&] { return warren_apply(world, "{paint: rock, floor: 3}") == -1; }, "no floor 3"},
            {[&] { return warren_apply(world, "{paint: [") == -1; }, "1:"},
        };
        for (const auto& [call, cause] : calls) {
            QVERIFY2(call(), cause);
            QVERIFY2(QByteArray(warren_error()).contains(cause), warren_error());
            QCOMPARE(warren_hash(world), hash);
        }
        warren_close(nullptr);
    }
};

} // namespace

WARREN_TEST(LibraryTest)

} // namespace warren::test

#include "library_test.moc"
