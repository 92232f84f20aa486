# A strict Renju game that Black has lost by a foul.
. ./mock.sh

mock foul <<END
press two_players; press size_15; press rule_renju; press more; press strict; press back; press start
play g8 a1 i8 b2 h7 c3 h9 d4 e5 o1 h8; settle
END
