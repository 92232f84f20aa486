# RIF against the computer, which has offered two fifth moves.
. ./mock.sh

mock rif <<END
press computer; press level_1; press white; press more; press opening_rif; press back; press start; settle
press white; play a1; settle
END
