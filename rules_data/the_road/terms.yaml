# The glossary. The referee reports the words under `avoid`.
Back: Toward Home, by a shortest route. The hero’s owner chooses between equal routes.
Brother: Another hero of the same clan.
Commit: To move a ready hero from a Road space into a settlement beside it, and use its action.
Distance: The fewest steps from a space to Home. A card’s distance is that of its nearest space.
Exhausted: Turned over, or for a card turned sideways. An exhausted hero cannot act, and an exhausted raider does not march.
Here: On the Road card that a Monument stands behind.
Hit number: A die hits if it shows this number or less. It starts at {{ starting_hit }}.
Honor:
  means: The score. It never falls below 0.
  avoid: [honour, victory points]
Inventory card: A Monument, Upgrade or Event.
Militia: The number on a settlement’s shield, which an attacker’s damage must reach.
Nearby: On the hero’s own Road card, or on one that shares a side with it.
Ready: Not exhausted.
Sent home: Put on the Home card, for no honor and with no Homecoming marker.
Space: One of the four circles on a Road card, or the whole of Home. Settlements are not Road spaces.
Waiting raider: One that stands beside the deck, and arrives with the next Trouble.
