/* Reading the program's data at compile time. */
#pragma once

#include "ir/ir.h"

/* A number, or an address that is `bits` past a symbol. */
typedef struct ImageValue {
    IrSymbol *symbol;
    int64_t bits;
} ImageValue;

/* The data, defined by the program, that an `address` instruction points into; else NULL. */
IrData *image_data_at(const IrInst *value);

/* image_read relies on this. */
void image_sort_relocs(IrData *data);
/* Reads up to 8 bytes as they are at start-up. False if they are outside the data, or hold part of
 * an address. */
bool image_read(const IrProgram *program, const IrData *data, int64_t offset, uint32_t size_bytes,
                ImageValue *value);
