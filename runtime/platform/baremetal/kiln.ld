/* The layout of a bare-metal program, at both pointer widths. Addresses are physical. */
ENTRY(kiln_boot)

SECTIONS
{
  . = 1M;
  /* A boot loader looks for its header near the start of the file. */
  .boot : { KEEP(*(.boot)) }
  .note.Xen : { KEEP(*(.note.Xen)) }
  .text : { *(.text .text.*) }
  kiln_entries : { KEEP(*(kiln_entries)) }

  .rodata : { *(.rodata .rodata.*) }
  kiln_gcinfo : { KEEP(*(kiln_gcinfo)) }
  .eh_frame : { *(.eh_frame) }
  /* The linker wants these four together. */
  .got : { *(.got) }
  .init_array : {
    kiln_constructors_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
    kiln_constructors_end = .;
  }

  .tdata : { KEEP(*(.tdata.boot)) *(.tdata .tdata.*) }
  .tbss : { *(.tbss .tbss.*) }
  kiln_tls_image = ADDR(.tdata);
  kiln_tls_image_end = ADDR(.tdata) + SIZEOF(.tdata);
  kiln_tls_end = ADDR(.tdata) + ALIGN(ADDR(.tbss) + SIZEOF(.tbss) - ADDR(.tdata), ALIGNOF(.tdata));
  ASSERT(ALIGNOF(.tbss) <= ALIGNOF(.tdata), "a thread-local variable is aligned to over 64 bytes")

  .data : { *(.data .data.*) }
  .bss : { *(.bss .bss.* COMMON) }
  kiln_image_end = .;
}
