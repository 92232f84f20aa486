# Taraguchi, with four of ten fifth moves offered.
. ./mock.sh

mock taraguchi <<END
press two_players; press more; press opening_taraguchi; press back; press start
play h8; press black; play h9; press white; play i9; press white; play f7; press offer_ten; play g8 g9 g10 g7; settle
END
