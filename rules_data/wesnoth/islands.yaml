# For a new island, change a `seed` at the foot of this file to any whole number, and build again.
# The first island holds the size and the recipe, and the others copy them.
gull_rock: &island
  title: Gull Rock
  provisional: yes
  style: black-and-white
  cell: 19
  columns: 10
  rows: 12
  coordinates: letters
  diagonals: yes
  ground: grass
  generate: &recipe
    sea: water
    land: 50%
    clumps:
      mountain: {share: 8%, size: 3, shape: range}
      hill: {share: 12%, size: 3, beside: mountain}
      woods: {share: 17%, size: 4}
      swamp: {share: 9%, size: 3}
    scatter:
      village: {count: 6, spacing: 3}
    seed: 1
long_sorrow: {<<: *island, title: Long Sorrow, generate: {<<: *recipe, seed: 2}}
tinkers_holm: {<<: *island, title: Tinker’s Holm, generate: {<<: *recipe, seed: 3}}
saltmarch: {<<: *island, title: Saltmarch, generate: {<<: *recipe, seed: 4}}
old_tooth: {<<: *island, title: Old Tooth, generate: {<<: *recipe, seed: 5}}
wreckers_rest: {<<: *island, title: Wrecker’s Rest, generate: {<<: *recipe, seed: 6}}
