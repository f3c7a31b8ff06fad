/* Years are counted from March here, so that a leap day is the last of its year. */
#include "stdlib/native/dotnet/speed/dates.h"

enum { TICKS_PER_SECOND = 10000000, FRACTION_DIGITS = 7, SECONDS_PER_DAY = 86400 };
enum { DAYS_PER_400_YEARS = 146097, DAYS_PER_4_YEARS = 1461, DAYS_FROM_MARCH = 306 };
/* No character of a pattern gives more than this: "dddd" gives "Wednesday". */
enum { MAX_GROWTH = 3 };

typedef enum Field { YEAR = 1, MONTH, DAY, HOUR, MINUTE, SECOND, FRACTION, FIELD_END } Field;

typedef struct Date {
    uint32_t fields[FIELD_END];
    uint32_t days_since_monday;
} Date;

/* The field of each character of a pattern. LITERAL stands for itself. */
enum { LITERAL = 0, SPECIAL = FIELD_END };
static const uint8_t FIELDS[128] = {
    ['y'] = YEAR,     ['M'] = MONTH,    ['d'] = DAY,     ['H'] = HOUR,    ['m'] = MINUTE,
    ['s'] = SECOND,   ['f'] = FRACTION, ['h'] = SPECIAL, ['t'] = SPECIAL, ['F'] = SPECIAL,
    ['g'] = SPECIAL,  ['z'] = SPECIAL,  ['K'] = SPECIAL, ['%'] = SPECIAL, ['"'] = SPECIAL,
    ['\''] = SPECIAL, ['\\'] = SPECIAL,
};

static const char MONTHS[12][10] = {"January",   "February", "March",    "April",
                                    "May",       "June",     "July",     "August",
                                    "September", "October",  "November", "December"};
static const char WEEKDAYS[7][10] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                     "Friday", "Saturday", "Sunday"};

static uint32_t days_before_month(uint32_t months_since_march)
{
    return ((153 * months_since_march) + 2) / 5;
}

static Date date_from_ticks(uint64_t ticks)
{
    uint64_t seconds = ticks / TICKS_PER_SECOND;
    uint32_t days = (uint32_t)(seconds / SECONDS_PER_DAY);
    uint32_t time = (uint32_t)(seconds % SECONDS_PER_DAY);
    uint32_t quarters = (4 * (days + DAYS_FROM_MARCH)) + 3;
    uint32_t in_century = (quarters % DAYS_PER_400_YEARS) | 3;
    uint32_t year = (100 * (quarters / DAYS_PER_400_YEARS)) + (in_century / DAYS_PER_4_YEARS);
    uint32_t in_year = in_century % DAYS_PER_4_YEARS / 4;
    uint32_t month = ((5 * in_year) + 2) / 153;
    bool is_next_year = in_year >= DAYS_FROM_MARCH;
    return (Date){{[YEAR] = year + is_next_year,
                   [MONTH] = is_next_year ? month - 9 : month + 3,
                   [DAY] = in_year - days_before_month(month) + 1,
                   [HOUR] = time / 3600,
                   [MINUTE] = time / 60 % 60,
                   [SECOND] = time % 60,
                   [FRACTION] = (uint32_t)(ticks % TICKS_PER_SECOND)},
                  days % 7};
}

static uint32_t days_before(uint32_t year, uint32_t month)
{
    year -= month < 3;
    return (year * DAYS_PER_4_YEARS / 4) - (year / 100) + (year / 400) +
           days_before_month(month < 3 ? month + 9 : month - 3) - DAYS_FROM_MARCH;
}

/* -1 if there is no such date. */
static int64_t date_to_ticks(const uint32_t *fields)
{
    if (fields[YEAR] == 0 || fields[MONTH] - 1 >= 12 || fields[DAY] == 0 || fields[HOUR] > 23 ||
        fields[MINUTE] > 59 || fields[SECOND] > 59)
        return -1;
    int64_t days = days_before(fields[YEAR], fields[MONTH]) + fields[DAY] - 1;
    if (fields[DAY] > 28 && days >= days_before(fields[YEAR], fields[MONTH] + 1))
        return -1;
    int64_t seconds =
        (((((days * 24) + fields[HOUR]) * 60) + fields[MINUTE]) * 60) + fields[SECOND];
    return (seconds * TICKS_PER_SECOND) + fields[FRACTION];
}

static int32_t count_repeats(const uint16_t *next, const uint16_t *end)
{
    int32_t count = 1;
    while (next + count < end && next[count] == *next)
        count++;
    return count;
}

/* ---- Formatting ---- */

ALWAYS_INLINE void append_char(Cursor *cursor, uint32_t ascii)
{
    __builtin_memcpy(cursor->at, &ascii, cursor->width);
    cursor->at += cursor->width;
}

ALWAYS_INLINE void append_digits(Cursor *cursor, uint32_t number, int32_t count)
{
    cursor->at += (int64_t)count * cursor->width;
    Cursor end = *cursor;
    if (count == 2)
        prepend_pair(&end, number);
    else
        prepend_digits(&end, number, count);
}

ALWAYS_INLINE void append_name(Cursor *cursor, const char *name, int32_t max_length)
{
#pragma nounroll
    for (; *name && max_length > 0; name++, max_length--)
        append_char(cursor, (uint8_t)*name);
}

/* For a run of `count` letters. */
ALWAYS_INLINE bool append_field(Cursor *cursor, const Date *date, uint32_t letter, int32_t count)
{
    uint32_t field = FIELDS[letter];
    uint32_t hour = date->fields[HOUR];
    uint32_t number = field == SPECIAL ? ((hour + 11) % 12) + 1 : date->fields[field];
    if (letter == 't') {
        append_name(cursor, hour < 12 ? "AM" : "PM", count);
    } else if ((field == SPECIAL && letter != 'h') || count > FRACTION_DIGITS) {
        return false;
    } else if (field == FRACTION) {
        append_digits(cursor, number / (uint32_t)kiln_powers_of_ten[FRACTION_DIGITS - count],
                      count);
    } else if (count <= 2) {
        number %= 100;
        append_digits(cursor, number, number < 10 ? count : 2);
    } else if (field == MONTH || field == DAY) {
        append_name(cursor, field == DAY ? WEEKDAYS[date->days_since_monday] : MONTHS[number - 1],
                    count == 3 ? 3 : INT32_MAX);
    } else if (field == YEAR && count >= 4) {
        append_digits(cursor, number, count);
    } else {
        return false;
    }
    return true;
}

ALWAYS_INLINE int32_t write_date(const KilnFormatRequest *request, const Date *date, int32_t width)
{
    Cursor cursor = {request->text, width};
    const uint16_t *end = request->format + request->format_length;
    bool is_quoted = false;
    for (const uint16_t *next = request->format; next < end;) {
        int32_t count = 1;
        if (*next >= sizeof FIELDS || *next == '\\')
            return 0;
        uint32_t letter = *next;
        uint32_t field = FIELDS[letter];
        if (field == LITERAL || (is_quoted && letter != '\'')) {
            append_char(&cursor, letter);
        } else if (letter == '\'') {
            is_quoted = !is_quoted;
        } else {
            count = count_repeats(next, end);
            if (count == 2 && field >= MONTH && field <= SECOND)
                append_digits(&cursor, date->fields[field], 2);
            else if (!append_field(&cursor, date, letter, count))
                return 0;
        }
        next += count;
    }
    return is_quoted ? 0 : (int32_t)((cursor.at - request->text) / width);
}

int32_t kiln_dotnet_format_date(const KilnFormatRequest *request, uint64_t ticks)
{
    if (request->format_length > request->capacity / MAX_GROWTH || request->format_length == 0)
        return 0;
    Date date = date_from_ticks(ticks);
    return request->width == 1 ? write_date(request, &date, 1) : write_date(request, &date, 2);
}

/* ---- Parsing ---- */

/* False unless they are all digits. */
ALWAYS_INLINE bool read_number(const uint16_t *text, int32_t count, uint32_t *number)
{
    bool is_valid = true;
    *number = 0;
    for (int32_t i = 0; i < count; i++) {
        uint32_t digit = text[i] - '0';
        is_valid &= digit < 10;
        *number = (10 * *number) + digit;
    }
    return is_valid;
}

/* Two digits after a separator. */
static bool read_pair(const uint16_t *text, uint16_t separator, uint32_t *number)
{
    return text[0] == separator && read_number(text + 1, 2, number);
}

static bool read_fraction(const uint16_t *text, int32_t count, uint32_t *ticks)
{
    if (count < 1 || count > FRACTION_DIGITS || !read_number(text, count, ticks))
        return false;
    *ticks *= (uint32_t)kiln_powers_of_ten[FRACTION_DIGITS - count];
    return true;
}

int64_t kiln_dotnet_parse_date(const uint16_t *text, int32_t length)
{
    /* Where each part of 2024-05-06T07:08:09.123 ends. */
    enum { DATE = 10, MINUTES = 16, SECONDS = 19 };
    uint32_t fields[FIELD_END] = {0};
    bool is_valid = (length == DATE || length == MINUTES || length >= SECONDS) &&
                    read_number(text, 4, &fields[YEAR]) &&
                    read_pair(text + 4, '-', &fields[MONTH]) &&
                    read_pair(text + 7, '-', &fields[DAY]);
    if (is_valid && length > DATE)
        is_valid = read_pair(text + DATE, text[DATE] == 'T' ? 'T' : ' ', &fields[HOUR]) &&
                   read_pair(text + DATE + 3, ':', &fields[MINUTE]);
    if (is_valid && length > MINUTES)
        is_valid = read_pair(text + MINUTES, ':', &fields[SECOND]);
    if (is_valid && length > SECONDS)
        is_valid = text[SECONDS] == '.' &&
                   read_fraction(text + SECONDS + 1, length - SECONDS - 1, &fields[FRACTION]);
    return is_valid ? date_to_ticks(fields) : -1;
}

/* Only for patterns with a whole date, whose fields are as wide in the text as in the pattern. */
int64_t kiln_dotnet_parse_date_exactly(const uint16_t *text, int32_t length,
                                       const uint16_t *pattern, int32_t pattern_length)
{
    uint32_t fields[FIELD_END] = {0};
    uint32_t seen = 0;
    if (length != pattern_length)
        return -1;
    for (int32_t at = 0, count = 1; at < length; at += count) {
        uint32_t field = pattern[at] < sizeof FIELDS ? FIELDS[pattern[at]] : SPECIAL;
        count = field == LITERAL ? 1 : count_repeats(pattern + at, pattern + length);
        bool is_valid = field != SPECIAL && !(seen >> field & 1);
        if (field == LITERAL) /* 'Z' and "GMT" name a time zone. */
            is_valid = text[at] == pattern[at] && (text[at] < 'A' || text[at] == 'T');
        else if (field == FRACTION)
            is_valid = is_valid && read_fraction(text + at, count, &fields[field]);
        else if (field == YEAR)
            is_valid = is_valid && count == 4 && read_number(text + at, 4, &fields[field]);
        else
            is_valid = is_valid && count == 2 && read_number(text + at, 2, &fields[field]);
        if (!is_valid)
            return -1;
        seen |= 1U << field;
    }
    return date_to_ticks(fields);
}
