// Plays a dungeon from its exported JSON alone, as a game would. It shares no code with Warren.
#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>
#include <vector>

namespace warren::test {

class DungeonSolver {
public:
    struct Spot {
        int floor = 0; // From 0.
        int x = 0;
        int y = 0;

        auto operator<=>(const Spot&) const = default;
    };

    struct Hash {
        std::size_t operator()(const Spot& spot) const { return qHashMulti(0, spot.floor, spot.x, spot.y); }
    };
    using Spots = std::unordered_set<Spot, Hash>;

    struct Thing {
        Spot spot;
        QJsonObject properties;

        QString name() const { return properties["name"].toString(); }
    };

    explicit DungeonSolver(const QByteArray& json)
    {
        for (const auto& floor : QJsonDocument::fromJson(json)["floors"].toArray())
            readFloor(floor.toObject());
    }

    int floors() const { return static_cast<int>(floors_.size()); }

    std::vector<Thing> things(const QString& type) const
    {
        const auto found = things_.find(type);
        return found == things_.end() ? std::vector<Thing>() : found->second;
    }

    std::vector<Spot> spotsOf(const QString& terrain) const
    {
        std::vector<Spot> spots;
        for (int floor = 0; floor < floors(); ++floor)
            for (int y = 0; y < floors_[floor].rows.size(); ++y)
                for (int x = 0; x < floors_[floor].rows[y].size(); ++x)
                    if (groundAt({floor, x, y}).name == terrain)
                        spots.push_back({floor, x, y});
        return spots;
    }

    /// Where a player gets who picks up every key but this one.
    Spots reach(const QString& withheld = {}) const
    {
        std::map<Spot, QString> shut;
        for (const Thing& gate : things("gate"))
            shut[gate.spot] = gate.name();
        Spots reached;
        for (std::vector<Spot> next{start_}; !next.empty();) {
            const std::vector<Spot> gatesMet = walk(std::exchange(next, {}), shut, reached);
            const std::size_t before = shut.size();
            for (const Thing& key : things("key"))
                if (key.name() != withheld && reached.contains(key.spot))
                    std::erase_if(shut, [&](const auto& gate) { return gate.second == key.name(); });
            if (shut.size() < before)
                next = gatesMet;
        }
        return reached;
    }

    bool canFinish(const QString& withheld = {}) const { return reach(withheld).contains(exit_); }

    bool needsEveryKey() const
    {
        return std::ranges::none_of(things("key"), [&](const Thing& key) { return canFinish(key.name()); });
    }

    /// Each floor but the last has stairs down, and stairs up lie under those and nowhere else.
    bool stairsLineUp() const
    {
        std::vector<Spot> landings = spotsOf("stairs_down");
        std::set<int> entered;
        for (Spot& spot : landings)
            entered.insert(++spot.floor);
        return landings == spotsOf("stairs_up") && std::ssize(entered) == floors() - 1;
    }

private:
    struct Ground {
        QString name;
        bool isOpen = false;
    };

    struct Floor {
        QStringList rows;
        std::map<QChar, Ground> legend;
    };

    void readFloor(const QJsonObject& json)
    {
        const auto spotOf = [index = floors()](const QJsonValue& at) {
            return Spot{index, at["x"].toInt(-1), at["y"].toInt(-1)};
        };
        start_ = floors_.empty() ? spotOf(json["start"]) : start_;
        exit_ = spotOf(json["exit"]);
        for (const QJsonValue object : json["objects"].toArray())
            things_[object["type"].toString()].push_back({spotOf(object), object["properties"].toObject()});
        Floor& floor = floors_.emplace_back();
        floor.rows = json["cells"].toVariant().toStringList();
        for (const QString& sign : json["legend"].toObject().keys()) {
            const QJsonValue kind = json["legend"][sign];
            floor.legend[sign[0]] = {kind["name"].toString(),
                                     kind["like"] == "floor" || kind["like"] == "door"};
        }
    }

    Ground groundAt(Spot spot) const
    {
        if (spot.floor < 0 || spot.floor >= floors())
            return {};
        const Floor& floor = floors_[spot.floor];
        const QString row = floor.rows.value(spot.y);
        return spot.x < 0 || spot.x >= row.size() ? Ground() : floor.legend.at(row[spot.x]);
    }

    /// Adds to `reached`, and returns the gates that stopped it.
    std::vector<Spot> walk(std::vector<Spot> next, const std::map<Spot, QString>& shut, Spots& reached) const
    {
        std::vector<Spot> gatesMet;
        while (!next.empty()) {
            const Spot spot = next.back();
            next.pop_back();
            const Ground ground = groundAt(spot);
            if (shut.contains(spot)) {
                gatesMet.push_back(spot);
            } else if (ground.isOpen && reached.insert(spot).second) {
                const auto [floor, x, y] = spot;
                next.insert(next.end(),
                            {{floor, x + 1, y}, {floor, x - 1, y}, {floor, x, y + 1}, {floor, x, y - 1}});
                if (ground.name == "stairs_down" || ground.name == "stairs_up")
                    next.push_back({floor + (ground.name == "stairs_down" ? 1 : -1), x, y});
            }
        }
        return gatesMet;
    }

    std::vector<Floor> floors_;
    std::map<QString, std::vector<Thing>> things_; // By type.
    Spot start_;
    Spot exit_;
};

} // namespace warren::test
