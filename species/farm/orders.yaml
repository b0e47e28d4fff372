group: orders
about: What the farmhands are told to do. Each takes up the first order that it can, and keeps to it.
