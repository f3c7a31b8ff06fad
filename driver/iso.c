#include "driver/iso.h"

static const Tool MKRESCUE = {"grub-mkrescue", "grub-common"};

static const char GRUB_CONFIG[] = "set timeout=0\n"
                                  "menuentry kiln {\n"
                                  "    multiboot2 /boot/kernel\n"
                                  "}\n";

/* Without one of these, grub-mkrescue would fail obscurely or leave out a way of booting. */
static bool check_prerequisites(Invocation *invocation)
{
    static const Tool NEEDED[] = {{"xorriso", "xorriso"}, {"mformat", "mtools"}};
    static const Tool PLATFORMS[] = {{"/usr/lib/grub/i386-pc", "grub-pc-bin"},
                                     {"/usr/lib/grub/x86_64-efi", "grub-efi-amd64-bin"}};
    bool complete = true;
    for (size_t i = 0; i < G_N_ELEMENTS(NEEDED); i++) {
        if (!invocation_keep(invocation, g_find_program_in_path(NEEDED[i].program)))
            complete =
                INVOCATION_ERROR(invocation, "--emit iso needs the package %s", NEEDED[i].package);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PLATFORMS); i++) {
        if (!g_file_test(PLATFORMS[i].program, G_FILE_TEST_IS_DIR))
            complete = INVOCATION_ERROR(invocation, "--emit iso needs the package %s",
                                        PLATFORMS[i].package);
    }
    return complete;
}

const char *iso_create(Invocation *invocation, const char *kernel_path)
{
    g_autoptr(GBytes) kernel = invocation_read(invocation, kernel_path);
    if (!kernel || !check_prerequisites(invocation) ||
        !invocation_scratch_bytes(invocation, "disc/boot/kernel", kernel) ||
        !invocation_scratch_text(invocation, "disc/boot/grub/grub.cfg", GRUB_CONFIG))
        return NULL;
    const char *image = invocation_scratch_path(invocation, "disc.iso");
    /* grub-mkrescue would leave its own files behind if it were interrupted. */
    g_setenv("TMPDIR", invocation_scratch_path(invocation, ""), TRUE);
    Words args = {0};
    WORDS_ADD(invocation, &args, "--locales=", "--fonts=", "--themes=", "-o", image,
              invocation_scratch_path(invocation, "disc"));
    bool made = false;
    const char *messages = invocation_run_tool(invocation, MKRESCUE, args, &made);
    if (messages && !made)
        invocation_tool_error(invocation, "making the disc image", messages);
    return made ? image : NULL;
}
