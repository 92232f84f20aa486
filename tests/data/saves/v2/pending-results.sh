# Of three results, players.txt has only the first.
. ./mock.sh

mock pending-results <<END
press two_players; press seat_1; press add; press face_3; press next; press preset_2; press done; press back; press seat_2; press add; press face_7; press next; press preset_1; press done; press back; press start; play a1 a2 b1 b2 c1 c2 d1 d2 e1; settle
END
mkdir pending-results/players.txt.new
mock pending-results <<END
press again; play a1 a2 b1 b2 c1 c2 d1 d2 e1; press again; play e5; press draw; press yes; press again; play e5; settle
END
rmdir pending-results/players.txt.new
