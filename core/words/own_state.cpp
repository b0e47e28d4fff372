// The actions that change only the one who does them.
#include "core/words/parts.h"

namespace warren {
namespace {

void resetTimer(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    turn.value(step) = turn.engine.now;
}

void gain(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    gainEnergy(turn, step.amount);
}

void waitLonger(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    waitFor(turn, step.amount);
}

void checkWait(Clause& clause, const Node& node, const Design& design)
{
    if (clause.amount > 0 && design.species[clause.owner].kind == Kind::Plant)
        node.fail("a plant cannot wait for a number of ticks; its pace sets the time between its turns");
}

void die(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    killCreature(turn.engine, turn.tallies, turn.who(), turn.cell, static_cast<Cause>(step.amount));
}

void wither(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    killPlant(turn.engine, turn.tallies, turn.self->cell, static_cast<Cause>(step.amount));
}

} // namespace

std::vector<Word> ownStateWords()
{
    return {
        {{"reset its {reset} timer",
          {creatureKey("reset", Type::Timer, "Starts a timer again from 0.").needed("clock")}},
         {.writes = Access::Self, .column = timerColumn, .action = kAction<always, resetTimer>}},
        {{"[lose {-gain energy}|gain {gain energy}]",
          {creatureKey("gain", Type::Number, "Gains energy, or loses it if the number is negative.")
               .energy()
               .needed("10")}},
         {.writes = Access::Self, .action = kAction<always, gain>}},
        {{"wait[ {wait tick(s)}]",
          {Key("wait", Type::Number, "Does nothing. A number makes a creature's turn that much longer.")
               .ticks()}},
         {.finish = checkWait, .action = kAction<always, waitLonger>}},
        {{"die[ (cause: {die})]",
          {Key("die", Type::Cause, "Dies, and is counted under this cause.").orElse("died")}},
         {.writes = Access::Life,
          .action = kAction<always, die>,
          .plantAction = kAction<stillStands, wither>}},
    };
}

} // namespace warren
