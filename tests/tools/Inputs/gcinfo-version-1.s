# A program with version 1 of the GC info, written by hand. Every later kiln must read it, so do not
# change the bytes. Each BREAK_ symbol plants one fault.
    .intel_syntax noprefix
    .globl _start
    .text
_start:
total:
    push rbx
    sub rsp, 16
    mov qword ptr [rsp + 8], 0
    call kiln_new
access:
    mov rax, [rbx]
    call kiln_new
second:
    add rsp, 16
    pop rbx
    ret
pad:
    add rsp, 16
    xor eax, eax
    ret
null:
.ifdef BREAK_NO_RECORD
    call kiln_new
.else
    call c_function
.endif
filter:
    push rbp
    mov rbp, rsp
    sub rsp, 16
    call total
    leave
    ret
c_function:
    ret

    .section kiln_entries, "ax"
    .asciz "kiln_new"
    .p2align 4
kiln_new:
    ret

    .section kiln_gcinfo, "a"
    .p2align 2
chunk:
    .ascii "KGCI"
.ifdef BREAK_VERSION
    .short 2, 8
.else
    .short 1, 8                 # version, pointer size
.endif
    .long end - chunk
    .long 2, 1                  # methods, filters
    .long lists - chunk, names - chunk
    .long total - ., total_record - chunk
    .long filter - ., filter_record - chunk
    .long filter - .

total_record:
    .byte filter - total        # code size
    .byte 2                     # no frame pointer; a filter frame
    .byte 4                     # words
    .uleb128 total_position - names, total_saved - lists, total_untracked - lists
    .uleb128 total_locals - names, total_null_checks - lists
    .byte 0x08                  # the filter frame is at sp + 1 word
    .byte 2                     # call sites
    .byte (access - total) * 2 + 1, pad - total
    .uleb128 handlers - lists, live - lists, inlined_position - names
.ifdef BREAK_NOT_AT_CALL
    .byte 3 * 2, 0, 0
.else
    .byte (second - access) * 2, 0, 0
.endif
filter_record:
    .byte c_function - filter
    .byte 1                     # a frame pointer
    .byte 4
    .uleb128 filter_position - names, filter_saved - lists, filter_untracked - lists
    .uleb128 filter_locals - names, 0
    .byte 1, 13 * 2, 0, 0

lists:
    .byte 0
total_saved:
    .byte 1, 3, 2               # rbx, 2 words below the CFA
total_untracked:
.ifdef BREAK_SLOT
    .byte 1, 0x61               # sp + 3 words, which is the return address
.else
    .byte 1, 0x21               # sp + 1 word, pinned
.endif
total_null_checks:
    .byte 1, access - total, null - total
handlers:
    .byte 3, 7 * 2, 0 * 2 + 1, 0 # type 7, filter 0, everything
live:
.ifdef BREAK_LIST
    .byte 0xFF, 0xFF, 0x7F
.endif
    .byte 1, 0x1A               # rbx
    .byte 1, 0x00, 0x1A         # sp + 0 is derived from it
filter_saved:
    .byte 1, 6, 2
filter_untracked:
    .byte 1, 0x16               # fp - 1 word, interior

names:
    .byte 0
cart:       .asciz "Shop.Cart"
total_text: .asciz "Total"
price_text: .asciz "Price"
odd_text:   .asciz "</script><b>\"&"
params:     .asciz "()"
file:       .asciz "cart.il"
local:      .asciz "V_1"
listing:    .asciz "IL_0000: ldarg.0\nIL_0001: ret\n"
total_locals:
    .byte 1, local - names
filter_locals:
    .byte 1, 0
total_name:
    .byte (cart - names) * 4, total_text - names, params - names
price_name:
    .byte (cart - names) * 4 + 2, price_text - names, params - names, listing - names
filter_name:
    .byte 1, odd_text - names, 0 # no type; hidden
total_position:
    .uleb128 (total_name - names) * 2, 0
filter_position:
    .uleb128 (filter_name - names) * 2, 0
inlined_position:
    .uleb128 (price_name - names) * 2 + 1, total_position - names
    .byte file - names, 12, 1   # line 12, IL_0001
    .byte 0
    .p2align 2
end:
