# What the rule list offers to add to a creature.
- name: blank rule
  do: [wait]
- use: wander
- name: dig ahead
  activity: dig
  pattern: |
    #%#
    ?@?
  do: [dig, move]
- name: turn now and then
  activity: wander
  chance: 0.1
  do: {turn: side}
- name: hang a door
  activity: dig
  pattern: |
    ...
    ...
    #@#
  if: {count: door, within: 3, max: 0}
  do: [{door: here}, move]
- name: eat when hungry
  activity: eat
  if: {energy: {max: 250}}
  target: {neighbour: food}
  do: {eat: 40}
  takes: 10
- name: chase food
  activity: hunt
  target: {seen: food, within: 6}
  do: approach
- name: flee from predators
  activity: flee
  target: {seen: predator, within: 4}
  do: flee
- name: breed in a territory
  activity: breed
  if: [{energy: {min: 200}}, {count: kin, within: 4, max: 0}]
  do: breed
- name: lie in wait
  chance: 0.15
  do: [hide, {wait: 50}]
- name: leave a trail
  do: {mark: trail, for: 200}
  continue: true
