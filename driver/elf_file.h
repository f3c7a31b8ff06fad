/* The little that the driver reads from ELF files, through libelf. */
#pragma once

#include "ir/target.h"

#include <glib.h>

/* Whether the file is an x86 executable. If so, sets `target` to the one it was built for. */
bool elf_file_is_program(const char *path, Target *target);

typedef enum ElfPartKind { ELF_PART_SECTION, ELF_PART_CODE, ELF_PART_DATA } ElfPartKind;
typedef void ElfPartVisitor(void *context, ElfPartKind kind, const char *name, uint64_t size_bytes);

/* Visits the sections and symbols that take up room in the file. False if it is not ELF. */
bool elf_file_visit(const char *path, ElfPartVisitor *visit, void *context);

/* Adds copies of the public names that an object, an archive or a shared library defines. */
void elf_file_add_definitions(const char *path, GPtrArray *names);
