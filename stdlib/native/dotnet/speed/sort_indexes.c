/* LINQ's OrderBy for keys that are numbers or strings. It is stable, so its result is unique.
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

enum { CHARS_IN_RANK = 2, INDEX_BITS = 32 };

typedef struct Ordering {
    Keys keys;
    KeyOrder order;
    uint64_t reversal; /* all ones for a descending order */
} Ordering;

/* Indexes that are still to be sorted, by what follows the first `skipped_chars` of a string. */
typedef struct Run {
    uint32_t *indexes;
    uint64_t *words; /* as many, for scratch */
    size_t count, skipped_chars;
} Run;

/* Null is 0. Else some characters, then one more than how many of them there are. */
static uint64_t rank_of_text(const Text *text, size_t skipped_chars)
{
    if (!text)
        return 0;
    size_t rest = text->length - skipped_chars;
    size_t count = rest < CHARS_IN_RANK ? rest : CHARS_IN_RANK;
    uint64_t rank = 0;
    for (size_t i = 0; i < CHARS_IN_RANK; i++)
        rank = (rank << 16) | text->chars[skipped_chars + (i < count ? i : count)];
    return (rank << 2 | count) + 1;
}

static bool has_more_text(const Ordering *ordering, uint32_t index, size_t skipped_chars)
{
    const Text *text =
        ordering->order == ORDER_TEXT ? ((const Text **)ordering->keys.items)[index] : NULL;
    return text && text->length >= skipped_chars + CHARS_IN_RANK;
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

static uint64_t rank_of(const Ordering *ordering, uint32_t index, size_t skipped_chars)
{
    uint64_t bits = keys_get(ordering->keys, index);
    return ordering->reversal ^
           (ordering->order == ORDER_TEXT
                ? rank_of_text((const Text *)bits, skipped_chars)
                : rank_of_number(bits, ordering->keys.width_bytes, ordering->order));
}

/* Sorts by the leading bits in which the ranks differ. True if those were all of them. */
static bool sort_once(const Ordering *ordering, Run run)
{
    uint64_t least = UINT64_MAX;
    uint64_t greatest = 0;
    for (size_t i = 0; i < run.count; i++) {
        uint64_t rank = run.words[i] = rank_of(ordering, run.indexes[i], run.skipped_chars);
        least = rank < least ? rank : least;
        greatest = rank > greatest ? rank : greatest;
    }
    unsigned shift = bit_length((greatest - least) >> INDEX_BITS);
    for (size_t i = 0; i < run.count; i++)
        run.words[i] = (run.words[i] - least) >> shift << INDEX_BITS | run.indexes[i];
    kiln_sort_keys_64(run.words, run.count);
    for (size_t i = 0; i < run.count; i++)
        run.indexes[i] = (uint32_t)run.words[i];
    return !shift;
}

/* The longest group of ties is taken last, by the loop, which keeps the recursion shallow. */
static void sort_run(const Ordering *ordering, Run run)
{
    while (run.count > 1) {
        bool is_exact = sort_once(ordering, run);
        if (is_exact && ordering->order != ORDER_TEXT)
            return;
        Run longest = {0};
        for (size_t start = 0, end = 1; start < run.count; start = end++) {
            while (end < run.count && (run.words[end] ^ run.words[start]) >> INDEX_BITS == 0)
                end++;
            if (end - start == 1 ||
                (is_exact && !has_more_text(ordering, run.indexes[start], run.skipped_chars)))
                continue;
            Run ties = {run.indexes + start, run.words + start, end - start,
                        run.skipped_chars + (is_exact ? CHARS_IN_RANK : 0)};
            sort_run(ordering, ties.count > longest.count ? longest : ties);
            longest = ties.count > longest.count ? ties : longest;
        }
        run = longest;
    }
}

/* Orders the indexes by their keys, and equal keys by index. False if memory is short. */
bool kiln_dotnet_sort_indexes(uint32_t *indexes, size_t count, void *keys, size_t width_bytes,
                              KeyOrder order, bool descending)
{
    uint64_t *words = malloc(count * sizeof *words);
    if (!words)
        return false;
    Ordering ordering = {{keys, width_bytes}, order, descending ? UINT64_MAX : 0};
    sort_run(&ordering, (Run){indexes, words, count, 0});
    free(words);
    return true;
}
