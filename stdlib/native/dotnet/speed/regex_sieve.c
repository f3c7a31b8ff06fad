/* A DFA that passes over text in which no match of a regular expression can start, so that the
 * backtracking engine need not try each place. It accepts at least some prefix of every match, and
 * may accept more: anchors and lookarounds are left out, and the pattern is cut short at whatever
 * else it cannot follow. It gives up at a character that is not ASCII. All functions are `leaf`. */
#include <stdbool.h>
#include <stdint.h>

enum { ASCII = 128, MAX_POSITIONS = 256, MAX_STATES = 512, MAX_CLASSES = 48, MAX_COPIES = 3 };
enum { IDLE = 0, ACCEPTS = UINT16_MAX, BUCKETS = 2 * MAX_STATES };

typedef enum PartKind { PART_CHARACTER, PART_SEQUENCE, PART_CHOICE, PART_UNKNOWN } PartKind;

/* A node of the pattern, repeated from `min` to `max` times. Its children follow it. */
typedef struct Part {
    uint64_t characters[2];
    int32_t kind, min, max;
    int32_t size; /* with all its descendants */
} Part;

typedef struct Sieve {
    uint16_t columns[ASCII + 1]; /* where each character's class starts in `next` */
    uint16_t next[(MAX_CLASSES + 1) * MAX_STATES];
} Sieve;

/* A position is a place just after a character of the pattern; position 0 is its start. */
typedef struct Positions {
    uint64_t words[MAX_POSITIONS / 64];
} Positions;

typedef struct Builder {
    Positions follows[MAX_POSITIONS], by_character[ASCII], states[MAX_STATES], accepting;
    uint16_t buckets[BUCKETS];
    int32_t position_count, state_count, max_depth;
} Builder;

/* Where the pattern may be, after at least `depth` characters. */
typedef struct Frontier {
    Positions positions;
    int32_t depth;
} Frontier;

int32_t kiln_dotnet_sieve_bytes(bool for_scratch);
/* False if the pattern is too large, or could match anywhere. */
bool kiln_dotnet_sieve_build(const Part *pattern, Builder *scratch, Sieve *sieve);
/* Returns how many characters at the start of the text begin no match. */
int32_t kiln_dotnet_sieve_skip(const Sieve *sieve, const uint16_t *text, int32_t length,
                               int32_t *count_read);

/* ---- Sets of positions ---- */

#define FOR_EACH_WORD(i) for (int32_t i = 0; (i) < MAX_POSITIONS / 64; (i)++)

static void include(Positions *set, int32_t position)
{
    set->words[position / 64] |= 1ULL << (position % 64);
}

static void unite(Positions *set, const Positions *other)
{
    FOR_EACH_WORD(i)
    set->words[i] |= other->words[i];
}

static Positions intersection(Positions set, const Positions *other)
{
    FOR_EACH_WORD(i)
    set.words[i] &= other->words[i];
    return set;
}

static bool are_equal(const Positions *first, const Positions *second)
{
    uint64_t difference = 0;
    FOR_EACH_WORD(i)
    difference |= first->words[i] ^ second->words[i];
    return difference == 0;
}

/* Removes the lowest position and returns it, or -1. */
static int32_t take(Positions *set)
{
    FOR_EACH_WORD(i)
    {
        uint64_t word = set->words[i];
        set->words[i] &= word - 1;
        if (word)
            return (64 * i) + __builtin_ctzll(word);
    }
    return -1;
}

static bool is_empty(Positions set)
{
    return take(&set) < 0;
}

/* ---- Which position may follow which ---- */

static const Frontier NOWHERE = {.depth = INT32_MAX};

static void join(Frontier *frontier, const Frontier *other)
{
    unite(&frontier->positions, &other->positions);
    frontier->depth = other->depth < frontier->depth ? other->depth : frontier->depth;
}

static void link(Builder *builder, Positions from, const Positions *to)
{
    for (int32_t position = take(&from); position >= 0; position = take(&from))
        unite(&builder->follows[position], to);
}

static Frontier add_character(Builder *builder, const Part *part, const Frontier *before)
{
    int32_t position = builder->position_count++;
    Frontier after = {.depth = before->depth + 1};
    include(&after.positions, position);
    link(builder, before->positions, &after.positions);
    for (int32_t character = 0; character < ASCII; character++) {
        if (part->characters[character / 64] >> (character % 64) & 1)
            include(&builder->by_character[character], position);
    }
    return after;
}

static Frontier add_repeated(Builder *builder, const Part *part, Frontier before);

static Frontier add_once(Builder *builder, const Part *part, Frontier before)
{
    if (part->kind == PART_UNKNOWN || before.depth >= builder->max_depth ||
        builder->position_count == MAX_POSITIONS) {
        unite(&builder->accepting, &before.positions);
        return NOWHERE;
    }
    if (part->kind == PART_CHARACTER)
        return add_character(builder, part, &before);
    Frontier after = part->kind == PART_CHOICE ? NOWHERE : before;
    for (const Part *child = part + 1; child < part + part->size; child += child->size) {
        if (part->kind == PART_SEQUENCE) {
            after = add_repeated(builder, child, after);
        } else {
            Frontier branch = add_repeated(builder, child, before);
            join(&after, &branch);
        }
    }
    return after;
}

/* What could follow the start of the last copy can also follow its end. */
static Frontier add_loop(Builder *builder, const Part *part, Frontier before)
{
    int32_t first_new = builder->position_count;
    Frontier after = add_once(builder, part, before);
    int32_t entry = take(&before.positions);
    if (entry < 0)
        return after;
    Positions added = {0};
    for (int32_t position = first_new; position < builder->position_count; position++)
        include(&added, position);
    Positions firsts = intersection(builder->follows[entry], &added);
    link(builder, after.positions, &firsts);
    return after;
}

/* A loop stands for a long run of copies. A part that adds no position needs no second copy. */
static Frontier add_repeated(Builder *builder, const Part *part, Frontier before)
{
    Frontier after = NOWHERE;
    bool loops = part->max - part->min > MAX_COPIES;
    for (int32_t count = 0; count < part->max; count++) {
        if (count >= part->min)
            join(&after, &before);
        if (loops && count + 1 >= part->min) {
            before = add_loop(builder, part, before);
            break;
        }
        int32_t position_count = builder->position_count;
        before = add_once(builder, part, before);
        if (position_count == builder->position_count)
            break;
    }
    join(&after, &before);
    return after;
}

/* ---- The DFA. A state is a set of positions, and the start is in every one. ---- */

/* -1 if there are too many. */
static int32_t find_state(Builder *builder, const Positions *set)
{
    if (!is_empty(intersection(*set, &builder->accepting)))
        return ACCEPTS;
    uint64_t hash = 0;
    FOR_EACH_WORD(i)
    hash = (hash ^ set->words[i] ^ hash >> 32) * 0x9E3779B97F4A7C15;
    if (is_empty(*set))
        return IDLE;
    uint32_t bucket = (uint32_t)(hash >> 48) % BUCKETS;
    for (; builder->buckets[bucket]; bucket = (bucket + 1) % BUCKETS) {
        if (are_equal(&builder->states[builder->buckets[bucket]], set))
            return builder->buckets[bucket];
    }
    if (builder->state_count == MAX_STATES)
        return -1;
    builder->states[builder->state_count] = *set;
    builder->buckets[bucket] = (uint16_t)builder->state_count;
    return builder->state_count++;
}

static bool fill_table(Builder *builder, Sieve *sieve)
{
    const Positions *classes[MAX_CLASSES];
    int32_t class_count = 0;
    for (int32_t character = 0; character < ASCII; character++) {
        int32_t index = 0;
        while (index < class_count && !are_equal(classes[index], &builder->by_character[character]))
            index++;
        if (index == MAX_CLASSES)
            return false;
        class_count += index == class_count;
        classes[index] = &builder->by_character[character];
        sieve->columns[character] = (uint16_t)(index * MAX_STATES);
    }
    sieve->columns[ASCII] = (uint16_t)(class_count * MAX_STATES);
    for (int32_t state = 0; state < builder->state_count; state++) {
        Positions reachable = builder->follows[0];
        Positions rest = builder->states[state];
        for (int32_t position = take(&rest); position >= 0; position = take(&rest))
            unite(&reachable, &builder->follows[position]);
        for (int32_t index = 0; index < class_count; index++) {
            Positions target = intersection(reachable, classes[index]);
            int32_t next = find_state(builder, &target);
            if (next < 0)
                return false;
            sieve->next[(index * MAX_STATES) + state] = (uint16_t)next;
        }
        sieve->next[sieve->columns[ASCII] + state] = ACCEPTS;
    }
    return true;
}

int32_t kiln_dotnet_sieve_bytes(bool for_scratch)
{
    return (int32_t)(for_scratch ? sizeof(Builder) : sizeof(Sieve));
}

bool kiln_dotnet_sieve_build(const Part *pattern, Builder *scratch, Sieve *sieve)
{
    for (int32_t max_depth = 24; max_depth >= 3; max_depth /= 2) {
        __builtin_memset(scratch, 0, sizeof *scratch);
        scratch->position_count = scratch->state_count = 1;
        scratch->max_depth = max_depth;
        Frontier end = add_repeated(scratch, pattern, (Frontier){{{1}}, 0});
        unite(&scratch->accepting, &end.positions);
        if (scratch->position_count < MAX_POSITIONS && !(scratch->accepting.words[0] & 1) &&
            fill_table(scratch, sieve))
            return true;
    }
    return false;
}

int32_t kiln_dotnet_sieve_skip(const Sieve *sieve, const uint16_t *text, int32_t length,
                               int32_t *count_read)
{
    int32_t at = 0;
    int32_t skipped = 0;
    for (uint64_t state = IDLE; at < length && state != ACCEPTS;) {
        uint32_t character = text[at++];
        const uint16_t *column =
            sieve->next + sieve->columns[character < ASCII ? character : ASCII];
        /* Keeps this sum out of the chain of loads from state to state. */
        __asm__("" : "+r"(column));
        state = column[state];
        skipped = __builtin_unpredictable(state == IDLE) ? at : skipped;
    }
    *count_read = at;
    return skipped;
}
