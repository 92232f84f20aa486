# Two games have ended, and records/ could not be written.
. ./mock.sh

mkdir pending-add && touch pending-add/records
mock pending-add <<END
press two_players; press start; play a1 a2 b1 b2 c1 c2 d1 d2 e1; press again; play e5; press surrender; press yes; press again; play d4; settle
END
rm pending-add/records
