/* grub-mkrescue makes a disc like this one, but with a random serial number in it. */
#include "driver/iso.h"

#define GRUB_BIOS "/usr/lib/grub/i386-pc"
#define GRUB_EFI "/usr/lib/grub/x86_64-efi"

static const Tool MKIMAGE = {"grub-mkimage", "grub-common"};
static const Tool MFORMAT = {"mformat", "mtools"};
static const Tool MCOPY = {"mcopy", "mtools"};
static const Tool XORRISO = {"xorriso", "xorriso"};

/* 1980, the earliest date that FAT has. */
static const char DATE_SECONDS[] = "315532800";

static const char GRUB_CONFIG[] = "set timeout=0\n"
                                  "menuentry kiln {\n"
                                  "    multiboot2 /boot/kernel\n"
                                  "}\n";

/* All that is missing is named at once. */
static bool check_prerequisites(Invocation *invocation)
{
    const Tool needed[] = {
        MKIMAGE, MFORMAT, XORRISO, {GRUB_BIOS, "grub-pc-bin"}, {GRUB_EFI, "grub-efi-amd64-bin"}};
    bool complete = true;
    for (size_t i = 0; i < G_N_ELEMENTS(needed); i++) {
        const char *name = needed[i].program;
        g_autofree char *program = g_find_program_in_path(name);
        if (g_path_is_absolute(name) ? !g_file_test(name, G_FILE_TEST_IS_DIR) : !program)
            complete =
                INVOCATION_ERROR(invocation, "--emit iso needs the package %s", needed[i].package);
    }
    return complete;
}

static bool run(Invocation *invocation, Tool tool, const char *const *words)
{
    Words args = {0};
    words_add(invocation, &args, words, g_strv_length((char **)words));
    bool succeeded = false;
    const char *messages = invocation_run_tool(invocation, tool, args, &succeeded);
    if (messages && !succeeded)
        invocation_tool_error(invocation, "making the disc image", messages);
    return succeeded;
}

#define RUN(invocation, tool, ...) run(invocation, tool, (const char *[]){__VA_ARGS__, NULL})

static bool add_bios_loader(Invocation *invocation)
{
    const char *loader = invocation_scratch_path(invocation, "disc/boot/grub/bios.img");
    return loader && RUN(invocation, MKIMAGE, "-d", GRUB_BIOS, "-O", "i386-pc-eltorito", "-p",
                         "/boot/grub", "-o", loader, "biosdisk", "iso9660", "normal", "multiboot2");
}

/* UEFI starts a program from a FAT volume. The prefix () is the disc that holds the volume. */
static bool add_efi_loader(Invocation *invocation)
{
    const char *loader = invocation_scratch_path(invocation, "efi/boot/bootx64.efi");
    const char *folder = invocation_scratch_path(invocation, "efi");
    const char *volume = invocation_scratch_path(invocation, "disc/efi.img");
    return loader && folder && volume &&
           RUN(invocation, MKIMAGE, "-d", GRUB_EFI, "-O", "x86_64-efi", "-p", "()/boot/grub", "-o",
               loader, "part_gpt", "iso9660", "normal", "multiboot2") &&
           RUN(invocation, MFORMAT, "-C", "-f", "1440", "-N", "0", "-i", volume, "::") &&
           RUN(invocation, MCOPY, "-s", "-i", volume, folder, "::/");
}

const char *iso_create(Invocation *invocation, const char *kernel_path)
{
    g_setenv("SOURCE_DATE_EPOCH", DATE_SECONDS, TRUE);
    g_setenv("TZ", "UTC", TRUE);
    g_autoptr(GBytes) kernel = invocation_read(invocation, kernel_path);
    if (!kernel || !check_prerequisites(invocation) ||
        !invocation_scratch_bytes(invocation, "disc/boot/kernel", kernel) ||
        !invocation_scratch_text(invocation, "disc/boot/grub/grub.cfg", GRUB_CONFIG) ||
        !add_bios_loader(invocation) || !add_efi_loader(invocation))
        return NULL;
    const char *image = invocation_scratch_path(invocation, "disc.iso");
    const char *folder = invocation_scratch_path(invocation, "disc");
    /* With its partition tables, the image also boots from a USB stick. */
    bool made =
        image && folder &&
        RUN(invocation, XORRISO, "-no_rc", "-as", "mkisofs", "-r", "--set_all_file_dates",
            arena_printf(invocation->arena, "=%s", DATE_SECONDS), "-b", "boot/grub/bios.img",
            "-no-emul-boot", "-boot-load-size", "4", "-boot-info-table", "--grub2-boot-info",
            "--grub2-mbr", (GRUB_BIOS "/boot_hybrid.img"), "--efi-boot", "efi.img",
            "-efi-boot-part", "--efi-boot-image", "--protective-msdos-label", "-o", image, folder);
    return made ? image : NULL;
}
