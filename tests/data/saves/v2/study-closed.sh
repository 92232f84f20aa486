# A study of set-up stones that was left unsaved.
. ./mock.sh

mock study-closed <<END
press study; press edit; play a1; press white; play b2; press edit
play h8 h9; press previous; play g7; press back; settle
END
