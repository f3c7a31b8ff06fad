/* What is known of frames and calls before code is generated. Stack maps add where things are. */
#pragma once

#include "backend/gcinfo/encode.h"
#include "ir/ir.h"

/* A word of a slot that holds a reference. */
typedef struct FrameWord {
    uint32_t slot; /* which of the operands of the frame's stack map */
    uint32_t offset;
    bool pinned, interior;
    const char *local;
} FrameWord;

typedef struct Frame {
    const IrFunc *func;
    const char *symbol;
    VEC(FrameWord) words;
    bool has_filter_frame;
    uint32_t filter_slot;
} Frame;

/* What a stack map record stands for: a call, or the list of a frame's slots. */
typedef struct Site {
    uint32_t frame;
    bool lists_slots;
    GcSite call; /* its handlers, whose filters are symbol names, and its positions */
} Site;

typedef struct Frames {
    VEC(Frame) frames;
    VEC(Site) sites; /* by the record's id */
} Frames;
