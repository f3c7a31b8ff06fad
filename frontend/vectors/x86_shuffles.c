/* The x86 methods that only move lanes. Most work on each 128-bit half by itself. */
#include "frontend/vectors/lanes.h"

#include <string.h>

typedef struct Position {
    uint32_t lane, count; /* in the whole vector */
    uint32_t local, half_start, half_count;
    uint32_t immediate;
} Position;

/* Where a lane of the result comes from; `count` and above is the second operand. */
typedef uint32_t LaneSource(Position at);

static uint32_t two_bits(Position at, uint32_t index)
{
    return (at.immediate >> (2 * index)) & 3;
}

static uint32_t unpack_low(Position at)
{
    return at.half_start + at.local / 2 + at.local % 2 * at.count;
}

static uint32_t unpack_high(Position at)
{
    return unpack_low(at) + at.half_count / 2;
}

/* shufps and shufpd; with one operand, pshufd and vpermilps. */
static uint32_t shuffle(Position at)
{
    uint32_t chosen = at.half_count == 2 ? (at.immediate >> at.lane) & 1 : two_bits(at, at.local);
    return at.half_start + chosen + (at.local >= at.half_count / 2) * at.count;
}

static uint32_t shuffle_low(Position at)
{
    return at.local < 4 ? at.half_start + two_bits(at, at.local) : at.lane;
}

static uint32_t shuffle_high(Position at)
{
    return at.local < 4 ? at.lane : at.half_start + 4 + two_bits(at, at.local - 4);
}

static uint32_t blend(Position at)
{
    return at.lane + ((at.immediate >> (at.lane % 8)) & 1) * at.count;
}

static uint32_t permute_4x64(Position at)
{
    return two_bits(at, at.lane);
}

static uint32_t shift_left(Position at)
{
    return at.local >= at.immediate ? at.lane - at.immediate : at.count;
}

static uint32_t shift_right(Position at)
{
    return at.local + at.immediate < at.half_count ? at.lane + at.immediate : at.count;
}

static uint32_t align_right(Position at)
{
    uint32_t from = at.local + at.immediate;
    return at.half_start + from % at.half_count + (from < at.half_count) * at.count;
}

static bool align_right_clears(Position at)
{
    return at.local + at.immediate >= 2 * at.half_count;
}

static uint32_t half_control(Position at)
{
    return at.immediate >> (at.half_start ? 4 : 0);
}

static uint32_t permute_halves(Position at)
{
    return (half_control(at) & 3) * at.half_count + at.local;
}

static bool permute_halves_clears(Position at)
{
    return (half_control(at) & 8) != 0;
}

static uint32_t extract_half(Position at)
{
    return (at.immediate & 1) * at.half_count + at.lane;
}

static uint32_t insert_half(Position at)
{
    return (at.half_start != 0) == (at.immediate & 1) ? at.count + at.local : at.lane;
}

static uint32_t duplicate_even(Position at)
{
    return at.lane & ~1U;
}

static uint32_t duplicate_odd(Position at)
{
    return at.lane | 1;
}

static uint32_t high_to_low(Position at)
{
    return at.lane < 2 ? at.count + at.lane + 2 : at.lane;
}

static uint32_t low_to_high(Position at)
{
    return at.lane < 2 ? at.lane : at.count + at.lane - 2;
}

static const struct {
    const char *method;
    LaneSource *source;
    bool (*clears)(Position at); /* may be NULL */
    bool on_bytes;               /* and, with one operand, the second is zero */
} SHUFFLES[] = {
    {"UnpackLow", unpack_low, NULL, false},
    {"UnpackHigh", unpack_high, NULL, false},
    {"Shuffle", shuffle, NULL, false},
    {"Permute", shuffle, NULL, false},
    {"ShuffleLow", shuffle_low, NULL, false},
    {"ShuffleHigh", shuffle_high, NULL, false},
    {"Blend", blend, NULL, false},
    {"Permute4x64", permute_4x64, NULL, false},
    {"ShiftLeftLogical128BitLane", shift_left, NULL, true},
    {"ShiftRightLogical128BitLane", shift_right, NULL, true},
    {"AlignRight", align_right, align_right_clears, true},
    {"Permute2x128", permute_halves, permute_halves_clears, false},
    {"ExtractVector128", extract_half, NULL, false},
    {"InsertVector128", insert_half, NULL, false},
    {"DuplicateEvenIndexed", duplicate_even, NULL, false},
    {"DuplicateOddIndexed", duplicate_odd, NULL, false},
    {"MoveAndDuplicate", duplicate_even, NULL, false},
    {"MoveLowAndDuplicate", duplicate_even, NULL, false},
    {"MoveHighAndDuplicate", duplicate_odd, NULL, false},
    {"MoveHighToLow", high_to_low, NULL, false},
    {"MoveLowToHigh", low_to_high, NULL, false},
};

/* The detail is the row. */
static Expansion emit_shuffle(VectorCall *call)
{
    bool on_bytes = SHUFFLES[call->detail].on_bytes;
    IrType lane = on_bytes ? IR_I8 : call->shape.lane;
    Shape shape = shape_with_lane(call->e, call->shape, lane),
          result = shape_with_lane(call->e, call->result, lane);
    IrInst *first = vector_argument(call, 0);
    IrInst *second = is_vector_argument(call, 1) ? vector_argument(call, 1)
                     : on_bytes                  ? lanes_zero(call, shape)
                                                 : first;
    if (second->type != first->type)
        second = lanes_stride(call, shape, second, second, 0, 1);

    uint8_t sources[MAX_LANES], kept[MAX_LANES];
    uint32_t half_count = 16 / shape.lane_bytes;
    for (uint32_t i = 0; i < result.count; i++) {
        Position at = {i,          shape.count,    i % half_count, i - i % half_count,
                       half_count, call->immediate};
        sources[i] = (uint8_t)SHUFFLES[call->detail].source(at);
        kept[i] = (uint8_t)(SHUFFLES[call->detail].clears && SHUFFLES[call->detail].clears(at)
                                ? result.count
                                : i);
    }
    IrInst *moved = lanes_shuffle(call, result, first, second, sources);
    return expanded(SHUFFLES[call->detail].clears
                        ? lanes_shuffle(call, result, moved, lanes_zero(call, result), kept)
                        : moved);
}

Expansion x86_expand_shuffle(VectorCall *call, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SHUFFLES); i++) {
        if (!strcmp(SHUFFLES[i].method, name)) {
            call->detail = (int)i;
            return is_vector_argument(call, call->count - 1) ? emit_shuffle(call)
                                                             : with_immediate(call, emit_shuffle);
        }
    }
    return declined();
}
