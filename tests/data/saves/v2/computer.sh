# A game against level 2 with a hint taken, after a loss. The guest has White.
. ./mock.sh

mock computer <<END
press computer; press level_2; press start; play e5; settle
press surrender; press yes; press menu; press computer; press white; press start; settle
play a1; settle; press hint; settle
END
