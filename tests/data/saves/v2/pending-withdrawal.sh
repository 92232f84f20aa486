# An ending is undone, and neither records/ nor players.txt could be written.
. ./mock.sh

mock pending-withdrawal <<END
press two_players; press seat_1; press add; press face_3; press next; press preset_2; press done; press back; press seat_2; press add; press face_7; press next; press preset_1; press done; press back; press start; play a1 a2 b1 b2 c1 c2 d1 d2 e1; settle
END
chmod a-w pending-withdrawal/records && mkdir pending-withdrawal/players.txt.new
mock pending-withdrawal <<END
press undo; settle
END
chmod u+w pending-withdrawal/records && rmdir pending-withdrawal/players.txt.new
