# honor: gained once, by the builder. resource: what the card gives if it is laid as a resource instead.
# An ability serves every clan, and "here" is the Road card that the Monument stands behind.

wayfarers_cairn:
  name: Wayfarer’s Cairn
  icon: cairn
  cost: 1 tools + 1 food
  honor: 4
  resource: tools
  ability: A hero who returns home from here gains 1 more honor.

harvest_pole:
  name: Harvest Pole
  icon: barley
  cost: 2 food
  honor: 4
  resource: food
  ability: A clan with a hero here has +1 food in each Build.

masons_mark:
  name: Mason’s Mark
  icon: hammer-wrench
  cost: 2 tools
  honor: 4
  resource: tools
  ability: A clan with a hero here has +1 tools in each Build.

rune_stone:
  name: Rune Stone
  icon: script-text
  cost: 2 wisdom
  honor: 4
  resource: wisdom
  ability: A clan with a hero here has +1 wisdom in each Build.

wishing_well:
  name: Wishing Well
  icon: water-well
  cost: 2 gold
  honor: 4
  resource: gold
  ability: A clan with a hero here has +1 gold in each Build.

signal_fire:
  name: Signal Fire
  icon: campfire
  cost: 1 food + 1 wisdom
  honor: 4
  resource: food
  ability: Raiders that enter this card stop, and march no more this round.

dueling_ring:
  name: Dueling Ring
  icon: sword-cross
  cost: 1 gold + 1 tools
  honor: 5
  resource: tools
  ability: Landing a blow on a hero here earns 2 more honor.

sundial:
  name: Sundial
  icon: sun-compass
  cost: 1 wisdom + 1 gold
  honor: 4
  resource: wisdom
  ability: A clan with a hero here may reroll one die in each Build.

old_oak:
  name: Old Oak
  icon: tree
  cost: 1 food + 1 gold
  honor: 5
  resource: food
  ability: Heroes here are never moved back.

milestone:
  name: Milestone
  icon: sign-direction
  cost: 1 wisdom + 1 tools
  honor: 5
  resource: gold
  ability: A hero who starts a move here may go 1 space farther.

standing_stones:
  name: Standing Stones
  icon: standing-stones
  cost: 2 wisdom + 1 tools
  honor: 7
  resource: wisdom
  ability: In each Rest phase, every clan with a hero here draws 1 Event.

great_granary:
  name: Great Granary
  icon: silo
  cost: 2 food + 1 tools
  honor: 7
  resource: food
  ability: A clan with a hero here may spend food as any resource.

rope_bridge:
  name: Rope Bridge
  icon: bridge
  cost: 2 tools + 1 gold
  honor: 7
  resource: tools
  ability: Once a move, a step between two spaces of this card is free.

bell_tower:
  name: Bell Tower
  icon: bell
  cost: 2 gold + 1 wisdom
  honor: 6
  resource: gold
  ability: Raiders placed on this card arrive exhausted.

hall_of_feasts:
  name: Hall of Feasts
  icon: silverware-variant
  cost: 2 food + 1 gold
  honor: 7
  resource: food
  ability: A hero who commits here also gains 1 honor.

shield_wall:
  name: Shield Wall
  icon: wall
  cost: 2 tools + 1 food
  honor: 7
  resource: tools
  ability: Every militia on this card is 2 higher.

house_of_truce:
  name: House of Truce
  icon: handshake
  cost: 2 wisdom + 1 food
  honor: 7
  resource: wisdom
  ability: Heroes here can neither attack other heroes nor be attacked by them.

royal_mint:
  name: Royal Mint
  icon: crown-circle
  cost: 2 gold + 1 tools
  honor: 7
  resource: gold
  ability: A clan with a hero here may spend gold as any resource.

hunters_totem:
  name: Hunter’s Totem
  icon: bow-arrow
  cost: 1 food + 1 tools + 1 wisdom
  honor: 6
  resource: food
  ability: Heroes here have +1 hit number against raiders.

healing_spring:
  name: Healing Spring
  icon: fountain
  cost: 1 food + 1 wisdom + 1 gold
  honor: 7
  resource: wisdom
  ability: Raiders take no honor from heroes here.

champions_statue:
  name: Champion’s Statue
  icon: human-handsup
  cost: 1 tools + 1 gold + 1 food
  honor: 7
  resource: gold
  ability: Heroes here have +1 damage.

toll_gate:
  name: Toll Gate
  icon: gate
  cost: 1 tools + 1 gold + 1 wisdom
  honor: 8
  resource: gold
  ability: A hero who enters this card loses 1 honor, unless a brother is here.

triumphal_arch:
  name: Triumphal Arch
  icon: arch
  cost: 2 tools + 2 gold
  honor: 10
  resource: tools
  ability: Each raider killed here earns 1 more honor.

great_library:
  name: Great Library
  icon: bookshelf
  cost: 3 wisdom + 1 gold
  honor: 10
  resource: wisdom
  ability: A hero who commits here also draws 1 inventory card.

hanging_gardens:
  name: Hanging Gardens
  icon: flower-tulip
  cost: 3 food + 1 wisdom
  honor: 10
  resource: food
  ability: In each Rest phase, every clan with a hero here gains 1 honor.

black_obelisk:
  name: Black Obelisk
  icon: obelisk
  cost: 2 tools + 2 wisdom
  honor: 10
  resource: wisdom
  ability: In each Rest phase, exhaust 1 raider here.

lighthouse:
  name: Lighthouse
  icon: lighthouse-on
  cost: 2 food + 2 gold
  honor: 10
  resource: gold
  ability: A hero at Home may spend a movement die of 6 to go to any space here.

high_citadel:
  name: High Citadel
  icon: castle
  cost: 3 tools + 1 food
  honor: 10
  resource: tools
  ability: Heroes here have +2 armor.

tomb_of_kings:
  name: Tomb of Kings
  icon: grave-stone
  cost: 3 gold + 1 food
  honor: 11
  resource: food
  ability: At the end of the game, every clan with a hero here gains 3 honor.

temple_of_the_road:
  name: Temple of the Road
  icon: bank
  cost: 1 food + 1 tools + 1 wisdom + 1 gold
  honor: 9
  resource: gold
  ability: A hero may commit to a settlement here that is already taken.
