# Swap2, with four of five stones placed.
. ./mock.sh

mock swap2 <<END
press two_players; press size_15; press more; press opening_swap2; press back; press start
play h8 h9 j10; press place_two; play g7; settle
END
