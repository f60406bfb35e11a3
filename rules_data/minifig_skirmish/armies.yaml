# Each list prints as a filled army card, and the referee checks it against rules.yaml.
# Name a unit once for each figure. Leave out the Commander, and the horses that Lancers come with.
barels_company:
  name: Barel’s Company
  side: red
  commander: Valdemarr Barel
  troops: [standard_bearer, pikeman, pikeman, swordsman, swordsman, archer, archer, archer]

harbor_watch:
  name: The Harbor Watch
  side: blue
  commander: Ysolde Marrin
  troops: [officer, shield_guard, crossbowman, two_handed_swordsman, swordsman, spearman, spearman, spearman, spearman]
  provisional: yes

pinewood_riders:
  name: The Pinewood Riders
  side: green
  commander: Torvald Ashgrove
  troops: [lancer, lancer, swordsman, swordsman, archer, archer, spearman, spearman]
  horses: 5
  provisional: yes
