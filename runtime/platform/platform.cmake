# The kernel's headers serve both pointer widths, but Debian keeps them in the 64-bit folder.
add_compile_options(-idirafter /usr/include/x86_64-linux-gnu)
