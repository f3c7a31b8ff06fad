set(harness describe.c read.c)
add_compile_definitions(SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")

add_executable(unit_readers readers_test.c ${harness})
target_link_libraries(unit_readers PRIVATE kiln_frontend PkgConfig::CMOCKA)
kiln_add_test(tests/fuzz/readers unit_readers)

# The fuzzers are built only on request, from their own instrumented copy of the readers.
set(front ${PROJECT_SOURCE_DIR}/frontend)
file(GLOB readers CONFIGURE_DEPENDS ${front}/model/*.c ${front}/il/*.c ${front}/text/*.c ${front}/binary/*.c)
set(support ${PROJECT_SOURCE_DIR}/ir/support)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
add_library(fuzzed_readers OBJECT EXCLUDE_FROM_ALL ${readers} ${harness} ${support}/arena.c ${support}/diag.c)
set_target_properties(fuzzed_readers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(fuzzed_readers PUBLIC ${sanitizers} -O1 -g)
target_link_options(fuzzed_readers PUBLIC ${sanitizers})
target_link_libraries(fuzzed_readers PUBLIC PkgConfig::GLIB PkgConfig::ZLIB)

foreach(kind il dll pdb)
  add_executable(fuzz_${kind} EXCLUDE_FROM_ALL fuzz.c)
  target_compile_definitions(fuzz_${kind} PRIVATE FUZZED_FILE="input.${kind}")
  target_link_libraries(fuzz_${kind} PRIVATE fuzzed_readers)
endforeach()
