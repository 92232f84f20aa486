# The second game of a Renju match with a clock, and every setting changed.
. ./mock.sh

mock match <<END
press settings; press lang_zh; press sound_loud; press place_direct; press warnings_on; press screensaver_15; press back
press two_players; press size_15; press rule_renju; press match; press clock; press start
play h8; press surrender; press yes; press again
play h8 h9 i9 a1; wait 7000; play g7; settle
END
