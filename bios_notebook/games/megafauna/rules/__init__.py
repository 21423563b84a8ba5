"""The rules, a module for each topic.

`readings`, `ecology`, `ladders`, `routes`, `outlook` and `tally` only read the state, so the table,
the bots and the tutor use them too. The rest change it. A check, `why_...`, returns its
`Reasons`, so it is true if the thing is forbidden.

Each decision has a topic, and its options have these values. None declines, where it is offered.
`state.progress` says which Species, card, Biome, event or disk the decision is about.

| Topic | Values |
|---|---|
| `action` | An action's name, or "pass". |
| `buy`, `promote`, `speciate` | A Mutation card's name. |
| `buyer`, `populate`, `newborn` | A Species. |
| `orientation` | An `Orientation`. |
| `litter` | A number of Newborns. |
| `neoteny` | An Organ's colour. |
| `resize` | A step: 1, -1 or 0. |
| `replace`, `disease` | A `Creeple`. |
| `personality` | Card names, left to right. |
| `tool` | A `Tool`. |
| `host` | A Species, and whether the Creeple is a Newborn. |
| `steal`, `atrophy` | A `Loss`. |
| `metamorphosis`, `shift`, `gun`, `white organ`, `endosymbiont` | Yes or no. |
| `fossil` | A fossil's name. |
| `destination`, `resurrect`, `flee`, `start` | A Biome, for a Creeple. |
| `level` | A Trophic Level. |
| `tie`, `blight` | The Species that wins, and the plant that dies. |
| `lift`, `drop`, `rain`, `erode` | A Biome, for a disk. |
| `seed`, `source` | A Reservoir: where a white disk goes, and where it comes from. |
| `shortage` | A Reservoir or a Biome to take the disk from instead. |
| `ricochet` | A seat. |
| `macroorganism`, `organs`, `bionts` | How a game of Bios: Genesis ended. |
"""
