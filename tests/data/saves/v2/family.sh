# A guest and two named players, with results, stars, lessons, puzzles, mistakes and homework.
. ./mock.sh

mkdir -p family/records
echo '(;GM[4]SZ[9]AB[ce][de][ee][fe]AW[be][df][ed][fg]PL[B])(;GM[4]SZ[9]AB[cd][dd][ed][fd]AW[bd][df][ec][fg]PL[B])' > 'family/records/week 1.sgf'
mock family <<END
press computer; press level_1; press start
play e5; settle
play d5; settle
play d4; settle
play d3; settle
play d2; settle
play d1; settle
press menu
press puzzles
play h9; settle; press back
press lessons; press lesson_2; play g4; settle; press back; press back
press players; press add; press face_3; press next; press preset_2; press done; press back
press lessons; press start; play g5; press next; play e7; press next; play g7; press next; play e5; press next; play g4; settle; press back; press back
press puzzles
play h9; settle; press back
press puzzles
play d6; settle; press back
press puzzles; press answer; press back
press records; press record_1; press homework; settle; play g5; settle; press back
press back
press back
press two_players; press seat_2
press add; press face_7; press next; press pinyin; press key_x; press key_i; press key_a; press key_o; press key_y; press key_u
press candidate_2
press candidate_3
press done
press back; press start; play c5 b5 d5 c2 e5 d2 f5 e2 b2 f2 a9 g2; settle; press menu
press my_mistakes; play g5; settle; press back
press computer; press level_1; press start
play e5; settle
play d5; settle
play f4; settle
play d6; settle
play c7; settle
play g3; settle
press menu
press two_players; press start
play c4 b4 d4 c2 e4 d2 f4 e2 b2 f2 a9 g2; settle; press again
play e5; press draw; press yes; press again; play c6 b6 d6 c2 e6 d2 f6 e2 b2 f2 a9 g2; settle
END
mock family <<END
press again; play c7 b7 d7 c2 e7 d2 f7 e2 b2 f2 a9 g2
END
