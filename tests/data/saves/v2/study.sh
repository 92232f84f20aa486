# A study of a brought file, edited and saved as a record.
. ./mock.sh

mkdir -p study/records
echo '(;GM[4]CA[UTF-8]SZ[15]GN[花月];B[hh]C[Start](;W[ig]C[Best])(;W[hg])(;W[aa]))' > study/records/book.sgf
mock study <<END
press records; press record_1; press study
play a1 b1; press first; press next; play a15; press delete
press save; play g7 f6; press previous; settle
END
