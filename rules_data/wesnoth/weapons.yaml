# attack is added to the roll to hit, and damage to the roll for each hit.

# The prototype's own.
dark_missile: {name: Dark Missile, kind: ranged, strikes: 3, attack: +5, damage: +4}
staff:        {name: Staff,        kind: melee,  strikes: 4, attack: +2, damage: +0}

# Dwarves
maul:         {name: Maul,         kind: melee,  strikes: 2, attack: +4, damage: +4,  provisional: yes}
hand_cannon:  {name: Hand Cannon,  kind: ranged, strikes: 1, attack: +6, damage: +12, provisional: yes}
ramrod:       {name: Ramrod,       kind: melee,  strikes: 2, attack: +3, damage: +1,  provisional: yes}
long_pike:    {name: Long Pike,    kind: melee,  strikes: 3, attack: +4, damage: +2,  provisional: yes}
slingstone:   {name: Slingstone,   kind: ranged, strikes: 2, attack: +2, damage: +0,  provisional: yes}
pickaxe:      {name: Pickaxe,      kind: melee,  strikes: 2, attack: +4, damage: +3,  provisional: yes}
horns:        {name: Horns,        kind: melee,  strikes: 2, attack: +5, damage: +5,  provisional: yes}
cinders:      {name: Cinders,      kind: ranged, strikes: 4, attack: +4, damage: +2,  provisional: yes}
hot_iron:     {name: Hot Iron,     kind: melee,  strikes: 2, attack: +3, damage: +4,  provisional: yes}

# Gloam
jaws:         {name: Jaws,         kind: melee,  strikes: 3, attack: +3, damage: +3,  provisional: yes}
scythe:       {name: Scythe,       kind: melee,  strikes: 2, attack: +4, damage: +8,  provisional: yes}
beak:         {name: Beak,         kind: melee,  strikes: 3, attack: +4, damage: +0,  provisional: yes}
bile:         {name: Bile,         kind: ranged, strikes: 3, attack: +3, damage: +1,  provisional: yes}
pincers:      {name: Pincers,      kind: melee,  strikes: 2, attack: +5, damage: +2,  provisional: yes}
dirge:        {name: Dirge,        kind: ranged, strikes: 1, attack: +4, damage: +3,  provisional: yes}
black_blade:  {name: Black Blade,  kind: melee,  strikes: 3, attack: +5, damage: +3,  provisional: yes}
