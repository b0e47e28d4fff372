name: three-floors
about: Dwarves' halls, an ants' nest and a labyrinth, joined by stairs. Invaders take the labyrinth, but hounds hold them down in the nest.
purpose: ecosystem
seed: 1
ticks: 50000
floors: [dwarf-halls, ant-nest, labyrinth]
events:
  - {name: stairs are built, at: 3000, do: {stairs: 12}}
  - {name: invaders arrive, at: 5000, do: {release: invader, count: 20, floor: 3}}
