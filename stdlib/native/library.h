/* What only an operating system has: shared libraries, for P/Invoke, and error codes. */
#pragma once

/* Tries the spellings and places that .NET tries. NULL if none can be loaded. */
void *kiln_library_open(const char *name);
/* Why this thread's last kiln_library_open failed. */
const char *kiln_library_error(void);
/* NULL if the library has no such symbol. */
void *kiln_library_find(void *library, const char *name);

/* The address of this thread's errno. */
int *kiln_errno(void);
/* The text for an errno. */
const char *kiln_error_message(int error);
