/* Reading and editing an x86 ELF object that LLVM has just written, and which is thus trusted. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct ElfObject ElfObject;

typedef struct ElfAddress {
    uint32_t section;
    uint64_t offset;
} ElfAddress;

typedef struct ElfSymbol {
    uint32_t index;
    ElfAddress address;
    uint64_t size_bytes;
} ElfSymbol;

/* A place in a section. Replacing any section invalidates it. */
typedef struct ElfCursor {
    const uint8_t *start;
    uint32_t section;
    uint64_t offset, size_bytes;
} ElfCursor;

typedef struct ElfPatch {
    uint32_t offset, symbol;
} ElfPatch;

ElfObject *elf_create(const void *bytes, size_t size_bytes);
/* Destroys the object and returns its file. */
GBytes *elf_finish(ElfObject *object);

/* 0 if there is none. */
uint32_t elf_find_section(const ElfObject *object, const char *name);
const ElfSymbol *elf_find_symbol(const ElfObject *object, const char *name);
ElfCursor elf_cursor(const ElfObject *object, ElfAddress address);

uint64_t elf_read(ElfCursor *cursor, unsigned bytes);
uint64_t elf_read_uleb(ElfCursor *cursor);
/* What the relocation at the cursor names; in section 0 if there is none. Does not advance. */
ElfAddress elf_target(const ElfObject *object, const ElfCursor *cursor);

/* Keeps the section, if there is one, out of the linked file. */
void elf_exclude_section(ElfObject *object, uint32_t section);
/* Leaves a relocated field as it is in the file. */
void elf_cancel_relocation(ElfObject *object, ElfAddress field);
/* The section must have had relocations. Each patch becomes a 32-bit relative one. */
void elf_replace_section(ElfObject *object, uint32_t section, const GByteArray *content,
                         const ElfPatch *patches, uint32_t patch_count);
