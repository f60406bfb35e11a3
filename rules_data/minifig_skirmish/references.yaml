# The rules in brief. Each row is a card, and a paragraph of the rulebook's quick reference.
# A line of `text` is a paragraph on the card.
round:
  name: A round
  icon: autorenew
  text: |-
    [b]Start.[/b] Everyone takes back their New Orders markers.
    [b]Sides[/b] then go in order. Give each of your units a turn, one by one.
    [b]A turn[/b] is a move and then an attack, both optional. Mounting or dismounting takes a whole turn.
    [b]Win[/b] by having the last army standing.

attack:
  name: An attack
  icon: sword-cross
  text: |-
    [b]Roll[/b] attack dice and defense dice under cups. Draw them out in pairs, without choosing.
    [b]Higher attack die:[/b] a hit.
    [b]Equal or lower:[/b] blocked.
    [b]Spare attack dice[/b] all hit. Spare defense dice do nothing.
    [b]Mark[/b] each hit. A unit dies when its hits reach its life.

ground:
  name: Range and ground
  icon: image-filter-hdr
  text: |-
    [b]Melee[/b] reaches {{ melee_reach }} steps (provisional), and a pike {{ units.pikeman.range }}.
    [b]Bows and crossbows[/b] need at least {{ minimum_range }} steps, and cannot move and shoot in one turn.
    [b]Cover.[/b] A target that is partly hidden has +{{ cover_defense }} defense.
    [b]Height.[/b] A unit over {{ height_bricks }} bricks above its foe has +{{ height_bonus }} attack and defense.

morale:
  name: Morale
  icon: flag-variant
  text: |-
    [b]Each point[/b] adds a die to both attack and defense. Each point below zero takes one away.
    [b]+{{ abilities.national_sign.bonus }}[/b] within {{ abilities.national_sign.steps }} steps of your Commander.
    [b]+{{ abilities.national_sign.bonus }}[/b] within {{ abilities.national_sign.steps }} steps of a Standard Bearer of yours.
    [b]{{ leaderless_morale | signed }}[/b] once you have neither Commander nor Officer.
    No unit inspires itself.

orders:
  name: New Orders
  icon: bugle
  text: |-
    [b]Your Commander[/b] gives up to {{ abilities.new_orders.orders }} a round, while your side is playing.
    [b]Each order[/b] is an extra turn for another unit of yours. One unit may get them all.
    [b]Put a marker[/b] on your army card for each.
    [b]An Officer[/b] gives {{ abilities.new_leader.orders }} a round, once the Commander is dead.

ranks:
  name: Ranks
  icon: chevron-triple-up
  text: |-
    [b]{{ ranks.soldier }} ({{ ranks.soldier.letter }}).[/b] Every unit starts here, with its printed life.
    [b]{{ ranks.warrior }} ({{ ranks.warrior.letter }}).[/b] At {{ ranks.warrior.kills }} kills: +{{ ranks.warrior.extra_life }} life.
    [b]{{ ranks.veteran }} ({{ ranks.veteran.letter }}).[/b] At {{ ranks.veteran.kills }} kills: +{{ ranks.veteran.extra_life }} life in all.
    [b]A kill[/b] goes to the unit that dealt the last hit. Promotion is at once, and erases no hits.

riding:
  name: Riding
  icon: horse
  text: |-
    [b]A horse[/b] gives +{{ horse_life }} life and +{{ horse_speed }} speed, and makes its rider cavalry.
    [b]Never ride:[/b] {{ units | where(rides='never') | listed }}.
    [b]Riders cannot[/b] climb, stand on walls or crew siege engines.
    [b]If a rider dies,[/b] the horse stays for anyone to take.

siege:
  name: Siege
  icon: castle
  text: |-
    [b]An engine[/b] acts once a round. That takes the turn of its whole crew, on foot and touching it.
    [b]Climbing[/b] is measured or counted. Agree which beforehand.
    [b]Measured.[/b] Half speed, with each step 1 cm of ladder.
    [b]Counted.[/b] {{ siege_ladder_turns }} turns for a Siege Ladder or Siege Tower, and {{ plain_ladder_turns }} for a plain ladder.
