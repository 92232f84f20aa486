# Yamaguchi, with two of three fifth moves offered after a swap.
. ./mock.sh

mock yamaguchi <<END
press two_players; press more; press opening_yamaguchi; press back; press start
play h8 h9 h10; press offers_3; press black; play h7 g8 g9; settle
END
