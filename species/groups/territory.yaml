group: territory
about: Rests after a kill, breeds where there is room, and spares prey when it is full or crowded.
traits:
  breed: {value: 2000, min: 500, max: 5000, about: The energy at which it breeds.}
  territory: {value: 12, min: 1, max: 24, about: It breeds only with no other predator within this many cells.}
  elbow_room: {value: 4, min: 1, max: 12, about: It hunts only with no other predator within this many cells.}
rules:
  - name: feed on the kill
    activity: feed
    if: {timer: kill, max: 4}
    do: wait
    takes: 20
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: predator, within: $territory, max: 0}]
    do: breed
  - name: stroll
    activity: wander
    if:
      any: [{energy: {min: $breed + 200}}, {count: predator, within: $elbow_room}]
    target: {neighbour: free}
    do: move
