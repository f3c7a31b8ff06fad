/* The two readers, on the fuzzers' seeds and on files as people save or damage them. */
#include "frontend/binary/binary.h"
#include "frontend/binary/metadata.h"
#include "frontend/model/attribute.h"
#include "frontend/model/type_name.h"
#include "tests/fuzz/read.h"

#include <glib.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static GString *load_seed(const char *name)
{
    g_autofree char *path = g_build_filename(SEEDS, name, NULL);
    g_autofree char *bytes = NULL;
    gsize size_bytes = 0;
    assert_true(g_file_get_contents(path, &bytes, &size_bytes, NULL));
    return g_string_new_len(bytes, (gssize)size_bytes);
}

static void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("no \"%s\" in:\n%s", part, text);
}

static void assert_same_as_grammar(const char *path)
{
    Reading expected = reading_create(SEEDS "/grammar.il"), actual = reading_create(path);
    assert_string_equal(actual.messages, "");
    assert_contains(expected.description, "IL_0008: ldc.i8 4294967295");
    assert_string_equal(actual.description, expected.description);
    reading_destroy(expected);
    reading_destroy(actual);
}

static void text_gives_the_model_that_ilasm_does(void **state)
{
    (void)state;
    assert_same_as_grammar(SEEDS "/grammar.dll");
}

static void encodings_and_line_ends_do_not_matter(void **state)
{
    (void)state;
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    g_autoptr(GString) text = load_seed("grammar.il");
    g_string_replace(text, "\n", "\r\n", 0);
    g_string_prepend(text, "\uFEFF");
    for (size_t i = 0; i < G_N_ELEMENTS(ENCODINGS); i++) {
        gsize size_bytes = 0;
        g_autofree char *saved =
            g_convert(text->str, -1, ENCODINGS[i], "UTF-8", NULL, &size_bytes, NULL);
        assert_same_as_grammar(scratch_write("saved.il", saved, size_bytes));
    }
}

static void listings_are_read_as_csharp(void **state)
{
    (void)state;
    static const char *const FACTS[] = {
        "int32 Program::Main(string[]): method 0 flags 16 0 entry point",
        "local 0 System.Collections.Generic.List`1/Enumerator<int32>",
        "local 1 uint8& pinned",
        "local 2 System.Nullable`1<int32>[,][]",
        "local 3 System.ValueTuple`2<int32, string>",
        "local 4 method unmanaged cdecl void *(int32)",
        "ldstr \"say \\\"hi\\\" \\\\n\"",
        "callvirt instance char string::get_Chars(int32)",
        "call int32& System.ReadOnlySpan`1<int32>::get_Item(int32)",
        "callvirt instance void System.Text.StringBuilder::set_Length()",
        "newobj instance void System.Collections.Generic.Dictionary`2<string, int64>::.ctor(int32)",
        "call int32[] System.Array::Empty<int32>()",
        "call bool int32::TryParse(string, int32&)",
        "ldsfld string string::Empty",
        "call int32 int32[,]::Get(int32, int32)",
        "box System.Decimal",
        "ldtoken uint64",
        "calli bool (int32)",
        "clause 0 kind 0 try 82-84 handler 84-86 filter 0 catch System.Exception",
        "clause 1 kind 1 try 82-84 handler 88-90 filter 86",
    };
    Reading reading = reading_create(SEEDS "/listing.il");
    assert_string_equal(reading.messages, "");
    for (size_t i = 0; i < G_N_ELEMENTS(FACTS); i++)
        assert_contains(reading.description, FACTS[i]);
    reading_destroy(reading);
}

static void pdbs_give_lines_and_names(void **state)
{
    (void)state;
    Arena *arena = arena_create();
    Diags *diags = diags_create();
    Module *module = binary_read_module(arena, diags, SEEDS "/grammar.dll", true);
    const MethodBody *body = method_def_body(module->entry_point);
    assert_string_equal(body->locals.items[1].name, "held");
    CodePosition first = body->source_lines.items[0], second = body->source_lines.items[1];
    assert_string_equal(first.loc.file->path, "program.cs");
    assert_int_equal(first.loc.line, 10);
    assert_int_equal(first.loc.column, 5);
    assert_int_equal(second.il_offset, 8);
    assert_int_equal(second.loc.line, 12);
    assert_string_equal(module_find_forward(module, intern_name("Moved.Away")), "Other.Library");
    module_destroy(module);
    diags_destroy(diags);
    arena_destroy(arena);
}

static void attribute_arguments_are_read(void **state)
{
    (void)state;
    Arena *arena = arena_create();
    Diags *diags = diags_create();
    Module *module = binary_read_module(arena, diags, SEEDS "/grammar.dll", false);
    TypeDef *type = module_find_type(module, NULL, intern_name("Shapes.Deep.Er.A b.C`1"));
    type_def_load(type);
    AttributeArguments arguments;
    assert_true(attribute_read(arena, attribute_find(&type->attributes, "Shapes.Note"), NULL, NULL,
                               &arguments));
    assert_string_equal(arguments.fixed.items[0].string, "it's");
    assert_string_equal(arguments.fixed.items[1].type->name->name, "Shapes.Union");
    assert_true(arguments.fixed.items[2].integer == -2);
    assert_int_equal(arguments.fixed.items[3].elements[1].integer, 2);
    assert_true(attribute_named(&arguments, "Names")->elements[1].is_null);
    assert_int_equal(attribute_named(&arguments, "Tint")->integer, 3);
    module_destroy(module);
    diags_destroy(diags);
    arena_destroy(arena);
}

static void reflection_names_are_parsed(void **state)
{
    (void)state;
    Arena *arena = arena_create();
    const TypeSig *type =
        type_name_parse(arena, NULL, (SourceLoc){0},
                        "Ns.A/B`2[[X\\+Y[], lib, Version=1.0.0.0],Z*][,]&, app, Culture=neutral");
    assert_string_equal(type_sig_format(arena, type), "Ns.A/B`2<X+Y[], Z*>[,]&");
    assert_string_equal(type_name_format(arena, type), "Ns.A+B`2[[X\\+Y[], lib],[Z*]][,]&, app");
    assert_null(type_name_parse(arena, NULL, (SourceLoc){0}, "A`1[[B"));
    assert_null(type_name_parse(arena, NULL, (SourceLoc){0}, ""));
    arena_destroy(arena);
}

/* The readers must refuse or accept each copy, and reading_create checks that a refusal is
 * explained. */
static void damaged_files_are_survived(void **state)
{
    (void)state;
    static const char *const NAMES[] = {"grammar.il", "listing.il", "grammar.dll"};
    enum { COPIES = 300 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        uint32_t refused = 0;
        for (int copy = 0; copy < COPIES; copy++) {
            g_autoptr(GString) file = load_seed(NAMES[i]);
            int32_t place = g_rand_int_range(random, 0, (int32_t)file->len);
            file->str[place] = (char)g_rand_int(random);
            Reading reading = reading_create(
                scratch_write(NAMES[i], file->str, copy % 4 ? file->len : (size_t)place));
            refused += !reading.description;
            reading_destroy(reading);
        }
        assert_in_range(refused, 1, COPIES - 1);
    }
}

static void the_first_blob_is_never_a_signature(void **state)
{
    (void)state;
    Reading reading = reading_create(SEEDS "/filled-first-blob.dll");
    assert_contains(reading.messages, "the assembly is damaged");
    reading_destroy(reading);
}

static void a_pdb_has_only_the_rows_that_it_holds(void **state)
{
    (void)state;
    Arena *arena = arena_create();
    static const char *const NAMES[] = {"grammar.pdb", "unbacked-rows.pdb"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(GString) file = load_seed(NAMES[i]);
        Metadata metadata;
        Blob bytes = {(const uint8_t *)file->str, (uint32_t)file->len};
        assert_int_equal(metadata_open(&metadata, arena, bytes), i == 0);
        if (i == 0)
            assert_int_equal(metadata.tables[TABLE_METHOD].row_count, 0);
    }
    arena_destroy(arena);
}

static void a_long_name_is_told_from_damage(void **state)
{
    (void)state;
    g_autofree char *heap = g_strnfill(METADATA_MAX_NAME_BYTES + 1, 'a');
    Metadata metadata = {.strings = {(const uint8_t *)heap, METADATA_MAX_NAME_BYTES + 2}};
    assert_int_equal(strlen(metadata_string(&metadata, 2)), METADATA_MAX_NAME_BYTES - 1);
    assert_false(metadata.is_damaged);
    metadata_string(&metadata, 1);
    assert_true(metadata.is_damaged && metadata.has_long_name);
}

static void assert_refused(const char *text, const char *message)
{
    Reading reading = reading_create(scratch_write("refused.il", text, strlen(text)));
    assert_null(reading.description);
    assert_contains(reading.messages, message);
    reading_destroy(reading);
}

static void assert_repeats_refused(const char *start, const char *repeated, const char *message)
{
    enum { REPEATS = 100000 };
    g_autoptr(GString) text = g_string_new(start);
    for (int i = 0; i < REPEATS; i++)
        g_string_append(text, repeated);
    assert_refused(text->str, message);
}

static void limits_are_stated(void **state)
{
    (void)state;
    assert_repeats_refused("", ".class C {", "nests more than 200 deep");
    assert_repeats_refused(".method static void M()", "{", "nests more than 200 deep");
    assert_repeats_refused(".field static ", "class C<", "nests more than 200 deep");
    assert_repeats_refused(".field static int32", "[]", "nests more than 200 deep");
    assert_repeats_refused(".field static class A", "/A", "nests more than 200 deep");
    assert_refused(".field static int32[,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,] f", "32 dimensions");
    assert_repeats_refused(".class C<", "T,", "at most 1024 generic parameters");
    assert_refused("#define A \"A\"\nA", "nest more than 64 deep");
    assert_refused("#include \"refused.il\"", "nest more than 64 deep");
    assert_refused(".data D = int64[2000000000]", "at most 256 MB of data");

    g_autoptr(GString) method = g_string_new(".method static void M(");
    for (int i = 0; i < 65534; i++)
        g_string_append(method, "int32,");
    assert_refused(g_string_append(method, "int32) {}")->str, "at most 65534 parameters");

    g_autoptr(GString) macros = g_string_new("#define M0 \";\"\n");
    g_autoptr(GString) aliases = g_string_new(".typedef int32 as T0\n");
    for (int i = 0; i < 60; i++) {
        g_string_append_printf(macros, "#define M%d \"M%d M%d\"\n", i + 1, i, i);
        g_string_append_printf(aliases, ".typedef class P<T%d, T%d> as T%d\n", i, i, i + 1);
    }
    assert_refused(g_string_append(macros, "M60")->str, "expand to more than 32 MB");
    assert_refused(aliases->str, "more than 10000 parts");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_gives_the_model_that_ilasm_does),
        cmocka_unit_test(encodings_and_line_ends_do_not_matter),
        cmocka_unit_test(listings_are_read_as_csharp),
        cmocka_unit_test(pdbs_give_lines_and_names),
        cmocka_unit_test(attribute_arguments_are_read),
        cmocka_unit_test(reflection_names_are_parsed),
        cmocka_unit_test(damaged_files_are_survived),
        cmocka_unit_test(the_first_blob_is_never_a_signature),
        cmocka_unit_test(a_pdb_has_only_the_rows_that_it_holds),
        cmocka_unit_test(a_long_name_is_told_from_damage),
        cmocka_unit_test(limits_are_stated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
