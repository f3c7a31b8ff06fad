set(harness describe.c read.c)
add_compile_definitions(SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")

add_executable(unit_readers readers_test.c ${harness})
target_link_libraries(unit_readers PRIVATE kiln_frontend PkgConfig::CMOCKA)
kiln_add_test(tests/fuzz/readers unit_readers)

# The fuzzers are built only on request, from their own instrumented copy of the parsers.
list(TRANSFORM harness PREPEND tests/fuzz/ OUTPUT_VARIABLE patterns)
list(APPEND patterns ir/support/*.c frontend/model/*.c frontend/il/*.c frontend/text/*.c
     frontend/binary/*.c backend/gcinfo/*.c)
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB parsers CONFIGURE_DEPENDS ${patterns})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_library(fuzzed_parsers STATIC EXCLUDE_FROM_ALL ${parsers})
set_target_properties(fuzzed_parsers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(fuzzed_parsers PUBLIC ${sanitizers} -O1)
target_link_options(fuzzed_parsers PUBLIC ${sanitizers})
target_link_libraries(fuzzed_parsers PUBLIC PkgConfig::GLIB z elf jansson Zydis)

foreach(kind il dll)
  add_executable(fuzz_${kind} EXCLUDE_FROM_ALL fuzz_reader.c)
  target_compile_definitions(fuzz_${kind} PRIVATE FUZZED_FILE="input.${kind}")
  target_link_libraries(fuzz_${kind} PRIVATE fuzzed_parsers)
endforeach()

foreach(kind pdb gcinfo)
  add_executable(fuzz_${kind} EXCLUDE_FROM_ALL fuzz_${kind}.c)
  target_link_libraries(fuzz_${kind} PRIVATE fuzzed_parsers)
endforeach()
