// Edits, the branches that they start, and taking them back.
#include "core/history/handwork.h"
#include "core/history/history_state.h"
#include "core/history/keyframe.h"
#include "core/history/thinning.h"
#include "core/io/input_error.h"

#include <fmt/format.h>

#include <ranges>

namespace warren {
namespace {

bool holds(const Branch* branch, const AppliedEdit& applied)
{
    return branch && applied.before.edits < std::ssize(branch->edits) &&
           branch->edits[applied.before.edits] == applied.edit;
}

BranchInfo infoOf(const Branch& branch)
{
    BranchInfo info{branch.id, branch.name, branch.fork.tick, branch.record.last};
    if (!branch.original && branch.fork.edits < std::ssize(branch.edits) &&
        branch.edits[branch.fork.edits]->tick == branch.fork.tick)
        info.cause = branch.edits[branch.fork.edits]->label;
    return info;
}

/// Whether a fresh run of the design starts from these very floors. On a huge level it is not worth the wait.
bool startsAfresh(Simulation& simulation)
{
    constexpr std::int64_t kMostCells = 1 << 20;
    return std::int64_t{simulation.world().size().area()} * simulation.floorCount() <= kMostCells &&
           hashOf(Simulation(simulation.design(), 1).floors()) == hashOf(simulation.floors());
}

} // namespace

Branch* History::State::find(BranchId id)
{
    const auto found = std::ranges::find(branches, id, &Branch::id);
    return found == branches.end() ? nullptr : &*found;
}

Branch& History::State::require(BranchId id)
{
    if (Branch* found = find(id))
        return *found;
    throw InputError(fmt::format("there is no branch {}", id));
}

void History::State::fork()
{
    closeEnd();
    Branch fresh = branch();
    fresh.id = nextId++;
    fresh.name.clear();
    fresh.original = false;
    fresh.sealed = false;
    fresh.fork = playhead;
    fresh.endAt(playhead, simulation);
    branches.push_back(std::move(fresh));
    current = branches.size() - 1;
    nearby.clear();
    recount();
}

void History::State::remove(BranchId id)
{
    const BranchId stays = branch().id;
    std::erase_if(branches, [id](const Branch& one) { return one.id == id; });
    current = find(stays) - branches.data();
}

Receipt History::apply(Edit edit, const std::string& label, std::span<const LoggedEditPtr> inFile)
{
    State& state = *state_;
    if (auto* change = std::get_if<Change>(&edit);
        change && floorOf(*change) == 0 && !spansFloors(*change) && state.simulation.floorCount() > 1)
        floorOf(*change) = state.simulation.floorInView() + 1;
    checkEdit(edit, *state.simulation.design());
    const auto absorbs =
        static_cast<std::int32_t>(std::ranges::mismatch(inFile, edits()).in1 - inFile.begin());
    AppliedEdit applied{std::make_shared<const LoggedEdit>(LoggedEdit{tick(), edit, label, absorbs}),
                        state.playhead, branch()};
    if (!state.atEnd() || state.branch().sealed)
        state.fork();
    applied.onto = branch();

    state.wasLiving.assign(state.simulation.living().begin(), state.simulation.living().end());
    const auto start = Pacing::Clock::now();
    applyEdit(state.simulation, edit);
    state.branch().edits.push_back(applied.edit);
    ++state.playhead.edits;
    extend(state.branch().record, state.simulation, state.wasLiving);
    state.keepWorlds(Pacing::Clock::now() - start);
    state.storedBytes += bytesOf(*applied.edit);
    std::erase_if(state.freshStarts, [](const auto& logged) { return logged.expired(); });
    if (tick() == 0 && std::holds_alternative<DesignPtr>(edit) && differsFromFreshRun() &&
        startsAfresh(state.simulation))
        state.freshStarts.insert(applied.edit);
    if (state.undone.empty())
        state.fitBudget();
    else
        state.recount();
    return std::make_shared<AppliedEdit>(std::move(applied));
}

void History::undo(const Receipt& receipt)
{
    State& state = *state_;
    // If its branch has been deleted, the edit may live on in one that left that branch later.
    Branch* edited = state.find(receipt->onto);
    if (!holds(edited, *receipt))
        edited = &state.branch();
    Branch* left = receipt->from == receipt->onto ? nullptr : state.find(receipt->from);
    if (!holds(edited, *receipt))
        return;

    // A redo goes to the edit, so an end that is right after it needs no keyframe.
    const bool endGoes = edited == &state.branch() && edited->record.last == receipt->before.tick &&
                         std::ssize(edited->edits) == receipt->before.edits + 1 && edited->name.empty();
    if (!endGoes)
        state.closeEnd();
    const bool canReturn = left && left != edited && receipt->before <= left->end() &&
                           receipt->before.edits <= left->endOf(receipt->before.tick).edits;
    state.moveTo(canReturn ? *left : *edited, receipt->before);
    state.undone.push_back({receipt, *edited});
    if (!canReturn) {
        edited->endAt(state.playhead, state.simulation);
        std::erase_if(state.nearby, [&](const auto& kept) { return kept.moment > state.playhead; });
    } else if (edited->name.empty()) {
        state.remove(edited->id);
    }
    state.recount();
}

void History::redo(const Receipt& receipt)
{
    State& state = *state_;
    const auto undone =
        std::ranges::find(state.undone, receipt, [](const auto& one) { return one.receipt.lock(); });
    const Moment after{receipt->before.tick, receipt->before.edits + 1};
    state.closeEnd();
    if (undone == state.undone.end()) {
        if (holds(&state.branch(), *receipt)) // It came back with an earlier edit.
            state.moveTo(state.branch(), after);
        return;
    }
    Branch again = std::move(undone->branch);
    state.undone.erase(undone);

    // It joins under an id of its own until the playhead is on it, because it may replace the current branch.
    const BranchId id = again.id;
    const Branch* standing = state.find(id);
    if (holds(standing, *receipt))
        again = *standing;
    else if (standing)
        again.name = standing->name;
    again.id = state.nextId;
    state.branches.push_back(std::move(again));
    state.moveTo(state.branches.back(), after);
    state.remove(id);
    state.branch().id = id;
    std::ranges::sort(state.branches, {}, &Branch::id);
    state.current = state.find(id) - state.branches.data();
    state.recount();
}

bool History::differsFromFreshRun() const
{
    const Branch& branch = state_->branch();
    const auto isDesign = [](const LoggedEditPtr& logged) {
        return std::holds_alternative<DesignPtr>(logged->edit);
    };
    if (branch.foreignUntil >= 0 || !std::ranges::all_of(edits(), isDesign))
        return branch.strayed(state_->playhead);

    // Going back from the playhead, the rules have to stay the same as far as a start that is known to be
    // fresh.
    for (const LoggedEditPtr& logged : std::views::reverse(edits())) {
        if (std::get<DesignPtr>(logged->edit)->fingerprint != state_->simulation.design()->fingerprint)
            return true;
        if (state_->freshStarts.contains(logged))
            return false;
    }
    return branch.strayed(state_->playhead);
}

std::span<const std::shared_ptr<const LoggedEdit>> History::edits() const
{
    return std::span(state_->branch().edits).first(state_->playhead.edits);
}

std::size_t History::absorbedEdits() const
{
    std::int32_t most = 0;
    for (const LoggedEditPtr& logged : edits())
        most = std::max(most, logged->absorbs);
    return std::min<std::size_t>(most, edits().size());
}

bool History::hasLaterEdits() const
{
    return std::ranges::any_of(std::span(state_->branch().edits).subspan(edits().size()),
                               [](const auto& logged) {
                                   return std::holds_alternative<Change>(logged->edit) ||
                                          std::holds_alternative<DesignPtr>(logged->edit);
                               });
}

std::vector<Change> History::handMadeChanges() const
{
    std::vector<Change> changes;
    for (std::size_t index = absorbedEdits(); index < edits().size(); ++index)
        if (isHandMade(edits(), index))
            changes.push_back(std::get<Change>(edits()[index]->edit));
    return changes;
}

BranchId History::branch() const
{
    return state_->branch().id;
}

std::vector<BranchInfo> History::branches() const
{
    std::vector<BranchInfo> listed;
    std::vector<BranchInfo> retries;
    for (const Branch& one : state_->branches)
        (one.original || !one.name.empty() ? listed : retries).push_back(infoOf(one));
    if (retries.empty())
        return listed;

    std::ranges::reverse(retries);
    auto shown = std::ranges::find(retries, branch(), &BranchInfo::id);
    if (shown == retries.end())
        shown = retries.begin();
    listed.push_back(std::move(*shown));
    retries.erase(shown);
    listed.back().retries = std::move(retries);
    return listed;
}

void History::switchTo(BranchId branch)
{
    Branch& target = state_->require(branch);
    if (&target == &state_->branch())
        return;
    state_->closeEnd();
    state_->moveTo(target, target.endOf(std::clamp(tick(), target.record.first, target.record.last)));
}

void History::nameBranch(BranchId branch, const std::string& name)
{
    state_->require(branch).name = name;
}

void History::deleteBranch(BranchId branch)
{
    const std::vector<Branch>& all = state_->branches;
    const bool isFirst = &state_->require(branch) == &all.front();
    if (all.size() == 1)
        throw InputError("the only branch cannot be deleted");
    if (branch == this->branch())
        switchTo(all[isFirst ? 1 : 0].id);
    state_->remove(branch);
    state_->recount();
}

History History::follow(BranchId branch)
{
    const Branch& followed = state_->require(branch);
    state_->closeEnd();
    return History(Recording{{followed}, 0, followed.end(), unpacked(followed, followed.end())},
                   {state_->options.budget / 4, state_->options.threads});
}

} // namespace warren
