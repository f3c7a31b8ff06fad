/* library/strings.cs, as C would have it: UTF-8 throughout, in buffers that are changed in place.
 * Only ASCII letters change case, which is all that these words need. */
#include "common.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

enum { MAX_WORDS = 15, LINE_BYTES = 256 };

static const char *const VOCABULARY[] = {"the",   "Quick",   "brown", "fox",   "jumps",
                                         "over",  "a",       "lazy",  "Dog",   "while",
                                         "seven", "wizards", "box",   "naïve", "jackdaws"};

static void make_line(Random *random, char *line)
{
    char *end = stpcpy(line, "  ");
    for (int count = random_between(random, 5, MAX_WORDS); count > 0; count--) {
        end = stpcpy(end, VOCABULARY[random_below(random, sizeof VOCABULARY / sizeof *VOCABULARY)]);
        end = stpcpy(end, count % 4 == 0 ? ", " : " ");
    }
}

static char *trim(char *text)
{
    while (isspace((uint8_t)*text))
        text++;
    char *end = text + strlen(text);
    while (end > text && isspace((uint8_t)end[-1]))
        end--;
    *end = '\0';
    return text;
}

static void remove_all(char *text, char unwanted)
{
    char *kept = text;
    for (; *text; text++) {
        *kept = *text;
        kept += *text != unwanted;
    }
    *kept = '\0';
}

static int split(char *text, char **parts)
{
    int count = 0;
    for (char *part = strtok(text, " "); part; part = strtok(NULL, " "))
        parts[count++] = part;
    return count;
}

static void capitalize(char *word)
{
    *word = (char)toupper((uint8_t)*word);
    while (*++word)
        *word = (char)tolower((uint8_t)*word);
}

/* Returns the length of the result. */
static long join(char *result, char separator, char *const *parts, int count)
{
    char *end = stpcpy(result, parts[0]);
    for (int i = 1; i < count; i++) {
        *end++ = separator;
        end = stpcpy(end, parts[i]);
    }
    return end - result;
}

int main(void)
{
    Random random = random_seeded(2);
    long words = 0, matches = 0, bytes = 0;
    for (int i = 0; i < 600000; i++) {
        char buffer[LINE_BYTES], title[LINE_BYTES], *parts[MAX_WORDS];
        make_line(&random, buffer);
        char *line = trim(buffer);
        remove_all(line, ',');
        int count = split(line, parts);
        words += count;
        for (int j = 0; j < count; j++) {
            matches += strcasecmp(parts[j], "dog") == 0 || parts[j][strlen(parts[j]) - 1] == 'x';
            capitalize(parts[j]);
        }
        bytes += join(title, '-', parts, count);
        matches += strstr(title, "Lazy-Dog") != NULL;
        if (i % 200000 == 0)
            puts(title);
    }
    printf("%ld words, %ld matches, %ld bytes\n", words, matches, bytes);
}
