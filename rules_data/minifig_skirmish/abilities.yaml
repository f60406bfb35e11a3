# on_charge, against_cavalry and against_infantry are extra attack dice. contests.yaml reads them, and `pierces`.
cavalry_charge:
  name: Cavalry Charge
  on_charge: 2
  steps: 4
  text: +{{ on_charge }} attack if it moved {{ steps }} or more steps this turn to reach its target.

long_pike:
  name: Long Pike
  against_cavalry: 2
  text: +{{ against_cavalry }} attack against cavalry, which is any unit on a horse.

greatsword:
  name: Greatsword
  against_infantry: 1
  text: +{{ against_infantry }} attack against infantry, which is any unit on foot.

armor_piercing_bolts:
  name: Armor-piercing Bolts
  pierces: 1
  from_defense: 2
  text: A target with {{ from_defense }} or more defense dice rolls {{ pierces }} fewer.

shield_grabbing_axe:
  name: Shield-grabbing Axe
  pierces: 1
  from_defense: 2
  text: It hooks the shield aside. A target with {{ from_defense }} or more defense dice rolls {{ pierces }} fewer.

national_sign:
  name: National Sign
  bonus: 1
  steps: 10
  text: Other allies within {{ steps }} steps have +{{ bonus }} morale.

shield_wall:
  name: Shield Wall
  bonus: 1
  steps: 3
  text: Other allies within {{ steps }} steps have +{{ bonus }} defense.

new_orders:
  name: New Orders
  orders: 2
  text: Up to {{ orders }} times a round, give another ally an extra turn.

new_leader:
  name: New Leader
  orders: 1
  text: >-
    If your Commander dies, the Officer leads: no morale is lost while it lives, and it gives New Orders,
    but only {{ orders | in_words }} a round.
