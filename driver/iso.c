#include "driver/iso.h"

static const Tool MKRESCUE = {"grub-mkrescue", "grub-common"};

static const char GRUB_CONFIG[] = "set timeout=0\n"
                                  "menuentry kiln {\n"
                                  "    multiboot2 /boot/kernel\n"
                                  "}\n";

/* Without one of these, grub-mkrescue would fail obscurely or leave out a way of booting. */
static bool check_prerequisites(Session *session)
{
    static const Tool NEEDED[] = {{"xorriso", "xorriso"}, {"mformat", "mtools"}};
    static const Tool PLATFORMS[] = {{"/usr/lib/grub/i386-pc", "grub-pc-bin"},
                                     {"/usr/lib/grub/x86_64-efi", "grub-efi-amd64-bin"}};
    bool complete = true;
    for (size_t i = 0; i < G_N_ELEMENTS(NEEDED); i++) {
        if (!session_keep(session, g_find_program_in_path(NEEDED[i].program)))
            complete = SESSION_ERROR(session, "--emit iso needs the package %s", NEEDED[i].package);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PLATFORMS); i++) {
        if (!g_file_test(PLATFORMS[i].program, G_FILE_TEST_IS_DIR))
            complete =
                SESSION_ERROR(session, "--emit iso needs the package %s", PLATFORMS[i].package);
    }
    return complete;
}

const char *iso_create(Session *session, const char *kernel_path)
{
    g_autoptr(GBytes) kernel = session_read(session, kernel_path);
    if (!kernel || !check_prerequisites(session) ||
        !session_scratch_bytes(session, "disc/boot/kernel", kernel) ||
        !session_scratch_text(session, "disc/boot/grub/grub.cfg", GRUB_CONFIG))
        return NULL;
    const char *image = session_scratch_path(session, "disc.iso");
    /* grub-mkrescue would leave its own files behind if it were interrupted. */
    g_setenv("TMPDIR", session_scratch_path(session, ""), TRUE);
    Words args = {0};
    WORDS_ADD(session, &args, "--locales=", "--fonts=", "--themes=", "-o", image,
              session_scratch_path(session, "disc"));
    bool made = false;
    const char *messages = session_run_tool(session, MKRESCUE, args, &made);
    if (messages && !made)
        session_tool_error(session, "making the disc image", messages);
    return made ? image : NULL;
}
