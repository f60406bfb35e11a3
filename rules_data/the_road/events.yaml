# when: the only time at which a paid Event may be played.

forced_march:
  name: Forced March
  icon: run-fast
  cost: 1 food
  when: On your turn
  ability: Move one of your heroes up to 4 spaces.

call_to_arms:
  name: Call to Arms
  icon: bugle
  cost: 1 food + 1 gold
  when: On your turn
  ability: Make one extra attack, with +1 hit number.

bumper_crop:
  name: Bumper Crop
  icon: barley
  cost: 1 tools
  when: After you roll to build
  ability: Add 3 food to this Build.

rich_seam:
  name: Rich Seam
  icon: pickaxe
  cost: 1 food
  when: After you roll to build
  ability: Add 1 gold and 2 tools to this Build.

wandering_sage:
  name: Wandering Sage
  icon: wizard-hat
  cost: 1 gold
  when: After you roll to build
  ability: Add 2 wisdom to this Build, and draw 1 inventory card.

barn_raising:
  name: Barn Raising
  icon: barn
  cost: 1 tools + 1 food
  when: On your turn
  ability: Make one extra Build, with 1 extra resource of your choice.

sure_strike:
  name: Sure Strike
  icon: bullseye-arrow
  cost: 1 wisdom + 1 tools
  when: Before you roll to hit
  ability: Do not roll. You hit.

crushing_blow:
  name: Crushing Blow
  icon: hammer
  cost: 1 tools
  when: Before you roll for damage
  ability: Do not roll. Both dice count as 6.

sidestep:
  name: Sidestep
  icon: shoe-print
  cost: 1 wisdom
  when: When a hero hits yours
  ability: Do not roll to block. The blow is blocked.

turn_the_tables:
  name: Turn the Tables
  icon: swap-horizontal-bold
  cost: 1 wisdom
  when: When a hero misses yours
  ability: Do not roll to retaliate. Counter at once, with +2 hit number.

thick_fog:
  name: Thick Fog
  icon: weather-fog
  cost: 1 wisdom
  when: When a Trouble is revealed
  ability: Choose one of its arrows. The raiders do not follow it.

false_trail:
  name: False Trail
  icon: sign-direction
  cost: 1 wisdom + 1 food
  when: When a Trouble is revealed
  ability: Turn one of its arrows to any direction. Gain 2 honor.

bar_the_gates:
  name: Bar the Gates
  icon: gate
  cost: 1 tools + 1 gold
  when: When raiders would enter Home
  ability: They stay where they are, and are exhausted. Gain 4 honor.

good_omen:
  name: Good Omen
  icon: weather-sunset-up
  cost: 1 gold
  when: After the Trouble roll
  ability: Turn one die to any face, and gain 1 honor.

pitfall:
  name: Pitfall
  icon: shovel
  cost: 1 tools
  when: After raiders follow an arrow
  ability: Exhaust up to 2 raiders on one card that holds your hero.

hired_blades:
  name: Hired Blades
  icon: sword-cross
  cost: 2 gold
  when: On your turn
  ability: Kill 1 raider anywhere, ready or exhausted.

heros_welcome:
  name: Hero’s Welcome
  icon: home-heart
  cost: 1 food + 1 gold
  when: When your hero returns home by choice
  ability: Gain half as much honor again, rounded up.

fresh_horses:
  name: Fresh Horses
  icon: horse-variant-fast
  cost: 1 food
  when: When your hero returns home by choice
  ability: Take no Homecoming marker.

shortcut:
  name: Shortcut
  icon: map-marker-path
  cost: 1 wisdom
  when: On your turn
  ability: Move one of your heroes to a space that holds a brother.

open_doors:
  name: Open Doors
  icon: door-open
  cost: 1 gold
  when: When you commit a hero
  ability: Use the settlement’s action twice.

inside_help:
  name: Inside Help
  icon: key-variant
  cost: 1 gold
  when: Before you attack a settlement
  ability: You have +2 hit number, and its militia is 0.

night_ride:
  name: Night Ride
  icon: weather-night
  cost: 1 food
  when: In the Rest phase
  ability: Move each of your heroes up to 1 space.

stolen_plans:
  name: Stolen Plans
  icon: script-text
  cost: 1 wisdom
  when: In the Planning phase
  ability: Look at a rival’s hand, and take 1 card from it.

caravan:
  name: Caravan
  icon: donkey
  cost: 1 gold
  when: In the Planning phase
  ability: Draw 3 more inventory cards.

trailblazer:
  name: Trailblazer
  icon: compass-rose
  cost: 1 tools
  when: When you lay a Road card
  ability: Put one of your heroes on any space of that card.

grand_unveiling:
  name: Grand Unveiling
  icon: pillar
  cost: 1 gold + 1 tools
  when: When you build a Monument
  ability: Gain 4 more honor.

slander:
  name: Slander
  icon: account-voice
  cost: 1 wisdom + 1 gold
  when: When a rival gains 5 or more honor at once
  ability: That rival gains 3 less, and you gain 1.

hearty_meal:
  name: Hearty Meal
  icon: pot-steam
  cost: 1 food
  when: On your turn
  ability: Ready all your Upgrades, resources and uncommitted heroes.

washed_out_road:
  name: Washed-Out Road
  icon: weather-pouring
  cost: 1 tools
  when: After a rival rolls to move
  ability: Turn one of the dice to 1.

ballad_of_the_brothers:
  name: Ballad of the Brothers
  icon: music-note
  cost: 1 wisdom + 1 food
  when: At the end of the game
  ability: Gain 2 honor for each of your heroes at Home.
