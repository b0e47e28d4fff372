# What the rule list offers to add to a plant. ITSELF stands for its name.
- name: blank rule
  do: [wait]
- name: spread
  chance: 0.3
  target: {neighbour: bare}
  do: {put: ITSELF}
- name: cast a seed
  chance: 0.3
  target: {walk: 6}
  do: {put: ITSELF}
- name: die when crowded
  if: {count: kin, min: 7}
  do: {die: crowded}
- name: wither
  chance: 0.005
  do: {die: withered}
- name: creep
  target: {neighbour: bare}
  do: move
