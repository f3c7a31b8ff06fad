/* Shared libraries, for P/Invoke. */
#pragma once

/* Tries the spellings and places that .NET tries. NULL if none can be loaded. */
void *kiln_library_open(const char *name);
/* Why this thread's last kiln_library_open failed. */
const char *kiln_library_error(void);
/* NULL if the library has no such symbol. */
void *kiln_library_find(void *library, const char *name);
