# A standard game on 13x13 with a handicap, and hints for one player.
. ./mock.sh

mock handicap <<END
press two_players; press size_13; press rule_standard; press more; press handicap; press handicap; press handicap_for; press hints_for; press back; press start
play a1 b2 c1; settle
END
