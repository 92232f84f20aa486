# A strict Renju game, one move before a foul.
. ./mock.sh

mock strict <<END
press two_players; press size_15; press rule_renju; press more; press strict; press back; press start
play g8 a1 i8 b2 h7 c3 h9 d4; play e5; press pass; settle
END
