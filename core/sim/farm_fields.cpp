// Keeps the distance fields up to date: one after another, each by a search that is spread over many ticks.
#include "core/sim/farm_work.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace warren {
namespace {

/// The cells that a tick may look at. A share of the level, so that fields are as fresh on a large one.
int surveyBudget(Size size)
{
    return std::max(400, size.area() / 80);
}

std::string nameOfWork(const Engine& engine, const Errand& errand)
{
    const Task& task = errand.task;
    return fmt::format("{} {} [{}] [{}] {} {}", errand.clause.mark, task.species,
                       fmt::join(task.things.flora, " "), fmt::join(task.things.fauna, " "),
                       engine.design->species[errand.worker].passes, errand.clause.zone);
}

/// Some errand that uses the field, unless nobody could.
const Errand* userOf(const Engine& engine, int field)
{
    for (const Errand& errand : engine.farm->errands)
        if (errand.field == field && errand.zone && engine.living[errand.worker] > 0)
            return &errand;
    return nullptr;
}

void findSources(const Engine& engine, const Errand& errand, FieldSurvey& survey, int& budget)
{
    const Rect bounds = errand.zone->bounds;
    const int width = survey.steps.width();
    for (; survey.rows < bounds.height && budget > 0; ++survey.rows) {
        const int y = bounds.y + survey.rows;
        for (int x = bounds.x; x < bounds.x + bounds.width; x += kWordBits) {
            forEachBit(errand.zone->cells.from({x, y}), [&](int bit) {
                const Point cell{x + bit, y};
                --budget;
                if (survey.steps[cell] != 0 || refusalAt(engine, errand.task, cell) != Refusal::None)
                    return;
                survey.steps[cell] = 1;
                survey.frontier.push_back(y * width + cell.x);
                ++survey.sources;
            });
        }
    }
}

void spread(const Engine& engine, Grounds passes, FieldSurvey& survey, int& budget)
{
    const int width = survey.steps.width();
    std::size_t next = 0;
    for (; next < survey.frontier.size() && budget > 0; ++next, --budget) {
        const Point from{survey.frontier[next] % width, survey.frontier[next] / width};
        const int steps = survey.steps[from] + 1;
        for (const Point side : kSides) {
            const Point cell = from + side;
            const Grounds ground = engine.ground[cell];
            if ((ground & passes) == 0 || (ground & kOutside) != 0 || survey.steps[cell] != 0 ||
                steps > UINT16_MAX)
                continue;
            survey.steps[cell] = static_cast<std::uint16_t>(steps);
            survey.frontier.push_back(cell.y * width + cell.x);
        }
    }
    survey.frontier.erase(survey.frontier.begin(),
                          survey.frontier.begin() + static_cast<std::ptrdiff_t>(next));
}

void beginSurvey(FieldSurvey& survey, int field)
{
    if (survey.sources > 0)
        std::ranges::fill(survey.steps.cells(), 0);
    survey.field = field;
    survey.rows = survey.sources = 0;
    survey.frontier.clear();
}

} // namespace

void assignFields(Engine& engine)
{
    Farm& farm = engine.world.farm;
    std::vector<DistanceField> old = std::exchange(farm.fields, {});
    bool same = true;
    for (Errand& errand : engine.farm->errands) {
        if (errand.clause.op != Op::Chore || !travels(errand.task.chore))
            continue;
        const std::string name = nameOfWork(engine, errand);
        errand.field = static_cast<int>(std::ranges::find(farm.fields, name, &DistanceField::errand) -
                                        farm.fields.begin());
        if (errand.field < std::ssize(farm.fields))
            continue;
        const auto kept = std::ranges::find(old, name, &DistanceField::errand);
        same &= kept != old.end() && kept - old.begin() == errand.field;
        farm.fields.push_back(kept == old.end() ? DistanceField{name} : std::move(*kept));
    }
    if (!same || old.size() != farm.fields.size())
        farm.survey = {};
}

void surveyFields(Engine& engine)
{
    Farm& farm = engine.world.farm;
    FieldSurvey& survey = farm.survey;
    const Size size = engine.world.size();
    const int fields = static_cast<int>(farm.fields.size());
    int budget = surveyBudget(size);
    for (int tried = 0; tried < fields && budget > 0; ++tried) {
        if (const Errand* errand = userOf(engine, survey.field)) {
            if (survey.steps.empty())
                survey.steps = Grid<std::uint16_t>(size);
            findSources(engine, *errand, survey, budget);
            spread(engine, engine.design->species[errand->worker].passes, survey, budget);
            if (survey.rows < errand->zone->bounds.height || !survey.frontier.empty())
                return;
            DistanceField& field = farm.fields[survey.field];
            std::swap(field.steps, survey.steps);
            std::swap(field.sources, survey.sources);
            budget -= size.area() / 256; // Wiping the old field.
        }
        beginSurvey(survey, (survey.field + 1) % fields);
    }
}

} // namespace warren
