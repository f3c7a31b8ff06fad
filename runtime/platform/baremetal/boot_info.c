/* Reads what the boot loader left: by Multiboot2 from GRUB, or by Xen's PVH protocol from QEMU. */
#include "runtime/platform/baremetal/machine.h"

enum {
    MULTIBOOT2_LOADER_MAGIC = 0x36D76289,
    TAG_END = 0,
    TAG_COMMAND_LINE = 1,
    TAG_MEMORY_MAP = 6,
    REGION_AVAILABLE = 1,
};

/* The same in both protocols. */
typedef struct Region {
    uint64_t start, bytes;
    uint32_t type, reserved;
} Region;

typedef struct MultibootTag {
    uint32_t type, bytes;
} MultibootTag;

typedef struct MultibootMap {
    MultibootTag tag;
    uint32_t entry_bytes, entry_version;
} MultibootMap;

typedef struct PvhInfo {
    uint32_t magic, version, flags, module_count;
    uint64_t modules, command_line, acpi_root, regions;
    uint32_t region_count;
} PvhInfo;

extern const char kiln_image_end[];

/* The largest run of available regions that is mapped, and lies above the program. */
static KilnRange largest_free(uintptr_t regions, size_t count, size_t entry_bytes)
{
    const uint64_t lowest = round_up((uintptr_t)kiln_image_end, KILN_PAGE_BYTES);
    const uint64_t highest = ((uint64_t)PAGE_DIRECTORY_COUNT << 30) - KILN_PAGE_BYTES;
    KilnRange best = {0};
    uint64_t run_start = 0, run_end = 0;
    for (size_t i = 0; i < count; i++) {
        const Region *region = (const Region *)(regions + (i * entry_bytes));
        if (region->type != REGION_AVAILABLE)
            continue;
        if (region->start != run_end)
            run_start = region->start;
        run_end = region->start + region->bytes;
        const uint64_t page_mask = KILN_PAGE_BYTES - 1;
        uint64_t start = run_start > lowest ? (run_start + page_mask) & ~page_mask : lowest;
        uint64_t end = run_end < highest ? run_end & ~page_mask : highest;
        if (end > start + best.bytes)
            best = (KilnRange){(uintptr_t)start, (uintptr_t)(end - start)};
    }
    return best;
}

static KilnRange read_multiboot(uintptr_t info)
{
    KilnRange memory = {0};
    const MultibootTag *tag = (const MultibootTag *)info + 1;
    for (; tag->type != TAG_END; tag += round_up(tag->bytes, sizeof *tag) / sizeof *tag) {
        const MultibootMap *map = (const MultibootMap *)tag;
        if (tag->type == TAG_COMMAND_LINE)
            kiln_parse_command_line((const char *)(tag + 1));
        else if (tag->type == TAG_MEMORY_MAP)
            memory = largest_free((uintptr_t)(map + 1),
                                  (tag->bytes - sizeof *map) / map->entry_bytes, map->entry_bytes);
    }
    return memory;
}

KilnRange kiln_read_boot_info(uint32_t magic, uintptr_t info)
{
    if (magic == MULTIBOOT2_LOADER_MAGIC)
        return read_multiboot(info);
    const PvhInfo *pvh = (const PvhInfo *)info;
    if (pvh->command_line)
        kiln_parse_command_line((const char *)(uintptr_t)pvh->command_line);
    return largest_free((uintptr_t)pvh->regions, pvh->version ? pvh->region_count : 0,
                        sizeof(Region));
}
