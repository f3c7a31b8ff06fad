/* Character categories and simple case mappings, as .NET's invariant culture has them. */
#include "stdlib/native/unicode_tables.h"
#include "stdlib/native/utf.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* A System.Globalization.UnicodeCategory. */
int32_t kiln_unicode_category(uint32_t unit)
{
    size_t low = 0;
    for (size_t high = COUNT(category_runs); high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (category_runs[middle] >> 8 <= unit)
            low = middle;
        else
            high = middle;
    }
    uint32_t category = category_runs[low] & 0xFF;
    return (int32_t)(category == ALTERNATING_CASE ? (unit - (category_runs[low] >> 8)) % 2
                                                  : category);
}

uint32_t kiln_unicode_change_case(uint32_t code_point, bool to_upper)
{
    const CaseRun *run = to_upper ? upper_case_runs : lower_case_runs;
    const CaseRun *end = run + (to_upper ? COUNT(upper_case_runs) : COUNT(lower_case_runs));
    for (; run < end && run->first <= code_point; run++) {
        uint32_t distance = code_point - run->first;
        if (distance % run->step == 0 && distance / run->step < run->count)
            return code_point + (uint32_t)run->difference;
    }
    return code_point;
}

/* No mapping leaves its plane, so the length stays the same. */
void kiln_utf16_change_case(uint16_t *chars, int32_t length, bool to_upper)
{
    for (int32_t position = 0; position < length;) {
        uint16_t *place = chars + position;
        kiln_utf16_put(
            kiln_unicode_change_case(kiln_utf16_next(chars, length, &position), to_upper), place);
    }
}
