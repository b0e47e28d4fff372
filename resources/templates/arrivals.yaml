# How a species that is new to a scenario is released, by its kind or a tag. The first that fits counts. In solid
# rock it waits `delay` ticks after the level has opened, so that its food has spread. Any other starts as a party
# in the centre, which is scattered on open ground unless it digs.
plant: {density: 0.3, delay: 0}
predator: {density: 0.01, delay: 1500}
grazer: {density: 0.06, delay: 200}
