# Version 2's family, who go on: every kind of fact, two studies, a game with a clock, and a stick.
. ../v2/mock.sh

cp -r ../v2/family .
mkdir stick
mock family <<END
press menu; settle; press my_mistakes; press hint; press back
press my_mistakes; press next; press back
press puzzles; press answer; press next; press back
press path; press step_1; play g5; press back; press back
press records; press record_1; press homework; settle; play a1; settle; press hint; play g6; settle; press back; press back; press back
press study; play h8 i9 g7; press previous; play j10 k11; press delete; press save; settle; press back
press study; play a1 b2; press back
press players; press player_1; press progress; press rename; press next; press preset_3; press done; press back; press back
press puzzles; play f4; settle; press back
press two_players; press seat_2; press player_2; press start
play c5 b5 d5 c2 e5 d2 f5 e2 b2 f2 a9 g2; settle; press menu; press my_mistakes; play g5; settle; press back
press resume; press again; play a1 a2 b1 b2 c1 c2 d1 d2 e1; press undo; play i9 e2; settle; press menu
press players; press usb; press export; settle; press back; press back
press two_players; press size_15; press rule_renju; press clock; press start; play h8 i9 j8; settle
END
rm -r family/version-2 family/gomoku.db.backup family/gomoku.db-journal
# A board with nobody on it, which works the same figures out from the stick's facts.
mock empty < /dev/null
rm empty/gomoku.db.backup empty/gomoku.db-journal
