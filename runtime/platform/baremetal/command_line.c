/* The kernel's command line is "NAME=VALUE ... -- ARGUMENT ...". In a word, %XX stands for a byte.
 * A + before an argument is dropped, so that one can be empty. */
#include "runtime/platform/baremetal/machine.h"

enum { MAX_BYTES = 4096 };

/* The words one after another, each with its terminator: first the variables, then the arguments.
 */
static char words[MAX_BYTES + 1];
static int variable_count, argument_count;

static int hex_value(char digit)
{
    char lower = (char)(digit | ('a' - 'A'));
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

/* Copies one word, and moves both pointers past it. */
static void decode_word(const char **text, char **out)
{
    const char *next = *text;
    for (; *next && *next != ' '; next++) {
        if (*next == '%' && hex_value(next[1]) >= 0 && hex_value(next[2]) >= 0) {
            *(*out)++ = (char)((hex_value(next[1]) * 16) + hex_value(next[2]));
            next += 2;
        } else {
            *(*out)++ = *next;
        }
    }
    *(*out)++ = 0;
    *text = next;
}

void kiln_parse_command_line(const char *text)
{
    if (__builtin_strlen(text) > MAX_BYTES)
        kiln_platform_panic("the command line is longer than 4096 bytes");
    char *out = words;
    bool in_arguments = false;
    while (*text) {
        if (*text == ' ') {
            text++;
        } else if (in_arguments) {
            text += *text == '+';
            decode_word(&text, &out);
            argument_count++;
        } else if (text[0] == '-' && text[1] == '-' && (!text[2] || text[2] == ' ')) {
            text += 2;
            in_arguments = true;
        } else {
            decode_word(&text, &out);
            variable_count++;
        }
    }
}

static const char *word_at(int index)
{
    const char *word = words;
    while (index--)
        word += __builtin_strlen(word) + 1;
    return word;
}

int kiln_platform_argument_count(void)
{
    return 1 + argument_count;
}

const char *kiln_platform_argument(int index)
{
    return index ? word_at(variable_count + index - 1) : "kernel";
}

const char *kiln_platform_environment(const char *name)
{
    size_t length = __builtin_strlen(name);
    for (int index = 0; index < variable_count; index++) {
        const char *word = word_at(index);
        if (__builtin_strlen(word) > length && word[length] == '=' &&
            __builtin_memcmp(word, name, length) == 0)
            return word + length + 1;
    }
    return NULL;
}
