# A practice game over a finished one.
. ./mock.sh

mock practice <<END
press two_players; press start; play a1 a2 b1 b2 c1 c2 d1 d2 e1; settle
press review; press first; press next; press next; press next; press play_from_here; play e5; settle
END
