# A game against the fair opponent, which a win has made stronger.
. ./mock.sh

mock fair <<END
press computer; press start
play e5; settle
play d5; settle
play d4; settle
play d3; settle
play d2; settle
play d1; settle
wait 3000; press again; play e5; settle
END
