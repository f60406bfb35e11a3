# Soldiers that each Active unit loses in a fight, before its armor.
won: {name: Won, soldiers: 60}
tied: {name: Tied, soldiers: 80}
lost: {name: Lost, soldiers: 120}
