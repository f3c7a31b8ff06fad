# Turns `kiln --help` into the man page, so that the two never differ.
1i\
.TH KILN 1 "" kiln "User Commands"\
.SH NAME\
kiln \\- compile .NET IL and C# ahead of time to x86 ELF, for Linux and bare metal

$a\
.SH EXIT STATUS\
0 for success, 1 for bad input, and 2 for bad usage.\
.B kiln run\
exits as its program does, or with 124 after \\-\\-timeout.\
.SH SEE ALSO\
The manual, in share/doc/kiln/docs.

/^$/d
s/-/\\-/g
s/^Usage:/.SH SYNOPSIS/
s/^An INPUT/.SH DESCRIPTION\n&/
s/^([A-Z][a-z]+):$/.SH \U\1/
s/^  (kiln [a-z]+) +(.*[^ ]) {2,}(.*)/.TP\n\\fB\1\\fR \2\n\3/
s/^  (kiln .*)/.PP\n\1/
s/^  (.*[^ ]) {2,}(.*)/.TP\n\\fB\1\\fR\n\2/
