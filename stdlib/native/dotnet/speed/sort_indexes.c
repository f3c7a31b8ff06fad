/* A stable sort by keys that are numbers or strings, for LINQ's OrderBy and for ranking strings.
 *
 * Each index is packed below 32 bits of its key's rank, and the packed words are sorted. Those with
 * the same 32 bits are then sorted again by what follows. */
#include "kiln/abi.h"
#include "runtime/platform/libc.h"
#include "stdlib/native/dotnet/speed/sort_keys.h"

typedef struct Text {
    uint64_t header;
    uint32_t length;
    uint16_t chars[];
} Text;

_Static_assert(offsetof(Text, length) == KILN_LENGTH_OFFSET(sizeof(void *)), "a string's layout");

enum {
    NARROW_CHARS_IN_RANK = 4,
    NARROW_BITS = 8,
    WIDE_CHARS_IN_RANK = 2,
    WIDE_BITS = 17,
    INDEX_BITS = 32,
    LOOKAHEAD = 12
};

/* In an index: its string equals the one before. */
#define TIE_MARK (UINT32_C(1) << 31)

typedef struct Ordering {
    Keys keys;
    KeyOrder order;
    uint64_t reversal; /* all ones for a descending order */
    const uint32_t *indexes_end;
    bool marks_ties;
    bool is_wide; /* once a character has been met that does not fit in NARROW_BITS */
} Ordering;

/* Indexes that are still to be sorted, by what follows the first `skipped_chars` of a string. */
typedef struct Run {
    uint32_t *indexes;
    uint64_t *words; /* as many, for scratch */
    size_t count, skipped_chars;
} Run;

static size_t chars_in_rank(const Ordering *ordering)
{
    return ordering->is_wide ? WIDE_CHARS_IN_RANK : NARROW_CHARS_IN_RANK;
}

/* Each character counts as one more than its code, and one past the end as 0. */
KEYS_INLINE uint64_t pack_chars(Ordering *ordering, const Text *text, size_t first, size_t count,
                                unsigned bits)
{
    uint64_t packed = 0;
    uint32_t seen = 0;
    for (size_t at = first; at < first + count; at++) {
        bool is_inside = at < text->length;
        size_t place = __builtin_unpredictable(is_inside) ? at : text->length;
        uint32_t code = (text->chars[place] + 1U) & -(uint32_t)is_inside;
        packed = packed << bits | code;
        seen |= code;
    }
    if (seen >> bits)
        ordering->is_wide = true;
    return packed;
}

/* Null is 0. */
static uint64_t rank_of_text(Ordering *ordering, const Text *text, size_t skipped_chars)
{
    if (!text)
        return 0;
    return 1 + (ordering->is_wide
                    ? pack_chars(ordering, text, skipped_chars, WIDE_CHARS_IN_RANK, WIDE_BITS)
                    : pack_chars(ordering, text, skipped_chars, NARROW_CHARS_IN_RANK, NARROW_BITS));
}

/* Of strings whose first characters are equal. Comparing one object with itself would take as long
 * as its text. */
static bool are_all_equal(const Ordering *ordering, Run ties)
{
    const Text *const *texts = ordering->keys.items;
    const Text *first = texts[ties.indexes[0]];
    if (!first || first->length < ties.skipped_chars)
        return true;
    size_t count = 1;
    while (count < ties.count && texts[ties.indexes[count]] == first)
        count++;
    return count == ties.count;
}

/* NaN comes first, and the two zeroes are equal. */
static uint64_t rank_of_number(uint64_t bits, size_t width_bytes, KeyOrder order)
{
    uint64_t sign = keys_sign_bit(width_bytes);
    uint64_t infinity = width_bytes == sizeof(float) ? 0x7F800000 : 0x7FF0000000000000;
    if (order == ORDER_FLOAT && (bits & ~sign) > infinity)
        return 0;
    return order == ORDER_FLOAT && bits == sign
               ? sign
               : bits ^ keys_flipped_bits(order, width_bytes, bits >= sign);
}

static uint64_t rank_of(Ordering *ordering, uint32_t index, size_t skipped_chars)
{
    uint64_t bits = keys_get(ordering->keys, index);
    return ordering->reversal ^
           (ordering->order == ORDER_TEXT
                ? rank_of_text(ordering, (const Text *)bits, skipped_chars)
                : rank_of_number(bits, ordering->keys.width_bytes, ordering->order));
}

/* Strings lie anywhere. What follows this run's indexes is the next run's. */
static void fetch_ahead(const Ordering *ordering, const uint32_t *index)
{
    if (ordering->order != ORDER_TEXT || ordering->indexes_end - index <= 2 * LOOKAHEAD)
        return;
    const Text *const *texts = ordering->keys.items;
    __builtin_prefetch((const void *)&texts[index[2 * LOOKAHEAD] & ~TIE_MARK]);
    __builtin_prefetch(
        (const char *)((uintptr_t)texts[index[LOOKAHEAD] & ~TIE_MARK] + offsetof(Text, chars)));
}

/* Sorts by the leading bits in which the ranks differ. True if those were all of them. */
static bool sort_once(Ordering *ordering, Run run)
{
    bool was_wide = ordering->is_wide;
    uint64_t least = UINT64_MAX;
    uint64_t greatest = 0;
    for (size_t i = 0; i < run.count; i++) {
        fetch_ahead(ordering, &run.indexes[i]);
        uint64_t rank = run.words[i] = rank_of(ordering, run.indexes[i], run.skipped_chars);
        least = rank < least ? rank : least;
        greatest = rank > greatest ? rank : greatest;
    }
    if (ordering->is_wide != was_wide)
        return sort_once(ordering, run);
    unsigned shift = bit_length((greatest - least) >> INDEX_BITS);
    for (size_t i = 0; i < run.count; i++)
        run.words[i] = (run.words[i] - least) >> shift << INDEX_BITS | run.indexes[i];
    kiln_sort_keys_64(run.words, run.count);
    for (size_t i = 0; i < run.count; i++)
        run.indexes[i] = (uint32_t)run.words[i];
    return !shift;
}

/* The longest group of ties is taken last, by the loop, which keeps the recursion shallow. */
static void sort_run(Ordering *ordering, Run run)
{
    while (run.count > 1) {
        bool is_exact = sort_once(ordering, run);
        if (is_exact && ordering->order != ORDER_TEXT)
            return;
        size_t sorted_chars = run.skipped_chars + (is_exact ? chars_in_rank(ordering) : 0);
        Run longest = {0};
        for (size_t start = 0, end = 1; start < run.count; start = end++) {
            while (end < run.count && (run.words[end] ^ run.words[start]) >> INDEX_BITS == 0)
                end++;
            if (end - start == 1)
                continue;
            Run ties = {run.indexes + start, run.words + start, end - start, sorted_chars};
            if (is_exact && are_all_equal(ordering, ties)) {
                for (size_t i = 1; ordering->marks_ties && i < ties.count; i++)
                    ties.indexes[i] |= TIE_MARK;
                continue;
            }
            sort_run(ordering, ties.count > longest.count ? longest : ties);
            longest = ties.count > longest.count ? ties : longest;
        }
        run = longest;
    }
}

/* Orders the indexes by their keys, and equal keys by index. False if memory is short. */
bool kiln_dotnet_sort_indexes(uint32_t *indexes, size_t count, void *keys, size_t width_bytes,
                              KeyOrder order, bool descending, bool marks_ties)
{
    uint64_t *words = malloc(count * sizeof *words);
    if (!words)
        return false;
    Ordering ordering = {{keys, width_bytes}, order,      descending ? UINT64_MAX : 0,
                         indexes + count,     marks_ties, false};
    sort_run(&ordering, (Run){indexes, words, count, 0});
    free(words);
    return true;
}
