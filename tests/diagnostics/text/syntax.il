// Each mistake is reported once, at its place, and reading goes on after it.
// RUN: not kiln check %s 2>&1 | FileCheck %s --implicit-check-not=error:
.assembly syntax {}

// CHECK: syntax.il:[[@LINE+1]]:1: error: expected a declaration such as .class, .method or .assembly, but found '.klass'
.klass Wrong { .field int32 skipped }

.class Program
{
  .field int32 count
  // CHECK: :[[@LINE+1]]:3: error: Program already has a member 'int32 count'
  .field int32 count
  // CHECK: :[[@LINE+1]]:10: error: this class has no generic parameter named 'T'
  .field !T item
  // CHECK: :[[@LINE+1]]:22: error: expected both a result type and a name, but found '('
  .method static Main() { ret }
  // CHECK: :[[@LINE+1]]:9: error: .pack must be a power of two
  .pack 3

  .method static void Code(int32 n)
  {
    // CHECK: :[[@LINE+1]]:5: error: 'ldsrt' is not an opcode; did you mean 'ldstr'?
    ldsrt "a"
    // CHECK: :[[@LINE+1]]:5: error: 'ldloc.4' is not an opcode; did you mean 'ldloc 4'?
    ldloc.4
    // CHECK: :[[@LINE+1]]:11: error: there is no local named 'n' here
    ldloc n
    // CHECK: :[[@LINE+1]]:12: error: 4294967296 is out of range here
    ldc.i4 0x100000000
    // CHECK: :[[@LINE+1]]:12: error: a number that starts with 0 is octal
    ldc.i4 09
    // CHECK: :[[@LINE+1]]:11: error: the quotation that starts here is not closed on its line
    ldstr "open
    // CHECK: :[[@LINE+1]]:16: error: unexpected character '“' (U+201C)
    ldstr "é" +“b”
    // CHECK: :[[@LINE+1]]:16: error: expected a hexadecimal byte
    ldc.r4 (00 G0)
  Twice:
    // CHECK: :[[@LINE+1]]:3: error: the label 'Twice' is already defined in this method
  Twice:
    .try { nop }
    // CHECK: :[[@LINE+1]]:5: error: expected 'catch', 'filter', 'finally' or 'fault', but found 'ret'
    ret
  }

#define WIDE "ldc.i8 0 ldc.i8 0 ldc.i8 0 ldc.i8 0 ldc.i8 0"
  .method static void Far()
  {
    // CHECK: :[[@LINE+1]]:10: error: a short branch reaches from -128 to 127 bytes, but this one needs 135
    br.s End
    WIDE WIDE WIDE
  End:
    ret
  }
}

// CHECK: :[[@LINE+1]]:13: error: this '{' is never closed
.class Open {
  .field int32 last
