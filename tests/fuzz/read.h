/* Runs the readers over files that a test has made. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Reading {
    char *description; /* from describe_module; NULL if the module was refused */
    char *messages;
} Reading;

/* By its extension, as IL text or as an assembly with its PDB. */
Reading reading_create(const char *path);
void reading_destroy(Reading reading);

/* Writes a file in a temporary folder that goes at exit, and returns its path. */
const char *scratch_write(const char *name, const void *bytes, size_t size_bytes);
