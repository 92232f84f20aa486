# Two boards, home and school, share Mum and Dad by a stick. Both play on, and home fills the stick again.
. ./mock.sh

mkdir stick
mock home <<END
press two_players; press seat_1; press add; press face_3; press next; press preset_2; press done; press back; press seat_2; press add; press face_7; press next; press preset_1; press done; press back; press start; play a1 a2 b1 b2 c1 c2 d1 d2 e1; settle; press menu
press puzzles
play h9; settle; press back
press players; press usb; press export; settle
END
mock school <<END
press players; press usb; press import; settle; press back; press player_2; press back
press puzzles
play h9; settle; press back
press puzzles
play d6; settle; press back
press two_players; press seat_2; press player_3; press start
play a1 a2 b1 b2 c1 c2 d1 d2 e1; press again; play a1 a2 b1 b2 c1 c2 d1 d2 e1; press again; play e5; press draw; press yes; settle
END
mock home <<END
press again; play e5; press surrender; press yes; settle; press menu
press lessons; press start; play g5; press next; play e7; press next; play g7; press next; play e5; settle; press back; press back
press players; press add; press face_9; press next; press preset_3; press done; press usb; press export; settle; press back; press back
press records; press export; settle
END
