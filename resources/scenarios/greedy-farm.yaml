name: greedy-farm
about: The same farm as auto-farm, with orders that take everything.
purpose: play
size: 56x39
ticks: 20000
include: [four-halls, farming]
groups:
  - group: orders
    rules:
      - do: {hire: 16}
      - do: {harvest: glowcap, in: Spring Hall}
      - do: {harvest: glowcap, in: Summer Hall}
      - do: {harvest: glowcap, in: Autumn Hall}
      - do: {harvest: glowcap, in: Winter Hall}
