name: auto-farm
about: A farm that runs itself. Farmhands leave enough glowcap to seed, and toads keep the slugs down.
purpose: play
size: 56x39
ticks: 20000
include: [four-halls, farming]
groups:
  - group: orders
    rules:
      - do: {hire: 16}
      - do: {harvest: glowcap, in: Spring Hall, above: 60}
      - do: {harvest: glowcap, in: Summer Hall, above: 60}
      - do: {harvest: glowcap, in: Autumn Hall, above: 60}
      - do: {harvest: glowcap, in: Winter Hall, above: 60}
      - do: {sow: glowcap, in: Spring Hall, below: 30}
      - do: {sow: glowcap, in: Summer Hall, below: 30}
      - do: {sow: glowcap, in: Autumn Hall, below: 30}
      - do: {sow: glowcap, in: Winter Hall, below: 30}
