# Soosyrv, with two fifth moves declared and a side to choose.
. ./mock.sh

mock soosyrv <<END
press two_players; press more; press opening_soosyrv; press back; press start
play h8 i9 i7; press black; play a1; press offers_2; settle
END
